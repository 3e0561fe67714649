name: 디펜스
pitch: 유닛을 뽑고 조합해서 성벽을 지켜 내세요.
count: "×{count}"
buff_holders: "유닛 {all}기 중 {count}기에 적용 중"

word:
  physical: 물리
  magic: 마법
  damage: 공격력
  speed: 공격 속도

stages:
  advice: "{name}: {advice}"
  title: 스테이지 선택
  numbered: "{number}. {name}"
  length: "{waves}웨이브, 약 {minutes}분"
  foes: 등장하는 적
  difficulty: 난이도
  difficulty_tip: "적 체력 {enemy_health:.0%}, 성벽 피해 {enemy_damage:.0%}, 시작 골드 {starting_gold:.0%}"
  play: 출전
  endless: 무한 모드
  endless_tip: 웨이브가 끝없이 이어지며 점점 강해집니다. 어디까지 버틸 수 있을까요?
  endless_best: "무한 모드: {wave}웨이브"
  locked: "먼저 {stage:을/를} 깨야 합니다."
  difficulty_on_loop: "적 체력 {enemy_health:.0%}, 시작 골드 {starting_gold:.0%}"
  lose_at: "적이 {limit}마리가 되면 패배"
  boss_seconds: "보스 제한 {seconds:g}초"
  elites: "정예: {count:,}"

hud:
  daily: 오늘의 도전
  menu: 메뉴
  place: "{stage} · {kind}"
  prepare: 전투 준비
  wave: "웨이브 {wave} / {waves}"
  endless_wave: "웨이브 {wave}"
  wall: "성벽 {wall} / {full}"
  wall_tip: "0이 되면 패배합니다. 한 번도 {second} 밑으로 떨어지지 않으면 별 둘, {third} 밑으로 떨어지지 않으면 별 셋입니다. 지금까지 최저: {lowest}"
  gold_tip: "웨이브가 시작될 때마다 가진 골드의 {rate:.0%}를 이자로 받습니다 (최대 {limit})."
  next: 다음
  boss: 보스
  last_wave: 마지막 웨이브! 모두 물리치세요
  call: "부르기 {seconds}초"
  no_call: 부르기
  call_tip: "다음 웨이브를 바로 시작하고 {gold}골드를 더 받습니다."
  pause_tip: 일시 정지. 멈춘 동안에도 뽑고, 옮기고, 조합할 수 있습니다.
  paused: 일시 정지 (조작은 가능)
  speed: "{speed}×"
  speed_tip: "{speed}배속으로 진행합니다."
  crowd: "적 {living} / {limit}"
  crowd_tip: "살아 있는 적이 {limit}마리가 되면 패배합니다. 한 번도 {second}마리를 넘지 않으면 별 둘, {third}마리를 넘지 않으면 별 셋입니다. 지금까지 최대: {most}"
  boss_time_tip: "보스를 {seconds:g}초 안에 잡지 못하면 패배합니다."
  star_kept: "{star}번째 별은 아직 받을 수 있습니다."
  star_lost: "{star}번째 별을 잃었습니다."

waves:
  title: 웨이브 목록
  tip: 웨이브마다 어떤 적이 오는지, 보스는 언제 오는지 봅니다.
  heading: "웨이브 {wave} · {when}"
  past: 지나감
  now: 지금
  coming: 예정
  in: "{time} 뒤"
  enemy: "{name} ×{count}"
  lane: "{lane}번 길"
  lanes: "{lane}번 길"
  every_lane: 모든 길
  by_lane: "{lane}번 길: {count}마리"
  entry: "적이 들어오는 {lane}번 길"
  nothing: 이 길로는 오지 않습니다.
  no_more: 남은 웨이브가 없습니다.
  to_now: 지금 웨이브
  to_boss: "웨이브 {wave}의 보스"

shop:
  draw: 뽑기
  draw_tip: "무작위 유닛을 하나 뽑습니다. 뽑을 때마다 값이 {step}골드씩 오릅니다."
  draw_steps: "무작위 유닛을 뽑습니다. 값은 {every}번마다 {step}씩 오릅니다. 지금 값으로 {left}번 더 뽑을 수 있습니다."
  draw_flat: 무작위 유닛을 뽑습니다.
  full: 빈자리가 없습니다
  chances: 뽑기 확률
  odds: 확률 강화
  odds_tip: 앞으로 좋은 유닛이 더 잘 나옵니다.
  odds_change: "{tier}: {old} → {new}"
  physical: 물리 강화
  magic: 마법 강화
  damage_tip: "모든 {type} 유닛의 공격력이 기본값의 {bonus:.0%}만큼 오릅니다. 현재 +{now:.0%}"
  repair: 성벽 수리
  repair_tip: "성벽을 최대 {amount}만큼 고칩니다. 고칠 때마다 값이 오릅니다."
  token: "선택권 {count}장"
  token_tip: "일반 유닛만 {draws}번 연달아 나오면 선택권을 받습니다. 원하는 일반 유닛과 바꿀 수 있습니다. 지금 {run}번째."
  book: 조합 도감
  book_tip: 모든 유닛의 조합법을 보고 목표를 정합니다.
  ready: "{count}개 가능"
  top: 최대

