play: 시작
opponent: 상대
two_players: 둘이서
two_players_note: 한 키보드로 친구와 겨룹니다.
who_starts: 순서
level:
  easy: 쉬움
  easy_note: 컴퓨터가 초보처럼 합니다.
  normal: 보통
  normal_note: 컴퓨터가 무난하게 하지만 멀리 보지는 않습니다.
  hard: 어려움
  hard_note: 컴퓨터가 앞을 내다봅니다.
  master: 달인
  master_note: 컴퓨터가 온 힘을 다합니다.
results: "{note} 전적: {won}승 {lost}패 {drawn}무"
you: 나
player: "플레이어 {number}"
computer: "컴퓨터 ({level})"
your_turn: 내 차례
thinking: 생각 중…
wait: 컴퓨터의 차례입니다.
assisted: 도움을 받아 전적에 들어가지 않습니다
confirm: 이 게임을 그만둘까요?
leap: "{pages}쪽 넘기기"
files:
  up: 상위 폴더
  home: 홈
  downloads: 다운로드
  exported: 내보낸 기보
  paste: 붙여넣기
button:
  undo: 무르기
  redo: 되살리기
  hint: 힌트
  restart: 다시 시작
  menu: 메뉴
  help: 규칙
choice:
  resume: 게임으로 돌아가기
  help: 게임 방법
  settings: 설정
  setup: 새 게임…
  home: 게임 목록
  again: 한 판 더
  look: 판 보기
  keep: 계속하기
  give_up: 그만두기
  continue: 계속하기
  undo: 무르기
  ready: 준비됐습니다
  menu: 메뉴
result:
  assisted: "{result} (도움 받음)"
  won: 이겼습니다!
  lost: 컴퓨터가 이겼습니다
  winner: "{name:이/가} 이겼습니다!"
  draw: 비겼습니다
replay: 다시 보는 중입니다. 직접 하려면 이어받으세요.
