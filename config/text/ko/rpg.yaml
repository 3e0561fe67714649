name: RPG
pitch: 마을 사람 셋을 이끌고 어둠 속에서 도둑맞은 해를 되찾아 오세요.
count: "×{count}"
more: 더 보기
lost_to: 패배한 곳 (전체 게임 중 비율)
classic_pitch: 용사 하나 대 고블린 셋. 공격하거나 마법을 쓰세요.

choice:
  anew: 처음부터 새로 하기
  resume: 계속하기
  help: 게임 방법
  settings: 설정
  again: 다시 하기
  title: 처음 화면
  retry: 전투 다시 하기
  return: 주막으로 돌아가기
  next: 계속

hud:
  menu: 메뉴
  party: 일행
  party_tip: 치료하고, 장비를 바꾸고, 봇짐을 살펴봅니다.
  quests_tip: 퀘스트 기록입니다.
  level: "레벨 {level}"
  xp: "다음 레벨까지 경험치 {xp} / {needed}"
  top_level: 최고 레벨에 올랐습니다.
  speed: "{speed}×"
  speed_tip: 걷기와 전투를 보여 주는 빠르기입니다.
  hp: "{hp} / {full}"
  mp: "{mp} MP"
  vigour: "HP {hp} / {max_hp}    MP {mp} / {max_mp}"

quest_after:
  town:
    elder: 채비를 마치고 동쪽 길로 떠나자.

quests:
  title: 퀘스트
  none: 아직 아무 부탁도 받지 않았습니다.
  open: 진행 중
  done: 완료
  earlier: 지난 일
  notice:
    started: "새 퀘스트: {name}"
    moved: "퀘스트 진행: {name}"
    done: "퀘스트 완료: {name}"

speech:
  tally: "레벨 {level} · 궤짝 {chests}개 중 {found}개 발견"
  next: 다음
  skip: 건너뛰기
  the_end: 끝

map:
  found_item: "{item:을/를} 얻었습니다."
  found_items: "{item} {count}개를 얻었습니다."
  found_gold: "{gold}골드를 얻었습니다."
  gave_item: "{item:을/를} 건넸습니다."
  gave_items: "{item} {count}개를 건넸습니다."
  gave_gold: "{gold}골드를 냈습니다."
  joined: "{name:이/가} 일행이 되었습니다!"
  rested: 모두 개운하게 일어났습니다.
  fled: 달아났습니다. 괴물들도 숨을 돌릴 것입니다.
  door: "{area:으로/로}"
  chest: 궤짝
  price: "{price}골드에 쉴 수 있습니다."
  foe: "{name} ×{count}"
  cell: "{column}열 {row}행"
  mark: "{kind}: {id}"
  mark_away: "{kind}: {id} (지금은 없음)"
  start: "start: {name}"
  solid: solid

inn:
  rest: "{price}골드 내고 쉬기"
  rest_free: 쉬기
  leave: 다음에
  promise: HP와 MP를 모두 채웁니다. 싸움에 지면 여기서 깨어납니다.

shop:
  buy: 사기
  sell: 팔기
  held: "{item} ({count}개 보유)"
  worn: "{name:이/가} {item:을/를} 착용했습니다."
  worn_by: "{names} 착용 중"
  only_for: "{names} 전용"
  nothing: 팔 물건이 없습니다.

party:
  skills: "{name}의 기술"
  bag: "{name}에게 쓰기"
  empty: 봇짐이 비었습니다.
  take_off: 누르면 벗습니다.
  learnt_at: "레벨 {level}에 배움"
  weapon: 무기 없음
  armour: 갑옷 없음
  charm: 노리개 없음

learn:
  title: "레벨 {level}: {name}의 새 기술"
  about: 둘 중 하나를 고르세요. 한번 고르면 바꿀 수 없습니다.
  choose: 기술 고르기
  take: 배우기
  later: 나중에 고르기
  later_tip: 일행 화면이나 전투 중 행동 메뉴에서 언제든 고를 수 있습니다.