panel:
  start: 시작하기
  damage: 입힌 피해
  first_steps: "뽑기를 눌러 유닛을 모으세요.\n\n유닛을 끌면 자리를 옮기고, 클릭하면 능력치를 보고 명령을 내릴 수 있습니다."
  ready: 지금 만들 수 있는 유닛
  nothing_ready: "{merge_rule} 원하는 유닛은 조합으로 만드세요."
  random: "무작위 {tier}"
  no_goal: 목표 없음
  goal_hint: 조합 도감에서 목표를 정하면 모자란 재료를 알려 줍니다.
  goal_in_reach: 재료가 다 모였습니다. 차례로 조합하세요!

recipe:
  price: "{price:,}골드가 듭니다."
  price_short: "{price:,}골드"
  chance: "시도할 때마다 {price:,}골드가 들고, 성공 확률은 {chance}입니다. 실패해도 유닛은 남습니다."
  chance_short: "{price:,}골드, {chance}"
  failed: "{unit} 조합에 실패했습니다. {price:,}골드를 잃었지만 유닛은 그대로입니다."
unit:
  role: "{tier} · {job}"
  attack: "{cooldown:g}초마다 {type} 피해 {damage}"
  reach: "초당 {dps} · 사거리 {range:g}"
  grounded: 공중 공격 불가
  made_from: "재료: {parts}"
  merge: 합치기
  merge_tip: "{unit} {count}기를 합쳐 무작위 {tier} 유닛을 얻습니다."
  lock: 잠금
  unlock: 해제
  lock_tip: 잠근 유닛은 합치거나 조합하거나 팔지 않습니다.
  sell: "팔기 +{gold}"
  sell_tip: "이 유닛을 {gold}골드에 팝니다."

set:
  family: "가문: {name}"
  has: "가문 보너스: {names}"
  count: "전장에 있는 종류: {count}"
  held: "● {unit} · {tier}"
  absent: "○ {unit} · {tier}"
  to_members: "{kinds}종, 이 가문에게"
  to_units: "{kinds}종, 모든 유닛에게"
  to_player: "{kinds}종, 플레이어에게"
  "on": "{title}: 적용 중"
  "off": "{title}: {more}종 부족"
  gained_tip: "{family} {kinds}종 보너스 {bonus:을/를} 얻습니다."
  lost_tip: "{family} {kinds}종 보너스 {bonus:을/를} 잃습니다."
  gained_notice: "가문 보너스 획득: {bonus} ({family} {kinds}종)"
  lost_notice: "가문 보너스 해제: {bonus} ({family} {kinds}종)"
  chance: "{chance:.0%} 확률로 가문 보너스가 완성됩니다."
  completes: 보너스 완성
  breaks: 보너스 깨짐
  trades: 보너스 바뀜

moves:
  title: 이동
  free: 이동 무료
  left: "남은 이동 횟수: {left} / {most}"
  free_now: 웨이브 사이라 지금은 마음껏 옮길 수 있습니다.
  rule: "길이 비었을 때나 웨이브 직전이 아니면, 옮기거나 맞바꿀 때 이동 횟수를 1번 씁니다. 웨이브마다 {count}번 돌려받습니다. 새 유닛의 첫 이동은 윗등급과 맞바꾸지 않는 한 무료입니다."
  new: "무료: 새 유닛"
  clear: "무료: 웨이브 사이"
  costs: "{left}번 중 1번 사용"
  none: 이동 횟수 없음

unsell:
  title: 판매 취소
  tip: "{gold}골드를 내고 {unit:을/를} 되찾습니다. {seconds}초 남았습니다."

prize:
  price: "{gold}골드가 듭니다."
  unit: "{ability}: {tier} {unit}!"
  grand: "{ability}: 대박! {tier} {unit}!"
  token: "{ability}: 유닛 없이 선택권만 받았습니다."

