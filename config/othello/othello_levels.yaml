# How each computer player searches. The limit is a count of positions (nodes) and not a time,
# so a seed gives the same game on any machine. The levels are listed by their ratings.
# easy, normal, hard and master have no name here: they share theirs with the other table games.
easy:
  about: {en: Flips all it can and ignores corners., ko: 모서리는 보지 않고 많이 뒤집기만 합니다.}
  rating: 600
  depth: 0
  greed: 1
  noise: 2
normal:
  about: {en: "Knows good shapes, but often misjudges.", ko: 좋은 모양은 알지만 자주 잘못 판단합니다.}
  rating: 860
  depth: 1
  exact_empties: 2
  noise: 14
hard:
  about: {en: Looks three moves ahead., ko: 세 수 앞을 내다봅니다.}
  rating: 1460
  depth: 3
  exact_empties: 8
  noise: 4
master:
  about: {en: Reads deeply and plays the ending perfectly., ko: 깊이 읽고 끝내기를 완벽하게 둡니다.}
  rating: 1980
  depth: 60
  nodes: 25000
  exact_empties: 12
  solving_nodes: 80000
  noise: 0.5
grandmaster:
  name: {en: Grandmaster, ko: 명인}
  about: {en: Plays as well as it can., ko: 온 힘을 다합니다.}
  rating: 2200
  depth: 60
  nodes: 150000
  exact_empties: 14
  solving_nodes: 1100000
coach: {depth: 60, nodes: 25000, exact_empties: 12}
