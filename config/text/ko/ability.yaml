# 조건은 어간(…이, …아니, …있, …없)으로 끝냅니다. 그 뒤에 -고, -거나, 으면/면, 는/ㄴ이 붙습니다.

named: "{name} · {text}"
rule: "{when}: {do}"
list: "{first}, {second}"
then: "{first}, {second}"
all: "{first}고 {second}"
any: "{first}거나 {second}"
grouped: "{condition:는/ㄴ} 경우이"
quoted: "'{word}'"
subject: "{who:이/가}"
whose: "{who}의"
struck: 맞은 모든 적

pronoun:
  personal: {subject: "", whose: ""}
  relative: {subject: "", whose: ""}

role:
  units: 자신
  enemies: 자신
  holder: 자신
  player: 플레이어
  target: 대상
  source: 상대
  attacker: 공격자
  giver: 시전자
  made: 새 유닛
  here: 그 자리
  that_units: 그 유닛
  that_enemies: 그 적

again:
  units: 자신
  enemies: 자신
  holder: 자신
  player: 플레이어
  target: 대상
  source: 상대
  attacker: 공격자
  giver: 시전자
  made: 새 유닛
  here: 그 자리
  that_units: 그 유닛
  that_enemies: 그 적

any_of: {units: 유닛, enemies: 적, player: 플레이어, anyone: 누군가}

trigger:
  spawn: "{subject} 등장할 때"
  timer: "{every}마다"
  cast: 사용하면
  expire: 효과가 끝날 때
  buffed: "{subject} 효과를 받을 때"
  enter: "{subject} 상대와 사거리 안에서 만날 때"
  attack: "{subject} 공격할 때"
  impact: "{subject} 쏜 공격이 닿을 때"
  strike: "{subject} 피해를 주기 직전"
  incoming: "{subject} 피해를 받기 직전"
  hurt: "{subject} 피해를 받을 때"
  hit: "{subject} 적을 맞힐 때"
  death: "{subject} 죽을 때"
  kill: "{subject} 적을 처치할 때"
  arrive: "{subject} 성벽에 닿을 때"
  wall_hit: "{subject} 성벽을 칠 때"
  wave: 웨이브가 시작될 때
  draw: "{subject} 뽑힐 때"
  combine: "{subject} 합치기나 조합으로 만들어질 때"
  consumed: "{subject} 합치기나 조합의 재료가 될 때"
  merge: "{subject} 합치기로 만들어질 때"
  upgrade: 강화를 살 때
  spell: 무엇이든 시전한 뒤
  sell: "{subject} 팔릴 때"
  move: "{subject} 자리를 옮길 때"

trigger_of:
  self: {hit: 명중 시, kill: 처치 시, impact: 공격이 닿을 때}
  units: {enter: 적이 사거리에 들어올 때}
  enemies: {enter: 유닛의 사거리나 구역에 들어갈 때}
  player: {spawn: 전투가 시작될 때}
  buffs: {spawn: 효과가 시작될 때}

zone:
  own: "{subject} 구역에 들어올 때"
  named: "{subject} {buff} 구역에 들어갈 때"

aim:
  point: 지점을 골라 사용하면
  enemy: 적을 골라 사용하면
  unit: 유닛을 골라 사용하면

gate:
  if: "{condition:으면/면}"
  nth: "{nth}번에 한 번"
  chance: "{chance} 확률로"
  once: 단 한 번
  price: "{price}골드를 내고"
  below: "체력이 처음으로 {below} 이하가 되면"
  cooldown: "{cooldown}에 한 번까지"
  reach: "{reach} 안의 {trigger}"

