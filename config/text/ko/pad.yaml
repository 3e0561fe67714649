connected: 게임패드가 연결되었습니다.
disconnected: 게임패드 연결이 끊어졌습니다.
unusable: "게임패드를 열 수 없습니다: {cause}"
control:
  a: A
  b: B
  x: X
  y: Y
  lb: LB
  rb: RB
  lt: LT
  rt: RT
  ls: L3
  rs: R3
  back: Select
  start: Start
  left: ←
  right: →
  up: ↑
  down: ↓
  look_left: R ←
  look_right: R →
  look_up: R ↑
  look_down: R ↓
steering: 십자키
steer:
  menu: 고르기
  rpg: 이동
  review: ←→ 수, ↑↓ 실수
  othello: 커서
  "2048": 밀기
  puzzle: 이동
  blackwhite: 포인트 ↑↓ 1, ←→ 10
press:
  defense: 집기·놓기
buttons: 화면 버튼 고르기
right_stick: R 스틱
look: 지도 움직이기
to_game: 게임으로
short:
  window: {back: 뒤로, menu: 메뉴, help: 도움말, actions: 더 보기}
  menu: {press: 선택, next: 화면 버튼}
  defense: {draw: 뽑기, merge: 합치기, combine: 조합, book: 도감, faster: 속도, call: 부르기}
  rpg: {bag: 봇짐, skip: 건너뛰기, log: 기록, speed: 속도}
