# How each computer player searches. The limit is a count of positions (nodes) and not a time,
# so a seed gives the same game on any machine. The levels are listed by their ratings.
# easy, normal, hard and master have no name here: they share theirs with the other table games.
easy:
  about: {en: Flips all it can and ignores corners., ko: 모서리는 보지 않고 많이 뒤집기만 합니다.}
  rating: 420
  depth: 0
  greed: 1
  noise: 2
novice:
  name: {en: Novice, ko: 초심자}
  about: {en: "Hugs the centre, and misses many moves.", ko: 가운데만 고집하고 못 보는 수가 많습니다.}
  rating: 650
  depth: 1
  greed: -2.5
  late_greed: 4
  oversight: 1
  edge_love: -4
  noise: 10
normal:
  about: {en: "Knows good shapes, but often misjudges.", ko: 좋은 모양은 알지만 자주 잘못 판단합니다.}
  rating: 840
  depth: 1
  exact_empties: 2
  noise: 14
keen:
  name: {en: Keen, ko: 애호가}
  about: {en: "Loves corners and edges, but ignores your reply.", ko: 모서리와 변을 좋아하고 상대의 응수는 보지 않습니다.}
  rating: 940
  depth: 1
  exact_empties: 3
  greed: 0.5
  late_greed: 1
  oversight: 0.25
  corner_love: 10
  edge_love: 3
  x_square_fear: 6
  noise: 2
steady:
  name: {en: Steady, ko: 노력파}
  about: {en: "Checks your reply, but can miss a diagonal.", ko: 상대의 응수를 살피지만 대각선을 놓치곤 합니다.}
  rating: 1160
  depth: 2
  exact_empties: 4
  greed: 0.3
  late_greed: 1
  oversight: 0.3
  corner_love: 8
  edge_love: 3
  x_square_fear: 6
  noise: 2
crafty:
  name: {en: Crafty, ko: 책략가}
  about: {en: "Sets traps, and fears X-squares by rote.", ko: 함정을 파지만 X칸은 무조건 피합니다.}
  rating: 1300
  depth: 3
  exact_empties: 5
  greed: 0.3
  late_greed: 1
  oversight: 0.23
  corner_love: 8
  edge_love: 3
  x_square_fear: 8
  noise: 2
sharp:
  name: {en: Sharp, ko: 승부사}
  about: {en: "Reads well, but counts the ending badly.", ko: 수읽기는 좋지만 끝내기 계산이 서툽니다.}
  rating: 1420
  depth: 3
  exact_empties: 6
  late_greed: 0.5
  oversight: 0.15
  corner_love: 6
  edge_love: 2
  x_square_fear: 5
  noise: 2
hard:
  about: {en: Looks three moves ahead., ko: 세 수 앞을 내다봅니다.}
  rating: 1530
  depth: 3
  exact_empties: 8
  noise: 4
expert:
  name: {en: Expert, ko: 고수}
  about: {en: "Looks four moves ahead, and rarely slips.", ko: 네 수 앞을 보고 실수가 드뭅니다.}
  rating: 1720
  depth: 4
  exact_empties: 10
  oversight: 0.02
  corner_love: 2
  edge_love: 1
  x_square_fear: 2
  noise: 1
ace:
  name: {en: Ace, ko: 강자}
  about: {en: "Reads about five moves ahead, and likes edges.", ko: 다섯 수쯤 읽고 변을 좋아합니다.}
  rating: 1870
  depth: 60
  nodes: 1500
  exact_empties: 11
  corner_love: 2
  edge_love: 1
  x_square_fear: 1
  noise: 1
veteran:
  name: {en: Veteran, ko: 백전노장}
  about: {en: "Reads far, with a few old habits.", ko: 멀리 읽지만 오랜 버릇이 조금 남아 있습니다.}
  rating: 2050
  depth: 60
  nodes: 5000
  exact_empties: 12
  corner_love: 1
  edge_love: 0.5
  x_square_fear: 1
  noise: 0.5
master:
  about: {en: Reads deeply and plays the ending perfectly., ko: 깊이 읽고 끝내기를 완벽하게 둡니다.}
  rating: 2260
  depth: 60
  nodes: 25000
  exact_empties: 12
  solving_nodes: 80000
  noise: 0.5
champion:
  name: {en: Champion, ko: 우승자}
  about: {en: "Knows more shapes than Master, and reads deeper.", ko: 달인보다 모양을 더 많이 알고 더 깊이 읽습니다.}
  rating: 2450
  depth: 60
  search: deep
  nodes: 40000
  exact_empties: 12
  solving_nodes: 80000
  noise: 0.5
grandmaster:
  name: {en: Grandmaster, ko: 명인}
  about: {en: Plays as well as it can., ko: 온 힘을 다합니다.}
  rating: 2650
  depth: 60
  search: deep
  nodes: 500000
  exact_empties: 12
  solving_nodes: 400000
  noise: 0.5
coach: {depth: 60, search: deep, nodes: 25000, exact_empties: 12}