action:
  damage: "{to}에게 {amount}만큼 {type} 피해"
  heal: "{to}의 체력을 {amount}만큼 회복"
  kill: "{to:을/를} 즉시 처치"
  adjust: "피해를 {amount:으로/로} 바꿈"
  buff: "{to}에게 {id} 부여"
  unbuff: "{to}의 {id} 해제"
  cleanse: "{to}의 모든 효과 해제"
  set: "{of} {name} 수치를 {value:으로/로} 바꿈"
  push: "{to:을/를} {tiles} 밀어냄"
  spawn: "{near} {enemy} {count}마리 소환"
  draw: 유닛 하나를 무료로 뽑음
  transform: "{to:을/를} {into:으로/로} 바꿈"
  remove: "{to:을/를} 전장에서 내보냄"
  reload: "{to:이/가} {seconds} 뒤에 다시 공격"
  recharge: "{to}의 재사용 대기 시간 초기화"
  gold: "{amount}만큼 골드 획득"
  token: 선택권 획득
  repair: "성벽을 {amount}만큼 수리"
  splash: "{radius} 안의 적에게도 피해의 {share:을/를} 줌"
  pierce: "폭 {width}의 일직선을 꿰뚫어 피해의 {share:을/를} 줌"
  chain: "{radius} 안의 적에게 {jumps}번 튀며, 튈 때마다 피해의 {share:을/를} 줌"
  shoot: "{to}에게 투사체를 쏘아, 닿으면 {do}"
  after: "{seconds} 뒤에 {do}"
  each: "{to}에 대해 {do}"
  one_of: "무작위로 {options}"
  show: ""

variant:
  damage:
    number: "{to}에게 {type} 피해 {amount}"
    self: "{amount}만큼 {type} 피해를 받음"
    self_number: "{type} 피해 {amount:을/를} 받음"
  heal:
    share: "{to}의 체력을 최대치의 {share}만큼 회복"
  kill: {self: 죽음}
  adjust:
    zero: 피해를 없앰
    multiple: "피해에 {amount:을/를} 곱함"
    cap: "피해를 {amount} 이하로 제한"
  buff:
    self: "{id} 획득"
    stacks: "{to}에게 {id} {stacks} 부여"
    self_stacks: "{id} {stacks} 획득"
  unbuff:
    self: "{id} 해제"
    stacks: "{to}의 {id} {stacks} 해제"
    self_stacks: "{id} {stacks} 해제"
  cleanse: {self: 모든 효과 해제}
  set: {increase: "{of} {name} 수치를 {value}만큼 올림"}
  push: {negative: "{to:을/를} {tiles} 앞으로 보냄"}
  spawn: {unit: "{near} {unit} {count}기 소환"}
  draw: {tier: "{tier} 등급의 유닛 하나를 뽑음"}
  transform: {self: "{into:으로/로} 변신"}
  remove: {self: 전장을 떠남}
  reload:
    zero: "{to:이/가} 곧바로 다시 공격"
    self: "{seconds} 뒤에 다시 공격"
    self_zero: 곧바로 다시 공격
  recharge:
    self: 재사용 대기 시간 초기화
    seconds: "{to}의 재사용 대기 시간 {seconds} 단축"
    self_seconds: "재사용 대기 시간 {seconds} 단축"
  gold:
    number: "{amount}골드 획득"
    negative: "골드가 {amount}만큼 줄어듦"
  repair: {negative: "성벽에 {amount}만큼 피해"}
  after: {times: "{seconds} 간격으로 {times}번, {do}"}

detail:
  adjust: {critical: "{action}(치명타)"}
  buff:
    seconds: "{seconds} 동안 {action}"
    strength: "{action}(세기: {strength})"
  spawn:
    seconds: "{seconds} 동안 {action}"
    paid: "{action}(현상금 있음)"
  cleanse: {hostile: "{action}(상대편이 건 것만)"}
  recharge: {ability: "{action}({ability}만)"}
  transform: {health: "{action}(체력 {health})"}
  after: {until: "{action}({until:으면/면} 그만)"}

detail_in:
  incoming: {adjust: "{action}(고정 피해는 줄지 않음)"}

step:
  if: "{condition:으면/면} {action}"
  for_each: "{to}에 대해 {action}"
  near: "{to} 근처에"
  of: "{to}의"
  option: "{do}({chance})"
  weighted: "{do}(가중치: {weight})"
  or: "{first} 또는 {second}"
  nothing: 아무 일 없음

search:
  enemies: 적
  units: 유닛
  another: "다른 {found}"
  around: "{who} 주변"
  within: "{around} {radius} 안의"
  found: "{within} {found}"
  if: "{within} {condition:는/ㄴ} {found}"
  where: "{condition}"
  each: "{found} 모두"