battle:
  round: "{round}라운드"
  turn: "{name}의 차례"
  numbered: "{number}. {name}"
  action: "{name}: {action}"
  bag: 봇짐
  learn_tip: 두 기술 중 하나를 고를 수 있습니다. 차례를 소모하지 않습니다.
  bag_tip: 물건을 씁니다. 차례를 소모합니다.
  back: 뒤로
  flee: 도망
  flee_tip: 보스만 아니면 언제나 성공합니다. 괴물들도 회복합니다.
  choose: 행동을 고르세요
  aim: 대상을 고르세요
  confirm: 한 번 더 누르면 실행합니다
  hurry: "클릭하거나 {key} 키를 누르면 건너뜁니다."
  log: 전투 기록
  log_tip: 기록을 더 봅니다.
  on_one: "{name}에게 {damage}"
  on_all: "모두에게 {damage}"
  range: "{least}~{most}"
  aimed: "{name}에게"
  aimed_all: 모두에게
  then: "다음: {skill}"
  incoming: 이대로라면 이번 라운드에 받을 피해입니다.
  no_effect: 효과 없음
  mana: "+{mp} MP"

result:
  figure:
    level: 레벨
    rounds: 라운드
  no_loss: 잃는 것은 없습니다. 큰 공격은 막고, 치료는 미리 하세요.
  retry: 전투를 시작할 때의 HP, MP, 봇짐 그대로
  return: 모두 회복한 뒤 채비를 갖춰 다시 오기
  victory: 승리!
  defeat: 패배
  xp: "경험치 {xp}"
  gold: "{gold}골드"
  in_all: "합계: {amount}"
  level: "레벨 {level}! 모두 회복했습니다."
  offer: "{name:이/가} 새 기술을 고를 수 있습니다."
  learnt: "{name:이/가} {skill:을/를} 배웠습니다."

stat:
  hp: HP
  mp: MP
  attack: 공격력
  magic: 마력
  defence: 방어력

about:
  revive: 되살림
  stats: "공격력 {attack}   마력 {magic}   방어력 {defence}"
  cost: "MP {mp} 소모"
  damage: "피해 {amount}"
  element_damage: "{element} 피해 {amount}"
  drain: "피해의 {share:.0%}만큼 자신을 회복"
  heal: "HP {amount} 회복"
  heal_share: "최대 HP의 {share:.0%} 회복"
  mana: "MP {amount} 회복"
  cure: "{status} 치료"
  status: "{status} ({rounds}라운드): {text}"
  status_points: "{status} {points} ({rounds}라운드): {text}"
  bonus: "{stat} +{amount}"
  change: "{name}: {stat} {old} → {new}"
  affinity: "{element} 피해 ×{factor:g}"
  immune: "{status} 면역"

log:
  round: "{round}라운드"
  skill: "{name}의 {action}!"
  item: "{name:이/가} {action:을/를} 꺼냈다."
  hurt: "{name:이/가} 피해를 {hp} 입었다."
  weak: "{name:이/가} 피해를 {hp} 입었다. 약점이다!"
  resistant: "{name:이/가} 버텨 내어 피해를 {hp} 입었다."
  shielded: "{name}의 보호막이 {absorbed:을/를} 막고, 피해 {hp:이/가} 들어갔다."
  poisoned: "{name:이/가} 독으로 HP를 {hp} 잃었다."
  healed: "{name:이/가} HP를 {hp} 되찾았다."
  refreshed: "{name:이/가} MP를 {mp} 되찾았다."
  gained: "{name}: {status}."
  resisted: "{name}에게는 {status:이/가} 통하지 않는다."
  turn_lost: "{name:은/는} 기절해서 차례를 놓쳤다."
  fell: "{name:이/가} 쓰러졌다."