targeting:
  first: 맨 앞
  first_tip: 성벽에 가장 가까운 적을 노립니다.
  last: 맨 뒤
  last_tip: 성벽에서 가장 먼 적을 노립니다.
  strong: 강한 적
  strong_tip: 체력이 가장 많은 적을 노립니다.
  weak: 약한 적
  weak_tip: 체력이 가장 적은 적을 노립니다.
  change: 클릭하면 바뀝니다.
  first_on_loop: 돈 바퀴 수까지 쳐서 가장 멀리 간 적을 노립니다.
  last_on_loop: 돈 바퀴 수까지 쳐서 가장 덜 간 적을 노립니다.

enemy:
  summary: "체력 {health} · 속도 {speed:g} · {bounty}골드"
  armour: "갑옷: 물리 피해 {share:.0%} 감소"
  ward: "결계: 마법 피해 {share:.0%} 감소"
  tenacity: "둔화·기절 {share:.0%} 저항"
  flying: 비행

ability:
  splash: "범위: {radius:g}칸 안에 {share:.0%}"
  pierce: "관통: 일직선의 적에게 {share:.0%}"
  chain: "연쇄: {jumps}번, 튈 때마다 {share:.0%}"
  slow: "둔화: {seconds:g}초 동안 {amount:.0%}"
  stun: "기절: {chance:.0%} 확률로 {seconds:g}초"
  burn: "화상: {seconds:g}초 동안 초당 마법 피해 {damage}"
  armour_break: "갑옷 파괴: {seconds:g}초 동안 -{amount:.0%}"
  critical: "치명타: {chance:.0%} 확률로 {multiplier:g}배"
  aura: "오라: {radius:g}칸 안 {stat} +{bonus:.0%}"
  gold_on_kill: "맞힌 적이 {seconds:g}초 안에 죽으면 +{gold}골드"
  wall_repair: "{every:g}초마다 성벽 {amount} 수리"
  heal: "{every:g}초마다 주변의 적을 {share:.0%} 치유"
  regenerate: "{every:g}초마다 체력 {share:.0%} 회복"
  split: "죽으면 {enemy} {count}마리로 갈라짐"
  summon: "{every:g}초마다 {enemy} {count}마리 소환"
  harden: "{every:g}초마다 갑옷 +{amount:.0%} (최대 {limit:.0%})"
  charm: "{every:g}초마다 유닛 {units}기를 {seconds:g}초 동안 홀림"
  dive: "{every:g}초마다 {seconds:g}초 동안 잠수해 {speed:g}배로 이동"
  shift: "{every:g}초마다 갑옷과 결계({strength:.0%})를 바꿈"

sign:
  loop_title: 순환로
  loop: "적은 죽을 때까지 이 길을 돕니다. {limit}마리가 쌓이면 패배합니다."
  loop_without_limit: 적은 죽을 때까지 이 길을 돕니다.
  fork_title: 갈림길
  fork: 적마다 확률에 따라 한쪽 길로 갑니다.
  branch: "{way}: {chance}, 길이 {tiles}칸"
  way: {right: 오른쪽, down_right: 오른쪽 아래, down: 아래, down_left: 왼쪽 아래, left: 왼쪽, up_left: 왼쪽 위, up: 위, up_right: 오른쪽 위}
  join_title: 합류점
  join: "길 {lanes}개가 여기서 하나로 합쳐집니다."
  zone_enemies: 이 구역의 적이 받는 효과
  zone_units: 이 구역의 유닛이 받는 효과
  zone_both: 이 구역의 적과 유닛이 받는 효과
  slot: 이 자리의 유닛이 받는 효과

pool:
  button: "유닛 {count}종"
  title: 이 스테이지의 유닛
  about: 뽑기, 선택권, 합치기로는 이 유닛만 나옵니다. 이들을 재료로 한 조합은 그대로 됩니다.
  tier: "{tier}: {units}"
  outside: 이 스테이지의 뽑기, 선택권, 합치기로는 나오지 않음
  only_on: "나오는 스테이지: {stages}"

book:
  title: 조합 도감
  found: "만들어 본 조합: {count} / {total}"
  legend: 지금 만들 수 있습니다. 숫자는 가진 수입니다.
  have: "{name} {have}/{need}"
  no_recipe: 조합법이 없습니다. 뽑거나 선택권으로 얻으세요.
  missing: 더 뽑아야 할 유닛
  nothing_missing: 없습니다. 재료가 다 모였습니다.
  used_in: 재료로 쓰이는 곳
  unused: 없습니다. 가장 높은 유닛입니다.
  combine: 조합
  pin: 목표로 정하기
  unpin: 목표 해제
  lock_all: 모두 잠금
  unlock_all: 모두 해제