sort:
  any: {one: "{found} 하나", some: "{found} 최대 {limit}기"}
  nearest: {one: "{found} 중 가장 가까운 하나", some: "{found} 중 가장 가까운 {limit}기"}
  farthest: {one: "{found} 중 가장 먼 하나", some: "{found} 중 가장 먼 {limit}기"}
  first: {one: "{found} 중 맨 앞의 하나", some: "{found} 중 맨 앞의 {limit}기"}
  last: {one: "{found} 중 맨 뒤의 하나", some: "{found} 중 맨 뒤의 {limit}기"}
  strong: {one: "{found} 중 체력이 가장 많은 하나", some: "{found} 중 체력이 가장 많은 {limit}기"}
  weak: {one: "{found} 중 체력이 가장 적은 하나", some: "{found} 중 체력이 가장 적은 {limit}기"}
  random: {one: "{found} 중 무작위 하나", some: "{found} 중 무작위 {limit}기"}
  lowest:
    one: "{found} 중 {formula:이/가} 가장 낮은 하나"
    some: "{found} 중 {formula:이/가} 가장 낮은 {limit}기"
  highest:
    one: "{found} 중 {formula:이/가} 가장 높은 하나"
    some: "{found} 중 {formula:이/가} 가장 높은 {limit}기"

modifier:
  plus: "{stat} {sign}{value}"
  rises: "{stat:이/가} {value}만큼 증가"
  falls: "{stat:이/가} {value}만큼 감소"
  each: "{each}마다 {stat} {value}"
  times: "{stat} ×{value}"
  base: "{stat:이/가} {value:으로/로} 바뀜"
  to: "{to}에게 {change}"
  counted: "{to}에 대해 {change}"
  stacks: "중첩마다 {change} (최대 {most}중첩)"
  if: "{condition:으면/면} {change}"
  while: "{condition:는/ㄴ} 동안 {change}"
  group: "{change} (가장 강한 것만 적용)"

stat:
  damage: 공격력
  attack_speed: 공격 속도
  stunned: 기절
  range: 사거리
  min_range: 최소 사거리
  priority: 조준 우선도
  targets: 공격 대상 수
  hits_flying: 공중 공격
  hits_hidden: 은신 감지
  sell_price: 판매가
  max_health: 최대 체력
  speed: 이동 속도
  armour: 갑옷
  ward: 결계
  tenacity: 둔화·기절 저항
  damage_taken: 받는 피해
  bounty: 현상금
  flying: 비행
  hidden: 은신
  taunting: 도발
  draw_price: 뽑기 가격
  upgrade_price: 강화 가격
  repair_price: 수리 가격
  upgrade_bonus: 강화 효과
  repair_share: 성벽 수리량
  wave_gold: 웨이브 골드
  wave_gold_step: 웨이브 골드 증가량
  interest: 이자율
  interest_limit: 이자 한도
  call_gold_per_second: 일찍 부른 1초당 골드
  bad_luck_draws: 선택권에 필요한 연속 뽑기 수
  move_seconds: 이동 후 쉬는 시간(초)
  fury: 성벽 공격 증가율
  merge_discount: 합칠 때 덜 드는 유닛 수
  wall_damage_taken: 성벽이 받는 피해

one: {targets: 공격 대상 수}

gains:
  stunned: 이동·공격 불가
  hits_flying: 공중 공격 가능
  hits_hidden: 숨은 적 공격 가능
  flying: 비행
  hidden: 은신(공격받지 않음)
  taunting: 도발(사거리 안 유닛의 공격을 끎)
loses:
  stunned: 기절 무효
  hits_flying: 공중 공격 불가
  hits_hidden: 숨은 적 공격 불가
  flying: 비행 불가
  hidden: 은신 불가
  taunting: 도발 불가

attribute:
  id: 종류
  tier: 등급
  damage_type: 피해 유형
  serial: 등장 순서
  health: 체력
  age: 전장에 머문 초
  travelled: 걸어온 거리
  to_go: 성벽까지의 거리
  x: 가로 위치
  y: 세로 위치

