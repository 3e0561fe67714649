title: Madang
key: "단축키: {key}"
help_title: "{game} 게임 방법"
muted: 소리 끔
unmuted: 소리 켬
back: 뒤로
launcher:
  start: 시작
  help: 게임 방법
  continue: 이어 하기
  replays: 다시 보기
  no_record: 아직 기록 없음
  quit: 종료
record:
  stars: "모은 별 {stars}개"
  story: 이야기 완결
  level: "레벨 {level} 달성"
  score: "최고 점수 {score:,}"
  played: "지금까지 {games}판"
  puzzles: "푼 퍼즐 {count}개"
  beat_level: "{level} 상대로 승리"
  beat_rated: "레이팅 {rating} 상대로 승리"
  beat:
    easy: 쉬움 상대로 승리
    normal: 보통 상대로 승리
    hard: 어려움 상대로 승리
    master: 달인 상대로 승리
page: "{page} / {pages}쪽"
reloaded: "다시 불러왔습니다: {files}"
reloaded_data: "다시 불러왔습니다: {files}. 이 게임은 기록에 남지 않습니다."
reload_failed: "불러오지 못해 이전 데이터를 그대로 씁니다.\n{problem}"
reload_later: "지금은 적용할 수 없습니다 ({problem}). 새 게임부터 적용됩니다."