token:
  recipe: 조합 완성
  merge: 합치기 완성
  title: 선택권으로 받을 유닛을 고르세요
  held: "{count}기 보유"
  wanted: 목표에 필요
  wanted_count: "목표에 {count}기 필요"

aim:
  cast: "{ability} 조준"
  caster: "쓰는 유닛: {unit}"
  how: "{what}: 클릭 또는 {press}. 그만두려면 {back}."
  again: "스틱을 한 번 더 밀면 {ability:을/를} 씁니다."
  nothing: 그곳에는 조준할 대상이 없습니다.

notice:
  no_cast: 이 키로 쓸 능력이 없습니다.
  token: 운이 없었던 대신 선택권을 받았습니다. 원하는 일반 유닛과 바꾸세요.
  wave: "{wave}웨이브: +{gold}골드"
  wave_interest: "{wave}웨이브: +{gold}골드, 이자 +{interest}"
  boss: "{name:이/가} 나타났습니다! {advice}"
  out_of_reach: 성벽에 붙은 적에게 공격이 닿지 않습니다. 유닛을 가까이 옮기세요!
  select_first: 먼저 유닛을 클릭하세요.
  nothing_to_combine: 지금 조합할 수 있는 유닛이 없습니다.
  nothing_to_merge: 합칠 유닛이 없습니다.
  crowd: "적이 쌓이고 있습니다! {limit}마리가 되면 패배합니다."
  boss_time: "보스를 잡을 시간이 {seconds}초 남았습니다!"

choice:
  resume: 계속하기
  help: 게임 방법
  settings: 설정
  retry: 같은 뽑기로 다시
  again: 새 뽑기로 다시
  stages: 스테이지 선택으로
  next: 다음 스테이지
  almanac: 백과사전
  lesson: 튜토리얼
  learn: 배워 보기
  skip: 건너뛰기
  lesson_again: 다시 배우기
  first_stage: 첫 스테이지로
  set_out: 출정
  same_road: 같은 길로 다시
  new_road: 새 길로 다시
  commanders: 지휘관 고르기
  achievements: 업적
  past_runs: 지난 원정
  take_up: 도전하기
  later: 나중에
  hints_off: 힌트 끄기
  hints_again: 힌트 처음부터 다시 보기

result:
  details: 자세히
  overview: 한눈에
  figure:
    wall: 성벽 최저
    crowd: 가장 많았던 적
    wave: 도달한 웨이브
    waves: 버틴 웨이브
    kills: 처치한 적
    damage: 입힌 피해
    relics: 유물
    time: 시간
  ending: 엔딩
  onward: 결과 보기
  withheld: 아직 잠긴 스테이지라서 코드로 연 게임은 기록에 남지 않습니다.
  best: "이곳의 최고 기록: {wave}웨이브"
  won: 성벽을 지켜 냈습니다!
  lost: 성벽이 무너졌습니다
  endless: "{wave}웨이브까지 버텼습니다"
  caption: "{place} · 시드 {seed}"
  summary: "{place} · {wave}웨이브 · {time} · {kills}마리 처치 · 성벽 최저 {lowest:.0%} · 시드 {seed}"
  summary_crowd: "{place} · {wave}웨이브 · {time} · {kills}마리 처치 · 최대 {most}마리 생존 · 시드 {seed}"
  summary_both: "{place} · {wave}웨이브 · {time} · {kills}마리 처치 · 성벽 최저 {lowest:.0%} · 최대 {most}마리 생존 · 시드 {seed}"
  next_star_wall: "성벽이 한 번도 {share:.0%} 아래로 떨어지지 않으면 별을 하나 더 받습니다."
  next_star_crowd: "살아 있는 적이 한 번도 {count}마리를 넘지 않으면 별을 하나 더 받습니다."
  unused: "쓰지 않고 남긴 것: {parts}"
  unused_gold: "{count:,}골드"
  unused_tokens: "선택권 {count}장"
  unused_recipes: "가능한 조합 {count}개"
  hurt: 성벽을 친 적
  untouched: 없습니다. 한 마리도 닿지 못했습니다.
  no_damage: 아무도 공격하지 않았습니다.
  luck: 이번 판의 운
  no_luck: 뽑지 않았으니 운도 따질 수 없습니다.
  lucky: 운이 좋았습니다
  average: 평범했습니다
  unlucky: 운이 나빴습니다
  percentile: "전체 게임의 약 {share:.0%}보다 운이 좋았습니다."
  draws: "{draws}번 중 {lucky}번 {tier}보다 좋은 유닛이 나왔습니다. 기댓값은 {expected:.1f}번입니다."
  cleared: 적을 모두 물리쳤습니다!
  lost_crowd: 적이 너무 많이 쌓였습니다
  lost_boss: 보스를 제때 잡지 못했습니다
  left: 남아 있던 적
  crowd: 가장 많이 쌓인 적
  most: "{most} / {limit}마리"
  crowd_stars: "한 번도 {second}마리를 넘지 않으면 별 둘, {third}마리를 넘지 않으면 별 셋입니다."
  no_chance: 나올 등급이 정해져 있어 운이 끼어들 틈이 없었습니다.

