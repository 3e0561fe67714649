button: 복기
tip: 형세 그래프와 정확도를 보고, 실수한 수를 다시 둬 봅니다.
refusal:
  nothing: 아직 복기할 수가 없습니다.
  other_rules: 다른 규칙으로 둔 게임이라 복기할 수 없습니다.
  no_decision: 여기서는 고를 것이 없습니다.
  choose: 먼저 수를 하나 고르세요.
  no_such_move: "{number}번째 수는 없습니다. 1부터 {count} 사이에서 고르세요."
title: 복기
working: "분석하는 중… {percent}%"
played: "{number}수 · {name}: {move}"
played_alone: "{number}수: {move}"
listed: "{number}) {move}"  # "2. 30점" would read as a decimal
how: 실수를 고르거나, 그래프나 기보를 누르거나, 방향키로 넘겨 보세요.
count: "모두 {moves:,}수"
forced: 다른 수가 없었습니다.
invitation: 더 좋은 수가 있었습니다. 찾아볼까요?
accuracy: 정확도
accuracy_tip: 최선의 수에 얼마나 가깝게 두었는지 나타냅니다. 외길 수는 세지 않습니다.
better: "추천 {move}"
flawless: 눈에 띄는 실수 없음
answers: {text: 정답 표시, tip: "더 좋은 수를 숨기지 않고 모두 보여 줍니다."}
try: {text: 다시 두기, tip: "정답을 가린 채 더 좋은 수를 찾아봅니다."}
best_line: {text: 최선 수순, tip: "최선의 수와 그 뒤의 진행을 보여 줍니다."}
give_up: {text: 정답 보기, tip: "그만 찾고 최선의 수를 봅니다."}
stop: {text: 그만하기, tip: "정답을 가린 채 실전 수순으로 돌아갑니다."}
done: {text: 닫기, tip: 실전 수순으로 돌아갑니다.}
play_on: {text: 이어 두기, tip: "지금 보이는 판에서 연습합니다. 기록에 남지 않고, 원래 게임은 그대로 보관됩니다."}
retry:
  better: "{move}보다 좋은 수를 찾으세요"
  other: "{move}만큼 좋은 수를 찾으세요"
  how: 직접 두어 보세요. 최선에 버금가는 수라면 모두 정답입니다.
  same: 실전에서 둔 수입니다. 다른 수를 찾아보세요.
  closer: 실전보다는 낫지만, 더 좋은 수가 있습니다.
  no_better: 실전보다 나을 것이 없습니다. 다른 수를 찾아보세요.
  found: 정답입니다!
line:
  title: "최선 수순의 첫 수: {move}"
  end: 수순은 여기까지입니다. 더 보려면 이어 두세요.
  only_shown: 여기서 직접 두려면 이어 두기를 고르세요.
left: {none: 첫 수입니다.}
right: {none: 다음 수가 없습니다.}
up: {text: 이전 실수, none: 목록에 이전 실수가 없습니다.}
down: {text: 다음 실수, none: 목록에 다음 실수가 없습니다.}
page: {earlier: 앞쪽 수, later: 뒤쪽 수, none: 목록의 끝입니다.}
help:
  read_title: 흐름 읽기
  read: 그래프는 게임의 흐름이고, 점은 승부를 가른 실수입니다. 기보의 ?!는 의문수, ?는 실수입니다. 그래프나 기보를 누르면 그 장면으로 갑니다.
  retry_title: 다시 두기
  retry: 더 좋은 수는 직접 찾거나 보여 달라고 할 때까지 가려져 있습니다. 평소 조작대로 두어 보세요. 최선에 버금가면 정답이고, 이어서 최선 수순을 한 수씩 볼 수 있습니다.
  practise_title: 이어 두기
  practise: 지금 보이는 판에서 연습 게임을 시작합니다. 기록에 남지 않고 따로 저장되므로, 복기하던 게임은 그대로 남습니다.
