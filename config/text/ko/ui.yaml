title: Madang
key: "단축키: {key}"
help_title: "{game} 게임 방법"
muted: 소리 끔
unmuted: 소리 켬
back: 뒤로
launcher:
  start: 시작
  help: 게임 방법
  quit: 종료
page: "{page} / {pages}쪽"