advice:
  against: "{name}에게 가장 크게 당했습니다.\n{advice}"
  flying: 날아다니니 공중을 맞히는 유닛을 두세요.
  armour: 갑옷은 마법이나 갑옷 파괴로 뚫으세요.
  ward: 결계는 물리 피해로 뚫으세요.
  other: 일찍 조합하고, 강한 유닛은 길이 꺾이는 곳에 두세요.
  crowd: "{name:이/가} 가장 많이 쌓였습니다.\n{advice}"
  boss: "{name}의 체력이 {health:.0%} 남았습니다.\n{advice}"

counter:
  against: "{name} 상대법"
  upgrade: "{what}도 사세요. 이번에는 +{level}단계였습니다."
  flying: 공중의 적을 맞힐 수 있습니다
  hidden: 숨은 적도 맞힐 수 있습니다
  magic: 마법 피해는 갑옷에 막히지 않습니다
  physical: 물리 피해는 결계에 막히지 않습니다
  both: 방어가 바뀌니 물리와 마법을 함께 쓰세요
  void_physical: 물리 피해가 무효이니 마법을 쓰세요
  void_magic: 마법이 무효이니 물리 공격을 쓰세요
  hunters: 정예에게 더 큰 피해를 줍니다
  break_armour: 갑옷을 부숩니다
  break_ward: 결계를 부숩니다
  range: 방해가 닿지 않는 곳에서 공격합니다
  area: 여러 적을 한꺼번에 칩니다
  burst: 강한 한 방으로 회복을 앞지릅니다
  swift: 빠른 적의 발을 묶습니다
  hold: 발을 묶어 더 오래 공격합니다
  strong: 가장 빨리 쓰러뜨립니다
  harm: 스테이지의 능력으로 피해를 줍니다
  none: 이 스테이지의 유닛으로는 피해를 줄 수 없습니다

goal:
  makes: 목표 완성
  makes_tip: "목표인 {goal:을/를} 만듭니다."
  makes_breaks: 완성, 보너스 깨짐
  made: "목표 완성: {goal}! 조합 도감에서 다음 목표를 정하세요."
  helps: 목표에 도움
  helps_breaks: 도움, 보너스 깨짐
  helps_tip: "{goal}에 한 걸음 가까워집니다."
  kept: "{goal}에 필요한 재료입니다: {parts}. 그래도 쓰려면 오른쪽 목록에서 직접 고르세요."
  hurts: 목표 재료 소모
  hurts_tip: "{goal}에 필요한 재료를 써 버립니다: {parts}"
  spare: 남는 유닛 사용
  spare_tip: "{goal}에 필요한 재료는 쓰지 않습니다."
  chance: "{chance:.0%} 확률로 목표에 필요한 유닛이 나옵니다."

lesson:
  offer: 디펜스가 처음인가요?
  pitch: 웨이브 하나를 함께 막으며 1분쯤 기본을 배웁니다. 나머지는 그때그때 힌트로 알려 드립니다.
  skill_draw: 뽑기
  skill_move: 옮기기
  skill_merge: 합치기
  skill_combine: 조합
  skill_family: 가문
  draw: 뽑기를 눌러 유닛을 얻으세요.
  move: 유닛을 끌어 다른 자리로 옮기세요.
  move_aside: "방향키로 고르고 {press} 키로 들고 놓아도 됩니다"
  draw_to_merge: "같은 유닛 {need}기를 뽑으세요. 지금 {have}기."
  merge: 합쳐서 더 좋은 유닛을 얻으세요.
  draw_to_combine: 이제 조합 재료를 뽑으세요.
  book: 재료가 모였습니다! 도감을 여세요.
  choose: 초록 표시가 붙은 유닛을 고르세요.
  combine: 조합을 누르면 바로 이 유닛이 나옵니다.
  close: 도감을 닫으세요.
  draw_to_family: "한 가문의 유닛 {need}종을 뽑아 모으세요."
  family_aside: "{family}: 지금 {have}종. {key}"
  bonus: "{family} 보너스 획득! 웨이브를 부르세요."
  call: 준비가 끝났습니다. 웨이브를 부르세요!
  faster: 유닛은 알아서 싸웁니다. 속도를 올리세요!
  unpause: 멈춰 있습니다. 다시 진행하세요.
  watch: 적을 모두 물리칠 때까지 버티세요.
  watch_aside: 적을 잡으면 골드가 나옵니다. 계속 뽑고 합치세요.
  stuck: 지금은 할 수 없어 판을 새로 깝니다.
  stuck_aside: 하던 단계부터 이어집니다.
  won: 성벽을 지켜 냈습니다!
  advice: 실전에서는 웨이브가 저절로 몰려옵니다. 계속 뽑고 차례로 조합하세요.
  lost_advice: 사거리 원이 길을 덮도록 유닛을 길가에 두세요.
  counter: "{name}에게는 {unit:이/가} 잘 통합니다."
  watch_loop: 적이 쌓이기 전에 모두 물리치세요.

