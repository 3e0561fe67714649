fireflies:
  title: 반딧불이
  left: 왼쪽으로 걷기
  right: 오른쪽으로 걷기
  up: 위로 걷기
  down: 아래로 걷기
  wait: 기다리기
  again: 새 게임