refusal:
  not_now:
    explore: "걸어 다닐 때는 '{verb}' 명령을 쓸 수 없습니다."
    talk: "대화 중에는 '{verb}' 명령을 쓸 수 없습니다. 'next'나 'skip'으로 넘기세요."
    shop: "가게에서는 '{verb}' 명령을 쓸 수 없습니다. 먼저 'leave'로 나오세요."
    inn: "주막에서는 '{verb}' 명령을 쓸 수 없습니다. 먼저 'rest'나 'leave'를 쓰세요."
    battle: "전투 중에는 '{verb}' 명령을 쓸 수 없습니다."
    victory: "전투가 끝나 '{verb}' 명령을 쓸 수 없습니다. 'next'로 넘어가세요."
    defeat: "패배한 뒤에는 '{verb}' 명령을 쓸 수 없습니다. 'retry'나 'return'을 쓰세요."
  no_such:
    heroes: "'{word}'번 동료는 없습니다. 번호는 1부터 {last}까지입니다."
    monsters: "'{word}'번 괴물은 없습니다. 번호는 1부터 {last}까지입니다."
    choice: "'{word}'번 선택지는 없습니다. 번호는 1부터 {last}까지입니다."
  choose: "대답이 필요합니다. 'choose'로 1부터 {last}까지 중에서 고르세요."
  no_choices: "지금은 고를 것이 없습니다. 'next'로 넘어가세요."
  whom:
    heroes: "어느 동료에게 쓸까요? 1부터 {last}까지의 번호를 붙이세요."
    monsters: "어느 괴물에게 쓸까요? 1부터 {last}까지의 번호를 붙이세요."
  no_target: 대상이 필요 없습니다. 번호를 빼세요.
  fallen: "{name:은/는} 이미 쓰러졌습니다."
  standing: "{name:은/는} 쓰러지지 않았습니다."
  lured: "{name:이/가} 가로막고 있습니다."
  not_known: "{name:은/는} {skill:을/를} 모릅니다."
  known_by_none: "일행 중에 {skill:을/를} 아는 이가 없습니다."
  mp: "{skill}에는 MP가 {cost} 필요한데 {name}에게는 {mp}뿐입니다."
  not_offered: "{name:은/는} {skill:을/를} 고를 수 없습니다."
  offered_to_none: "{skill:을/를} 고를 수 있는 동료가 없습니다."
  offered_later: "{name:은/는} 레벨 {level}에 그 기술을 고를 수 있습니다."
  already_picked: "{name:은/는} 이미 {skill:을/를} 골랐습니다."
  not_held: "봇짐에 {item:이/가} 없습니다."
  no_use: "{item:은/는} 그렇게 쓸 수 없습니다."
  battle_only: 전투 중에만 쓸 수 있습니다.
  not_needed: 지금은 써도 소용이 없습니다.
  nowhere_to_flee: 이 전투에서는 도망칠 수 없습니다.
  boss: 보스에게서는 도망칠 수 없습니다.
  wall: 길이 막혔습니다.
  no_way: 그곳으로 가는 길이 없습니다.
  walled_in: 사방이 막혔습니다.
  already_there: 이미 그곳에 있습니다.
  dead_door: 이 문은 아직 어디로도 이어지지 않습니다. Tiled에서 'area'와 'start'를 지정하세요.
  locked: "{item} 없이는 더 갈 수 없습니다."
  empty_chest: 궤짝이 비었습니다.
  gold: "{price}골드가 필요한데 {gold}골드뿐입니다."
  priceless: "{item:은/는} 팔 수 없습니다."
  cant_wear: "{name:은/는} {item:을/를} 착용할 수 없습니다."
  wears_none: "{name:은/는} 그 자리에 착용한 것이 없습니다."

help:
  walk_title: 걷고 말 걸기
  walk: 방향키를 누르거나 가고 싶은 곳을 클릭하세요. 사람, 궤짝, 문은 다가가 부딪치면 됩니다. 괴물은 눈에 보이고, 한번 물리치면 다시 나오지 않습니다.
  turns_title: 차례대로 싸우기
  turns: 동료들이 먼저, 그다음 괴물들이 움직입니다. 행동을 고르면 대상마다 정확한 피해가 보입니다. 빗나가는 일은 없습니다.
  intents_title: 속셈 읽기
  intents: 괴물 머리 위의 표시는 이번 라운드에 누구에게 무엇을 할지 알려 줍니다. 먼저 쓰러뜨리거나, 기절시키거나, 보호막을 씌우거나, 막으세요.
  elements_title: 약점 찾기
  elements: "속성({elements})에 약한 괴물이 있습니다. 마법과 독은 방어력을 무시합니다. 괴물을 가리키면 자세히 볼 수 있습니다."
  supplies_title: 쉬고 갖추기
  supplies: 주막에서 쉬거나 레벨이 오르면 모두 회복하고, 막으면 MP가 돌아옵니다. 져도 잃는 것 없이 다시 싸우거나 주막에서 깨어납니다.
  classic_title: 클래식 전투
  classic: "짧은 한판입니다. 내 행동({hero})을 고르면, 적은 저마다 자기 행동({foes}) 가운데 하나를 무작위로 합니다."
  arrows: 방향키
  move: 걷기, 고르기
  targets: 대상, 대답 고르기
