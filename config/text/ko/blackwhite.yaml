name: 흑과 백 2
pitch: 몰래 포인트를 걸고, 단서를 읽어 상대의 허를 찌르세요.

refusal:
  empty: 먼저 걸 포인트를 입력하세요.
  not_a_number: 0 이상의 정수만 걸 수 있습니다.
  too_high: 남은 포인트보다 많습니다.

rules: 규칙
seat:
  first: 선공
  first_note: 첫 라운드에 내가 먼저 겁니다.
  second: 후공
  second_note: 첫 라운드에 컴퓨터가 먼저 걸고, 나는 그 색을 보고 겁니다.
  two_players: 첫 라운드에 플레이어 1이 먼저 겁니다.
  caption: 후공
title: "흑과 백 2  ·  {rules}"
computer: 컴퓨터
round: "{round} / {rounds} 라운드"
turn:
  leads: "{name}의 선공"
  follows: "{name}의 후공"
your_turn:
  leads: 내가 선공입니다
  follows: 내가 후공입니다
band: "남은 포인트 {low}~{high}"
last:
  none: 아직 걸지 않음
  black: "직전: 흑"
  white: "직전: 백"
clues: 단서
first_words: "많이 건 쪽이 라운드를 이기고, 건 포인트는 사라집니다. {white} 이상은 백. {wins}승이면 승리합니다."
taken: "{round}라운드 승자: {name}"
tied: "{round}라운드는 비겼습니다"
extra: "여기까지 무승부! 새로 {points}포인트씩 받고 연장전을 합니다."
points: 내 포인트
prompt: 걸 포인트 입력
submit: 걸기
peek: 보기
hide: 가리기
coach:
  ask: 이 판에서 도움을 받을까요?
  cost: 그러면 이 판은 전적에 들어가지 않습니다.
  explanation: 힌트나 코치의 그래프를 쓰면 끝까지 도움받은 판이 됩니다. 단서와 상대 포인트의 범위는 전적에 영향을 주지 않습니다.
  agree: 도움 받기
  title: 코치
  range: "상대 포인트: {low}~{high}"
  exact: "상대 포인트: 정확히 {low}"
  mix: 달인이라면 이렇게
  bar: "달인은 여기서 {percent}% 확률로 {bid}포인트를 겁니다."
  off: 코치 버튼을 누르면 그래프로 볼 수 있습니다.
  waiting: 내 차례가 되면 그래프가 나옵니다.
  unlearned: 달인이 익히지 않은 규칙입니다. 힌트는 받을 수 있습니다.
  hint: "힌트: {bid}포인트"
  hidden: 상대가 고개를 돌리면 내 포인트와 지난 기록, 코치의 조언을 살짝 보세요.
hand_over:
  title: "{name}, 키보드를 받으세요"
  note: 입력하는 숫자는 가려집니다.
  wait: 먼저 키보드를 넘기세요.
result: "승점 {first} 대 {second}. 서로 건 포인트를 모두 공개합니다."
bids_shown: 서로 건 포인트를 모두 공개합니다.
review:
  secret: 건 포인트는 게임이 끝날 때까지 비밀이라, 복기도 끝난 뒤에 할 수 있습니다.
  graph: 포인트를 거는 쪽이 그때 알 수 있던 승률
  you_knew: "{round}라운드: 내가 알던 것"
  knew: "{round}라운드: {name}의 시점"
  bid: "{bid}점"
  all_bids: 양쪽이 건 포인트
  method: 상대가 달인처럼 둔다고 보고, 그때 알 수 있던 것만으로 평가합니다. 라운드를 내준 수도 최선일 수 있습니다.
  hidden: 더 좋은 수를 찾거나 최선 수순을 누르면 달인의 선택이 보입니다.
  unlearned: 달인이 익히지 않은 규칙입니다. 모의 대국 몇 판으로 평가하므로 큰 실수만 표시합니다.
  tries: 걸어 본 포인트
  worths: 거는 포인트에 따른 승률
  worth: "{bid}포인트를 걸면 승률은 {percent}%입니다."
  worse: "이 수의 승률은 {own}%입니다. 달인처럼 {best}포인트 등을 걸면 {usual}%입니다."
  as_good: "달인이라면 {best}포인트를 걸겠지만, 이 수도 그에 못지않습니다."
  rough: "모의 대국에서는 {best}포인트가 훨씬 나았습니다."
  rough_fine: 모의 대국에서 뚜렷이 더 나은 수는 없었습니다.

help:
  bid_title: 몰래 걸기
  bid: "{points}포인트로 {rounds}라운드를 겨룹니다. 차례로 걸어 더 많이 건 쪽이 이깁니다. 건 포인트는 사라지고, 끝날 때까지 비밀입니다."
  colour_title: 흑 아니면 백
  colour: "0부터 {black_to}까지는 흑, {white_from} 이상은 백으로 표시됩니다. 후공은 선공의 색을 보고 겁니다."
  lamps_title: 표시등 살피기
  lamps: "등은 {lamps}개입니다. 남은 포인트가 {marks} 밑으로 내려갈 때마다 하나씩 꺼집니다. 등은 거는 순간 바뀝니다."
  win_title: "{wins}승이면 승리"
  win: "먼저 {wins}승을 하면 바로 이깁니다. 아니면 {rounds}라운드까지 더 많이 이긴 쪽이 이깁니다. 비긴 라운드는 승점이 없습니다."
  broadcast_title: "{name} 규칙"
  broadcast: "{lead} {drawn}"
  lead_alternate: 선공은 번갈아 합니다.
  lead_winner: 라운드를 이긴 쪽이 다음 선공이 되고, 비기면 그대로입니다.
  drawn_stays: 무승부는 그대로 끝납니다.
  drawn_extra: "무승부로 끝나면 {extra_points}포인트씩 새로 받아 {extra_rounds}라운드를 더 합니다."
  two_title: 둘이서 한 키보드로
  two: 입력하는 숫자는 가려집니다. 상대가 보지 않을 때 내 포인트를 확인하세요. 코치가 상대의 남은 포인트를 추리하고, 달인이라면 어떻게 걸지 보여 줍니다.