word:
  wave: 웨이브 수
  gold: 가진 골드
  wall: 성벽 체력
  max_wall: 성벽 최대 체력
  tokens: 선택권 수
  draws: 지금까지 뽑은 횟수
  kills: 지금까지 처치한 수
  time: 전투가 흐른 초
  free_slots: 빈자리 수
  draw_price: 뽑기 가격
  repair_price: 수리 가격
  upgrade_bonus: 강화 효과
  repair_share: 성벽 수리량
  wave_gold: 웨이브 골드
  wave_gold_step: 웨이브 골드 증가량
  interest: 이자율
  interest_limit: 이자 한도
  call_gold_per_second: 일찍 부른 1초당 골드
  bad_luck_draws: 선택권에 필요한 연속 뽑기 수
  move_seconds: 이동 후 쉬는 시간
  fury: 성벽 공격 증가율
  merge_discount: 합칠 때 덜 드는 유닛 수
  wall_damage_taken: 성벽이 받는 피해
  amount: 그 피해
  power: 공격력 배율
  overkill: 초과 피해
  damage_type: 피해 유형
  buff: 그 효과
  strength: 효과의 세기
  duration: 효과의 지속 시간
  random: 0~1의 무작위 수

word_in:
  wave: {amount: 웨이브 골드}
  attack: {amount: 그 공격의 피해}
  draw: {amount: 가격}
  upgrade: {amount: 가격}
  spell: {amount: 가격}
  sell: {amount: 판매가}

function:
  stacks: "{whose} {buff} 중첩 수"
  strength_of: "{whose} {buff} 세기"
  seconds_left: "{whose} 남은 {buff} 시간"
  counter: "{whose} {name} 수치"
  base: "{whose} 기본 {stat}"
  distance: "{who:과/와} {other} 사이의 거리"
  count_units: "{tag} 유닛 수"
  count_kinds: "{tag} 유닛의 종류 수"
  count_enemies: "{tag} 적의 수"
  units_near: "{around} {tiles} 안의 다른 {tag} 유닛 수"
  enemies_near: "{around} {tiles} 안의 {tag} 적의 수"
  upgrades: "{upgrade} 강화 단계"

each:
  wave: 웨이브
  gold: 가진 골드 1
  tokens: 선택권 하나
  draws: 뽑기 한 번
  kills: 처치한 적 하나
  free_slots: 빈자리 하나
  stacks: "{whose} {buff} 중첩"
  counter: "{whose} {name} 수치 1"
  count_units: "{tag} 유닛 하나"
  count_kinds: "{tag} 유닛 한 종류"
  count_enemies: "{tag} 적 하나"
  units_near: "{around} {tiles} 안의 다른 {tag} 유닛 하나"
  enemies_near: "{around} {tiles} 안의 {tag} 적 하나"
  upgrades: "{upgrade} 강화 한 단계"

is:
  someone: "{subject} {who:이/이}"
  boss: "{subject} 보스이"
  elite: "{subject} 정예이"
  is_unit: "{subject} 유닛이"
  wounded: "{subject} 다친 상태이"
  alive: "{subject} 살아 있"
  at_wall: "{subject} 성벽 앞에 있"
  stunned: "{subject} 기절해 있"
  hits_flying: "{subject} 공중을 공격할 수 있"
  hits_hidden: "{subject} 숨은 적을 공격할 수 있"
  flying: "{subject} 날고 있"
  hidden: "{subject} 숨어 있"
  taunting: "{subject} 도발 중이"
  has_tag: "{subject} {tag} 태그를 갖고 있"
  has_ability: "{subject} {ability} 능력을 갖고 있"
  stacks: "{subject} {buff} 상태이"
  count_units: "전장에 {tag} 유닛이 있"
  count_enemies: "전장에 {tag} 적이 있"
  units_near: "{around} {tiles} 안에 다른 {tag} 유닛이 있"
  enemies_near: "{around} {tiles} 안에 {tag} 적이 있"
