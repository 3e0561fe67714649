name: "2048"
pitch: 타일을 밀어 같은 수끼리 합치고 2048을 만드세요.

refusal:
  nothing_moves: 그쪽으로는 움직일 타일이 없습니다.
  continue_first: 이겼습니다. 더 하려면 계속하기를 누르세요.
  nothing_to_continue: 계속하기는 이긴 뒤에만 필요합니다.

setup:
  board: 판 크기
  note: "{target} 타일을 만들면 이깁니다."
  best: "최고 점수: {best:,}"
title: "2048  ·  {board}"
score: 점수
best: 최고 점수
largest: 가장 큰 타일
goal: 목표
assisted: 도움을 받아 기록에 남지 않습니다
assisted_tip: 힌트, 코치, 자동 진행을 쓴 판은 최고 점수에 오르지 않습니다.
coach:
  ask: 이 판에서 도움을 받을까요?
  cost: 그러면 이제부터 얻는 점수는 최고 점수에 오르지 않습니다.
  explanation: 힌트, 코치, 자동 진행을 쓰면 도움받은 판이 되며, 무르기로도 되돌릴 수 없습니다. 이미 세운 최고 점수는 그대로 남습니다.
  agree: 도움 받기
switch:
  coach: 코치
  coach_tip: 방향마다 평가하고, 방금 둔 수가 어땠는지 알려 줍니다.
  auto: 자동
  auto_tip: 키를 누르거나 클릭할 때까지 컴퓨터가 대신 합니다.
words:
  idle: 방향키를 누르거나 판 위를 끌어서 미세요.
  coaching: 화살표가 방향마다 얼마나 좋은지 보여 줍니다. 밀어 보세요.
  playing: 컴퓨터가 하고 있습니다. 아무 키나 누르거나 클릭하면 멈춥니다.
way: {left: 왼쪽, right: 오른쪽, up: 위쪽, down: 아래쪽}
review:
  played: "방금 민 방향: {way}"
  only: 다른 수가 없었습니다.
  masters: 달인이 보기에도 가장 좋은 수입니다.
  close: "달인은 {way:을/를} 고르지만, 뚜렷한 차이는 없습니다."
  costs: "{way:이/가} 더 나았습니다. 앞으로 얻을 점수의 약 {percent}% 차이입니다."
  safe: 안전
  as_safe: "달인은 {way:을/를} 고릅니다. {moves}수 앞까지는 이 수도 그만큼 안전합니다."
  riskier: "{moves}수 안에 막힐 확률이 {own}%입니다. {way:은/는} {least}%입니다."
  graph: "잘하는 사람이 {moves}수를 더 버틸 확률"
  unknown_tile: "새 타일이 ? 칸 어디에 나올지 모르므로 수순은 여기까지입니다."
top:
  button: 상위 10개 기록
  title: "상위 10개 기록  ·  {board}"
  day: 날짜
  earlier: 예전 최고 점수
  no_undo: 무르기 없음
  best_no_undo: "무르기 없는 최고 점수: {best:,}"
  place: "내 기록 {place}위입니다! {moves}"
result:
  won: "{target:을/를} 만들었습니다!"
  stuck: 더 움직일 수 없습니다
  moves: "{moves:,}번 움직였습니다."
  record: "최고 기록입니다! {moves:,}번 움직였습니다."

puzzle:
  title: 위기 탈출
  goal: "{moves}수 안에 빈칸을 {free}개 만드세요."
  free: 빈칸
  moves_left: 남은 수
  begin: 어떤 타일이 나와도 통하는 첫 수는 하나뿐입니다. 컴퓨터는 가장 곤란한 타일을 놓습니다.
  go_on: 아직 목표를 확실히 이룰 수 있습니다. 다음 수를 찾으세요.
  spoiled: "빨간 테두리의 {tile} 타일 때문에, 남은 수로는 빈칸 {goal}개를 장담할 수 없습니다."
  stuck: "빨간 테두리의 {tile} 타일 때문에 더 움직일 수 없어, 빈칸 {goal}개를 만들지 못합니다."
  short: "마지막 수였습니다. 빈칸이 {free}개인데 {goal}개가 필요합니다."
  won: "빈칸 {free}개를 만들어 탈출했습니다."
  shown: "이 수순이면 가장 곤란한 타일이 나와도 빈칸이 {free}개 생깁니다."
  help:
    goal_title: 빈칸 만들기
    goal: 수를 다 쓰기 전에 목표만큼 빈칸을 만드세요. 빈칸은 새 타일이 나오기 전에 셉니다. 타일(2나 4)은 컴퓨터가 고르므로 운은 작용하지 않습니다.
help:
  slide_title: 한꺼번에 밀기
  slide: 한 번 밀면 모든 타일이 끝까지 미끄러집니다. 방향키나 W, A, S, D를 누르거나 판 위를 끄세요.
  merge_title: 같은 수 합치기
  merge: 같은 타일 둘이 만나면 두 배짜리 하나가 되고, 그만큼 점수가 오릅니다. 한 번 밀 때 타일은 한 번만 합쳐집니다.
  spawn_title: 새 타일
  spawn: "판이 바뀔 때마다 빈칸에 타일이 하나 생깁니다. 나올 확률: {spawns}"
  win_title: "{target} 만들기"
  win: "{board} 판에서는 {target} 타일을 만들면 이깁니다. 이긴 뒤에도 계속할 수 있고, 상위 10개 기록은 판마다 따로 남습니다."
  end_title: 판이 차면 끝
  end: 움직일 타일이 없으면 끝납니다. 가장 큰 타일을 구석에 두고 그 옆으로 큰 순서대로 늘어놓으세요.
  help_title: 무르기와 도움
  help: 얼마든지 무를 수 있지만, 같은 방향으로 밀면 언제나 같은 타일이 나옵니다. 힌트, 코치, 자동 진행을 쓴 판은 최고 점수에 오르지 않습니다.
