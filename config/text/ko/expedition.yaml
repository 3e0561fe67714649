name: 원정
rank: "{rank}단계"
standing: "{result} · {battle}번째 전투 {wave}웨이브"
battle: "전투 {battle}"

start:
  pitch: 길을 골라 전투를 잇달아 치르며, 규칙을 바꾸는 유물을 모읍니다.
  note: 매번 달라지는 길과 유물
  invitation: 원정을 떠나 볼까요?
  impossible: "원정을 시작할 수 없습니다: {problem}"
  gift: "특기: {name}"
  spell: "술법: {name}"
  rank_won: "{rank}단계에서 이겼습니다."
  other_way: "또는: {deed}"
  no_rank: 그런 단계는 없습니다.
  no_handicap: 불리한 조건이 없습니다. 단계마다 하나씩 늘고 점수도 오릅니다. 이기면 다음 단계가 열립니다.
  health: "적의 체력이 {share:.0%}가 됩니다."
  elites: "전투마다 정예가 {count}번 더 나옵니다."
  best: 최고 점수

hud:
  caption: "{commander} · 전투 {battle}/{battles}"
  wall_tip: 0이 되면 원정에 실패합니다. 입은 피해는 다음 전투로 이어집니다.
  relics_tip: 지닌 유물, 이번 전투의 변수와 불리한 조건
  leave: 저장하고 나가기
  outside: 유물은 원정에서 얻습니다.

offer:
  mark_first: 먼저 카드를 고르세요.

route:
  first: 첫 전투를 고르세요
  next: 다음 전투를 고르세요
  last: 마지막 전투를 고르세요
  about: "웨이브는 {waves}번이고, 마지막에 보스가 나옵니다."
  boss: "보스: {name}"
  twist: "변수: {name}"
  reward: "보상: {prizes}"
  gold: "{gold:,}골드"
  purse: "{gold:,}골드로 시작합니다."
  march: 진군

relic:
  title: 유물을 고르세요
  about: 원정이 끝날 때까지 지닙니다. 고르는 동안 전투는 멈춥니다.
  take: 가지기
  skip: "넘기고 {gold:,}골드"
  look: 전장 살펴보기
  back: 유물 고르러 돌아가기
  cursed: 저주받음
  held: "유물 ({count:,})"
  gained: "유물을 얻었습니다: {names}"
  conditions: 지휘관, 변수, 불리한 조건

deeds:
  damage: "피해 {count}"
  added: "피해 +{count}"
  gold: "{count}골드"
  saved: "{count}골드 절약"
  repaired: "수리 {count}"
  wounds: "성벽 손상 {count}"
  tokens: "선택권 {count}장"
  units: "데려온 유닛 {count}명"
  shots: "추가 공격 {count}번"
  tiles: "{count}칸 밀어냄"
  times: "{count}번 발동"
  steady: 늘 작용합니다
  nothing: 아직 한 일이 없습니다

losses:
  added: "줄어든 피해 {count}"
  gold: "{count}골드 손해"
  saved: "{count}골드 더 냄"
  wounds: "막은 성벽 손상 {count}"
  shots: "줄어든 공격 {count}번"

veterans:
  title: "{place} 승리"
  about: "다음 전투에 데려갈 고참을 {count}명까지 고르세요. 나머지는 집으로 돌아갑니다."
  limit: "{tier} 등급까지만 갈 수 있습니다."
  full: 자리가 다 찼습니다. 고른 유닛을 다시 누르면 뺄 수 있습니다.
  go: 함께 떠나기
  go_alone: 고참 없이 떠나기
  spoils: 받은 보상
  seats: "함께 갈 고참: {count} / {most}"

shop:
  title: 보부상의 좌판
  about: 쓰지 않은 골드는 다음 전투로 가져갑니다.
  sold_out: 물건을 모두 샀습니다.
  mend: 성벽 보수
  mending: "성벽이 {wall}에서 {full}까지 회복됩니다."
  buy: 사기
  leave: 길 떠나기