is_not:
  someone: "{subject} {who:이/가} 아니"
  boss: "{subject} 보스가 아니"
  elite: "{subject} 정예가 아니"
  is_unit: "{subject} 유닛이 아니"
  wounded: "{subject} 다치지 않은 상태이"
  alive: "{subject} 사라진 상태이"
  at_wall: "{subject} 성벽 앞에 없"
  stunned: "{subject} 기절 상태가 아니"
  hits_flying: "{subject} 공중을 공격할 수 없"
  hits_hidden: "{subject} 숨은 적을 공격할 수 없"
  flying: "{subject} 비행 중이 아니"
  hidden: "{subject} 은신 중이 아니"
  taunting: "{subject} 도발 중이 아니"
  has_tag: "{subject} {tag} 태그가 없"
  has_ability: "{subject} {ability} 능력이 없"
  stacks: "{subject} {buff} 상태가 아니"
  count_units: "전장에 {tag} 유닛이 없"
  count_enemies: "전장에 {tag} 적이 없"
  units_near: "{around} {tiles} 안에 다른 {tag} 유닛이 없"
  enemies_near: "{around} {tiles} 안에 {tag} 적이 없"

compare:
  below: "{left:이/가} {right} 미만이"
  at_most: "{left:이/가} {right} 이하이"
  above: "{left:이/가} {right} 초과이"
  at_least: "{left:이/가} {right} 이상이"
  equal: "{left:이/가} {right:이/이}"
  unequal: "{left:이/가} {right:이/가} 아니"

formula:
  of: "{whose} {what}"
  share: "{whole}의 {share}"
  each: "{each}마다 {amount}"
  plus: "{left} + {right}"
  minus: "{left} - {right}"
  times: "{left} × {right}"
  over: "{left} ÷ {right}"
  rest: "{left:을/를} {right:으로/로} 나눈 나머지"
  either: "{condition:으면/면} {first}, 아니면 {second}"
  whether: "{condition:는/ㄴ}지 여부"
  always: 어느 때이
  never: 있을 수 없는 경우이
  "true": 예
  "false": 아니요

math:
  min: "{first:과/와} {last} 중 작은 값"
  max: "{first:과/와} {last} 중 큰 값"
  floor: "{first:을/를} 내림한 값"
  ceil: "{first:을/를} 올림한 값"
  round: "{first:을/를} 반올림한 값"
  abs: "{first}의 절댓값"
  sqrt: "{first}의 제곱근"

measure:
  seconds: "{number}초"
  tiles: "{number}칸"
  one_tiles: "{number}칸"
  stacks: "{number}중첩"
  one_stacks: "{number}중첩"

type: {physical: 물리, magic: 마법, pure: 고정}
upgrade: {physical: 물리, magic: 마법, odds: 확률}

now:
  values: " (현재 {values})"
  active: 적용 중
  idle: 적용 안 됨

held:
  stacks: "{name} ×{stacks}"
  left: "{name} ({seconds}초 남음)"
  most: "최대 {most}중첩"
  terrain: "{name} (여기 있는 동안)"

card:
  targets: "한 번에 적 {count}기를 공격"
  min_range: "{tiles:g}칸보다 가까운 적은 노리지 않음"
  held_back: 지금은 공격 불가
  hits_hidden: 숨은 적 공격 가능
  hidden: 숨어 있어 대부분의 공격을 받지 않음
  weak_armour: "받는 물리 피해 {share:.0%} 증가"
  weak_ward: "받는 마법 피해 {share:.0%} 증가"
  damage_taken: "모든 피해를 {share:.0%}만큼 받음"
  tags: "태그: {tags}"
  summoned: "소환됨: {seconds}초 뒤 떠남"
  brief: 잠시만 머무르며, 팔거나 조합할 수 없음
  not_drawable: 뽑기, 선택권, 합치기로는 나오지 않음
  no_recipe: 조합법이 없고, 뽑기로도 나오지 않습니다.
  unused: 없습니다. 어느 조합에도 쓰이지 않습니다.
  not_for_sale: 판매 불가
  more: … 나머지는 백과사전에서
  page: "{page}쪽"
  stage: 이 스테이지의 규칙
  stage_rules: "규칙: {names}"

cut:
  depth: "규칙이 너무 여러 번 잇따라 발동해 중단했습니다: {rules}"
  work: "규칙이 한 번에 너무 많은 일을 해 중단했습니다: {rules}"
  crowd: "규칙이 전장에 너무 많이 불러내 중단했습니다: {rules}"
  rule: "{name}({id})"