hint:
  close_by: "확인 ({key})"
  "off": 힌트 끄기
  off_tip: 메뉴에서 다시 켤 수 있습니다.
  listed: "{key}: 모든 동작"
  family_title: "가문 보너스: {family}"
  family: "이 가문의 서로 다른 유닛 {count}종이 모이면 보너스를 받습니다. 필요한 유닛을 합치거나 팔면 사라집니다."
  family_near_title: "{family}: 하나만 더 모으면 보너스"
  family_near: "이 가문의 서로 다른 유닛 {count}종이 모이면 보너스를 받습니다. 같은 유닛은 하나로 셉니다. 가문은 유닛 설명에 나옵니다."
  neighbours_title: "{unit:은/는} 주변 유닛을 돕습니다"
  neighbours: 가장 강한 유닛 곁에 두세요.
  pair_title: "짝꿍: {giver:과/와} {punisher}"
  pair: "{giver:이/가} 적을 {status} 상태로 만들면 {punisher:이/가} 더 강해집니다. 둘이 같은 길목을 맡게 하세요."
  charge_title: 이동 횟수를 하나 썼습니다
  charge: "웨이브 도중에 유닛을 옮기면 이동 횟수가 줄고, 웨이브마다 {count}번씩 돌아옵니다. 길이 비었을 때, 다음 웨이브 직전, 그리고 새 유닛의 첫 이동은 공짜입니다."
  charge_for_good_title: 이동 횟수를 하나 썼습니다
  charge_for_good: 웨이브 도중에 유닛을 옮기면 이동 횟수가 줄어듭니다. 길이 비었을 때, 다음 웨이브 직전, 그리고 새 유닛의 첫 이동은 공짜입니다.
  unsell_title: "{unit:을/를} 실수로 팔았나요?"
  unsell: "{seconds:g}초 안에는 받은 골드를 돌려주고 마지막 판매를 되돌릴 수 있습니다."
  full_title: 자리가 가득 찼습니다
  full: 자리를 다 채워야 강합니다. 더 뽑으려면 합치거나 조합하거나 파세요. 골드를 강화에 써도 좋습니다.
  elite_title: "정예 {name}"
  elite: 정예에게는 표시와 특성이 붙습니다. 강한 적을 노리는 유닛이 무리 속에서 정예를 골라 칩니다.
  leak_title: 적이 성벽에 닿았습니다
  leak: 성벽은 수리할 수 있지만 잃은 별은 돌아오지 않습니다.
  phase_title: "{name:은/는} 단계마다 달라집니다"
  phase: 보스의 체력 막대에 있는 눈금마다 싸움이 바뀝니다. 눈금을 가리키면 미리 볼 수 있습니다.
  cast_title: "{ability:을/를} 쓸 수 있습니다"
  cast: 버튼은 전장 가장자리에 있습니다.
  ultimate_title: "{unit}에게는 궁극기가 있습니다"
  ultimate: 직접 시전해야 나갑니다.

daily:
  title: 오늘의 도전
  new: 오늘은 아직 안 했습니다
  best: "오늘 최고 기록: {wave}웨이브"
  heading: "오늘의 도전: {stage}"
  about: "{day} (UTC). 모두가 같은 뽑기로 끝없는 웨이브를 막습니다. 어디까지 버틸 수 있을까요?"
  week: 날짜별 최고 웨이브
  result: "{day} 도전 · 최고 기록 {wave}웨이브"