event:
  about: 길에서 생긴 일
  take: 그렇게 하기
  nothing: 얻는 것도 잃는 것도 없음
  pay: "{count:,}골드 지불"
  earn: "{count:,}골드 획득"
  wound: "성벽 {count:,} 손상"
  heal: "성벽 {count:,} 회복"
  lost_veterans: "가장 뛰어난 고참 {count}명이 떠남"
  random_relics: "무작위 유물 {count}개 획득"
  random_curses: "저주받은 무작위 유물 {count}개 획득"
  wall_after: "성벽은 {wall:,}에서 멈춥니다."
  wall_whole: 성벽은 이미 멀쩡합니다.
  staying: "떠나는 고참: {names}"
  relic: "유물 획득: {name}"

result:
  won: 원정에 성공했습니다
  lost: "원정은 {place}에서 끝났습니다"
  caption: "{commander} · {rank}단계 · 시드 {seed}"
  summary: "{commander} · {rank}단계 · {time} · 시드 {seed}"
  withheld: 이미 기록했거나, 도중에 데이터가 바뀌었거나, 난이도를 낮췄거나, 잠긴 것을 코드로 연 원정이라 기록에 남지 않습니다.
  score: 점수
  waves: "버틴 웨이브: {count}"
  wins: "이긴 전투: {count}"
  wounds: "그때 잃은 성벽: {count}"
  wall: "남은 성벽: {count}"
  gold: "남은 골드: {count}"
  total: 합계
  best: 최고 기록
  battles: 전투와 부대
  survived: "웨이브 {count}/{waves}"
  relics: 유물과 그 활약

earned:
  title: 새로 얻은 것
  achievement: "업적: {name}"
  commander: "새 지휘관: {name}"
  relic: "새로 나오는 유물: {name}"
  rank: "{rank}단계가 열렸습니다"

records:
  earned: "업적 {count} / {of}"
  unlocks: "열리는 것: {names}"
  runs: "지난 원정 {runs:,}번 · 성공 {wins:,}번 · 최고 점수 {best:,}"
  no_runs: 아직 끝난 원정이 없습니다.
  day: "{day} · 시드 {seed}"
  won: 성공
  lost: "{battle}번째 전투, 웨이브 {wave}에서 패배"

almanac:
  locked: "여는 법: {deed}"
  found: 원정이 끝날 때까지 지닌 적이 있습니다.
  commander: "{name:이/가} 처음부터 지닙니다."
  event: 길에서 생긴 일로만 얻습니다.
  offered: 전투 중에 나옵니다. 좌판에서는 팔지 않습니다.
  sold: "전투 중에 나오거나, 좌판에서 {price:,}골드에 팝니다."

help:
  road_title: 길을 떠납니다
  road: "지도와 보스, 변수, 보상을 보고 고른 전투 {battles}번을 잇달아 이기세요. 지휘관은 특기와 술법을 하나씩 지닙니다. 성벽이 무너지면 원정은 끝납니다."
  relics_title: 유물을 모읍니다
  relics: "{every}웨이브마다 전투가 멈추고 유물 하나나 {gold}골드를 고릅니다. 유물은 원정 내내 규칙을 바꾸며, 서로 어울리는 것이 많습니다. 저주받은 유물에는 대가가 따릅니다."
  between_title: 다음 전투로
  between: "유물과 골드, 성벽의 피해, 고참 {veterans}명까지가 다음 전투로 이어집니다. 가는 길에는 좌판을 만나거나 대가가 따르는 일을 겪습니다."

refusal:
  no_offer: 지금은 고를 것이 없습니다.
  no_option: "'{word}' 선택지는 없습니다. 1부터 {last}까지의 수를 쓰세요."
  no_skip: 건너뛸 수 없습니다. 하나를 고르세요.
  no_veterans: "고참이 모자랍니다. {count}명이 필요합니다."
  between_battles: 진행 중인 전투가 없습니다. 먼저 선택지에서 고르세요.

locked:
  commander: "아직 고를 수 없는 지휘관입니다: {commander}. 조건: {deed}"
  rank: "{rank}단계는 아직 잠겨 있습니다. 먼저 {before}단계 원정에서 승리하세요."

lab:
  battle: "{battle}번째 전투"
  places: 장소별 패배한 전투
  relics: 유물별 승률
  shares: 전체 승리 가운데 그 유물을 지닌 비율
  refused: 나왔지만 한 번도 지니지 않은 유물
  relic: "{held}번 지님, {offered}번 중 {picked}번 고름"
