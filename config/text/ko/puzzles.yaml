title: "퍼즐 {id}"
named: "{title}"
step: "{steps}단계 중 {step}단계"
all: 퍼즐 목록
tally: "{total}개 중 {solved}개 해결, 한 번에 푼 것 {first}개"
all_solved: 이 목록은 모두 풀었습니다. 다시 풀려면 하나를 고르세요.
none: 이 목록은 비어 있습니다.
no_line: 틀렸을 때나 끝났을 때 수순을 넘겨 볼 수 있습니다.
line_ends: 그쪽으로는 수가 더 없습니다.
no_solution: 강좌에서는 힌트가 정답을 알려 줍니다.
open:
  puzzles: 퍼즐
  lessons: 강좌
caption:
  puzzle: "{title}"
  lesson: "강좌: {title}"
standing:
  unfinished: 푸는 중
  won: 해결
  lost: 정답을 봄
grade:
  grade_1: 입문
  grade_2: 초급
  grade_3: 중급
  grade_4: 고급
  grade_5: 최고급
mark:
  new: 아직 풀어 보지 않았습니다.
  tried: 도전했지만 아직 못 풀었습니다.
  solved: 풀었습니다.
  first_try: 한 번에 풀었습니다.
daily:
  title: 오늘의 퍼즐
  play: 풀어 보기
  again: 다시 풀기
  streak: "{streak}일 연속 (최고 {best}일)"
button:
  hint: 힌트
  solution: 정답
  restart: 처음부터
  skip: 건너뛰기
  list: 목록
  menu: 메뉴
  earlier: 이전 수
  later: 다음 수
  retry: 다시 해 보기
  next_step: 다음 단계
  next_puzzle: 다음 퍼즐
  next_lesson: 다음 강좌
verdict:
  right: 맞았습니다!
  wrong: 틀렸습니다
  done_puzzle: 풀었습니다!
  done_lesson: 강좌 완료!
  solution: 정답 수순
first:
  retry: 먼저 '다시 해 보기'를 누르세요.
  next: 먼저 '다음 단계'를 누르세요.
refusal:
  retry_first: 틀린 수입니다. retry로 무르세요.
  next_first: 이 단계는 끝났습니다. next로 넘어가세요.
  move_first: 먼저 한 수를 두세요.
  ordinary: 퍼즐이나 강좌가 아닌 보통 게임에서만 할 수 있습니다.
help:
  verdict_title: 다시 해 보기
  verdict: 한 수마다 바로 판정합니다. 틀리면 판에서 이유를 보여 주고, 그 수를 무를 수 있습니다. '이전 수'와 '다음 수'로 수순을 넘겨 보세요.
  progress_title: 별 모으기
  progress: 틀리지 않고 힌트 없이 풀면 별을 받습니다. 정답을 보면 푼 것으로 치지 않습니다. 오늘의 퍼즐은 누구에게나 같고, UTC 자정에 바뀝니다.