almanac:
  title: 백과사전
  relics: "유물 ({count:,})"
  units: "유닛 ({count:,})"
  enemies: "적 ({count:,})"
  recipes: "조합 ({count:,})"
  sources: "얻는 법: {ways}"
  no_source: 얻을 방법이 없습니다.
  by_draw: 뽑기
  by_token: 선택권
  by_merge: 합치기
  by_recipe: 조합
  by_ability: 능력
  brought_by: 불러내는 유닛
  sells: "팔면 {gold}골드"
  made_from: 재료
  used_in: 이 유닛으로 만드는 것
  basics: 뽑아야 할 유닛 전부
  blow: "{cooldown:g}초마다 성벽 피해 {damage}"
  base: 체력은 스테이지, 웨이브, 난이도에 따라 곱해집니다.
  resisted_by: 상대하기 힘든 적
  among_tier: "{tier} 등급 최고치와 비교"
  among_foes: 일반 적 최고치와 비교
  among_bosses: 보스 최고치와 비교
  gauge:
    dps: 초당 피해
    rate: 초당 공격 횟수
    range: 사거리
    health: 체력
    speed: 속도
    harm: 초당 성벽 피해
  met_in: 나오는 웨이브
  waves: "{stage}: {waves}웨이브"
  not_in_waves: 스테이지의 웨이브에는 없습니다. 능력이나 맵이 불러낼 수 있습니다.
  not_here: 이 스테이지에서는 얻을 수 없습니다.
  by_pool: 스테이지 전용 뽑기
  families: "가문 ({count:,})"
  family: 서로 다른 유닛이 전장에 충분히 있는 동안 보너스를 받습니다. 같은 유닛은 하나로 셉니다.
  members: 소속 유닛
  partners: 잘 어울리는 유닛
  pair: "{giver:이/가} 적을 {status} 상태로 만들면 {punisher:이/가} 더 강해집니다."
  elites: "정예 ({count:,})"
  elite: 정예는 몸집이 크고 표시가 붙은 적으로, 특성을 하나 지닙니다.
  bearers: 이 특성을 달고 나오는 적
  called_by: "불러내는 능력: {ability} ({holders})"

help:
  wall_title: 성벽 지키기
  wall: 적은 길을 따라와 성벽을 칩니다. 마지막 웨이브를 막으면 승리합니다. 성벽 막대가 별 밑으로 내려가면 그 별을 잃습니다.
  draw_title: 유닛 뽑기
  draw: "골드로 무작위 유닛을 뽑습니다. 값은 조금씩 오릅니다. {draws}번 연달아 운이 없으면 선택권을 받습니다. 유닛은 끌어서 옮기거나 맞바꿉니다."
  merge_title: 같은 유닛 합치기
  merge: "{merge_rule} 지금 만들 수 있는 것은 오른쪽 목록에 나옵니다."
  merge_rule: "같은 {tiers} 유닛 {count}기를 합치면 윗등급 유닛이 무작위로 나옵니다."
  no_merges: 이 규칙에서는 유닛을 합칠 수 없습니다.
  recipe_title: 조합하기
  recipe: 조합하면 뽑기나 합치기로는 얻지 못하는 유닛까지 원하는 대로 나옵니다. 도감에서 목표를 정하면 모자란 재료와, 도움이 되는 조합이 보입니다.
  make_title: 합치고 조합하기
  make: "{merge_rule} 조합하면 원하는 유닛이 그대로 나옵니다. 도감에서 목표를 정하면 모자란 재료와 도움이 되는 조합이 보입니다."
  family_title: 손발 맞추기
  family: 한 가문의 서로 다른 유닛을 모으면 보너스를 받습니다. 이웃을 돕는 유닛도, 둔화 같은 상태에 걸린 적에게 강한 유닛도 있습니다. 누가 어울리는지는 백과사전에 나옵니다.
  guard: 성벽도 반격하므로 하나쯤 놓쳐도 버틸 수 있습니다.
  charges: 웨이브 도중에 옮기면 이동 횟수를 씁니다.
  elites: 정예에게는 특성이, 보스에게는 단계가 있습니다.
  gold_title: 골드 아껴 쓰기
  gold: "뽑기, 확률, 공격력, 수리 모두 골드가 듭니다. 모아 두면 {interest:.0%} 이자가 붙고, 웨이브를 일찍 부르면 골드를 더 받습니다."
  speed: 배속
  cast: 능력 쓰기
  foes_title: 적을 알기
  foes: 갑옷은 물리 피해를, 결계는 마법 피해를 막습니다. 나는 적을 못 맞히는 유닛도 있습니다. 웨이브는 위쪽 띠에 나옵니다.
  crowd_title: 적을 쌓아 두지 않기
  crowd: "적은 죽을 때까지 길을 돕니다. {limit}마리가 쌓이면 패배하고, 마지막 웨이브를 막으면 승리합니다. 적 막대가 별을 넘으면 그 별을 잃습니다."
  loop_gold_title: 골드 아껴 쓰기
  loop_gold: "뽑기, 확률, 공격력 모두 골드가 듭니다. 모아 두면 {interest:.0%} 이자가 붙고, 웨이브를 일찍 부르면 골드를 더 받습니다."

refusal:
  gold: "골드가 모자랍니다. {price}골드가 필요한데 {gold}골드뿐입니다."
  full: 빈자리가 없습니다. 먼저 유닛을 조합하거나 파세요.
  no_such_slot: "'{word}' 자리는 없습니다. 자리는 0부터 {last}까지입니다."
  empty_slot: "{slot}번 자리는 비어 있습니다."
  same_slot: 이미 그 자리에 있습니다.
  no_charge: 남은 이동 횟수가 없습니다. 웨이브 사이에는 다시 마음껏 옮길 수 있습니다.
  no_sale: 되돌릴 판매가 없습니다.
  not_common: "선택권으로는 {tier} 유닛만 받을 수 있습니다."
  no_token: "선택권이 없습니다. {draws}번 연달아 운이 없으면 한 장 받습니다."
  top_level: 이미 최고 단계입니다.
  no_wall: 이곳에는 수리할 성벽이 없습니다.
  wall_whole: 성벽이 멀쩡합니다.
  locked: "{unit:이/가} 잠겨 있습니다. 먼저 잠금을 푸세요."
  missing: "{unit:이/가} 모자랍니다. {need}기가 필요한데 {have}기뿐입니다."
  no_merge: "{tier} 유닛은 합칠 수 없습니다. 조합을 이용하세요."
  not_ingredient: "{unit:은/는} 이 조합의 재료가 아닙니다."
  no_recipe: "{unit:을/를} 만드는 조합법은 없습니다."
  seconds: "'{word}' 대신 0부터 {most}까지의 초를 2.5처럼 적으세요."
  last_wave: 마지막 웨이브입니다.
  summoned: "{unit:은/는} 잠시만 머무르므로 잠금을 풀 수 없습니다."
  no_caster: "{ability:을/를} 쓸 수 있는 유닛이 없습니다."
  no_such_point: "'{x} {y}' 지점은 지도 밖입니다. X는 0~{columns}, Y는 0~{rows}입니다."
  cast_once: "{ability:은/는} 한 번만 쓸 수 있습니다."
  cast_cooldown: "{ability:은/는} {seconds:.1f}초 뒤에 쓸 수 있습니다."
  cast_stunned: "{unit:이/가} 기절해 있습니다."
  cast_player_stunned: 플레이어가 기절해 있습니다.
  cast_unaimed: "{ability:은/는} 조준하지 않습니다. X와 Y를 빼세요."
  cast_if: "조건이 맞지 않아 지금은 {ability:을/를} 쓸 수 없습니다."
  cast_early: "{ability:은/는} 첫 웨이브가 시작된 뒤에 쓸 수 있습니다."
  cast_reach: "너무 멉니다. {tiles:g}칸 안을 조준하세요."
  cast_no_enemy: 조준할 적이 없습니다.
  cast_no_unit: 조준할 유닛이 없습니다.
  still_entering: 이번 웨이브가 다 나올 때까지 기다리세요.

# Elites, the phases of bosses, and enemies at the wall.
foes:
  elite_name: "{affix} {name}"
  elite_comes: "정예 출현: {name}!"
  as_elite: "정예: {affix}"
  phase: "{boss}: {name}"
  phase_at: "{name} · 체력 {below:.0%}에서"
  phase_begun: "{name} · 체력 {below:.0%}에서 발동함"
  void_physical: 물리 무효
  void_magic: 마법 무효
  void_both: 피해 무효
  unreached_flying: "성벽에 붙은 {name:을/를} 맞힐 유닛이 없습니다. 공중 공격이 되는 유닛을 가까이 두세요!"
  unreached_hidden: "{name:이/가} 성벽 앞에 숨었습니다. 숨은 적을 맞히는 유닛을 가까이 두세요!"
  unreached_no_charge: 성벽에 붙은 적에게 공격이 닿지 않습니다. 새로 뽑은 유닛은 공짜로 옮길 수 있으니 뽑아서 가까이 두세요!
