name: 오델로 (리버시)
pitch: 상대의 돌을 가두어 뒤집고, 판을 더 많이 차지하세요.

refusal:
  not_a_square: "'{word}' 칸은 없습니다. f5처럼 a1부터 h8 사이로 적으세요."
  taken: "{square}에는 이미 돌이 있습니다."
  flips_nothing: "{square}에 놓으면 뒤집히는 돌이 없습니다."
  opening: "오프닝의 다음 수는 {square}입니다."
  no_moves: "읽을 수가 하나도 없습니다. 기보는 f5d6c3처럼 적습니다."
transcript:
  not_a_square: "기보의 {number}번째 수({move})는 a1부터 h8 사이의 칸이 아닙니다."
  taken: "기보의 {number}번째 수({move})는 이미 돌이 있는 칸입니다."
  flips_nothing: "기보의 {number}번째 수({move})로는 뒤집히는 돌이 없습니다."
  over: "기보의 {number}번째 수({move})는 게임이 끝난 뒤의 수입니다."
  needless_pass: "기보의 {number}번째 수({move})는 둘 곳이 있는데도 차례를 넘깁니다."
  out_of_turn: "기보의 {number}번째 수({move})는 차례가 아닌 쪽이 둔 수입니다."
  mirrored: "기보의 첫 수({move})는 흑이 d4와 e5에 놓인 좌우 반대 배치에만 맞습니다. 수 앞에 그 배치를 적으세요."
  edited: "{number}번째 수 뒤에 판을 고친 기보입니다. 고친 부분을 지우거나 그 배치에서 시작하세요."
  foreign: "오델로가 아니라 {game} 기보입니다."
  size: "판 크기가 {field}입니다. 마당에서는 8 × 8만 둘 수 있습니다."
  squares: "판이 {count}칸입니다. 오델로 판은 64칸입니다."
  no_side: 누구 차례인지 적혀 있지 않습니다. 판 뒤에 X나 O를 적으세요.
  bad_board: "'{board}' 부분은 8 × 8 오델로 판이 아닙니다."
  unclosed: "'{mark}' 기호가 닫히지 않았거나 그 안이 손상되었습니다. 고치거나 기보를 다시 받으세요."
  unreadable: "'{text}' 부분을 읽을 수 없습니다. 고치거나 기보를 다시 받으세요."
  cut_short: 기보가 닫는 괄호 없이 중간에 끊겼습니다. 다시 받으세요.
  games_missing: "파일이 {count}판 가운데 {number}번째 판에서 끊겼습니다. 다시 받으세요."
  not_wthor: WTHOR 기보 파일이 아니거나 손상되었습니다.
  not_text: 기보 파일이 아닙니다. PGN, GGF, SGF, WTB나 텍스트 파일을 고르세요.
  several: "기보가 {count}판 들어 있습니다. 'open 1 FILE'처럼 번호를 적으세요."
  no_such_game: "{number}번째 판은 없습니다. 1부터 {count} 사이에서 고르세요."
at:
  line: "{line}번째 줄: {cause}"
  file: "{file}:{line}: {cause}"
  game: "{file}, {number}번째 판: {cause}"
  whole_file: "{file}: {cause}"

setup:
  two_players: 플레이어 1이 흑을 잡고 먼저 둡니다.
  side: 컴퓨터와 둘 때 내 돌
  first: 내가 먼저 둡니다.
  second: 컴퓨터가 먼저 둡니다.
opening:
  title: 오프닝
  usual: 기본
  usual_note: 돌 네 개에서 시작합니다.
  caption: "오프닝: {name}"
  playing: 오프닝 진행 중…
rating:
  title: 내 레이팅
  provisional: 내 레이팅 (임시)
  none: 아직 없음
  even: "맞수: {level} ({rating})"
  next: "다음: {level}"
  unrated: 이 판은 레이팅에 반영되지 않습니다.
  took_back: 수를 물렀으므로 레이팅이 오르지 않습니다.
  helped: 도움을 받았으므로 레이팅이 오르지 않습니다.
  tip: 컴퓨터와 둔 판이 레이팅에 반영됩니다. 도움을 받거나 수를 무르면 오르지는 않고, 20수 뒤에 포기하면 패배로 칩니다. 과녁은 맞수를, 별은 이겨 본 상대를 뜻합니다.
assisted: "도움 받음: 이겨도 기록되지 않습니다"
turn: "{name:이/가} 둘 차례"
passed: "{name:은/는} 둘 곳이 없어 차례를 넘깁니다."
moves: 기보
copy: 복사
paste: 붙여넣기
export: PGN
open: 열기
open_title: 기보 열기
choose_game: "{count:,}판 가운데 하나를 고르세요"
versus: "{black} – {white}"
imported: 가져온 기보
exported: "PGN을 클립보드에 복사하고 파일로 저장했습니다: {path}"
copied: 기보를 클립보드에 복사했습니다.
nothing_to_copy: 아직 복사할 기보가 없습니다.
result:
  full: 판이 가득 찼습니다.
  stuck: 양쪽 모두 둘 곳이 없습니다.

exact: 확정
estimated: 예상
coach:
  button: 코치
  tip: 둘 수 있는 곳마다 몇 개 차이로 이기거나 질지 보여 줍니다.
  working: 코치가 수를 읽는 중…
  values: "끝났을 때의 돌 차이 ({basis})"
  ask: 이 판에서 도움을 받을까요?
  cost: 이 판은 전적에 들어가지 않고, 레이팅은 내려갈 수만 있습니다.
  explanation: 대국 중에 힌트, 코치, 복기를 쓰면 도움받은 판이 되며, 무르기로도 되돌릴 수 없습니다. 판이 끝난 뒤에 하는 복기는 전적에 영향을 주지 않습니다.
  agree: 도움 받기
review:
  graph: 어느 쪽이 몇 개 앞서는지
  go_there: 이 수부터 복기합니다.
  end: "최종 결과 {black} 대 {white}"
  so_far: "현재 {black} 대 {white}"
  verdict:
    forced: "유일한 수입니다: {value} ({basis})"
    best: "최선의 수입니다: {value} ({basis})"
    worse: "이 수는 {value}, {better}에 두면 {best} ({basis})"

puzzle:
  title: 오델로 퍼즐
  goal: "{side:이/가} 두어서 이기세요."
  begin: "이기는 수는 하나뿐입니다. 그 수를 찾고, 최선으로 버티는 {rival:을/를} 끝까지 이기세요."
  lesson: "{side:을/를} 잡았습니다. 왼쪽 설명을 읽고 수를 찾으세요."
  go_on: 아직 이기고 있습니다. 다음 수를 찾으세요.
  passed: "아직 이기고 있고, {rival:은/는} 둘 곳이 없습니다. 한 번 더 두세요."
  loses: "{move}에 두면 집니다. 서로 최선으로 두면 {rival:이/가} {theirs} 대 {own}의 점수로 이깁니다."
  draws: "{move}에 두면 비깁니다. 서로 최선으로 두면 {own}개씩 남습니다."
  won: "{side:이/가} {own} 대 {theirs}의 점수로 이겼습니다."
  shown: "정답은 {move}입니다. 서로 최선으로 두면 {side:이/가} {own}개, 상대가 {theirs}개입니다."
  help:
    goal_title: 이기는 수 찾기
    goal: 퍼즐에서 이기는 수는 하나뿐이고, 비기면 실패입니다. 컴퓨터는 완벽하게 막습니다. 첫 수 뒤로는 이기는 수라면 무엇이든 정답입니다.
help:
  trap_title: 줄지어 가두기
  trap: 흑이 먼저 둡니다. 가로, 세로, 대각선으로 내 돌 사이에 상대의 돌이 줄지어 끼도록 놓으세요.
  flip_title: 뒤집기
  flip: 갇힌 돌은 여덟 방향 모두 한꺼번에 내 색으로 바뀝니다. 하나라도 뒤집는 곳에만 둘 수 있습니다.
  pass_title: 둘 곳이 없으면
  pass: 뒤집을 돌이 없는 쪽은 저절로 차례를 넘깁니다. 일부러 넘길 수는 없습니다.
  end_title: 돌이 많으면 승리
  end: 양쪽 모두 둘 곳이 없으면 판이 차지 않아도 끝납니다. 수가 같으면 비깁니다. 귀퉁이의 돌은 뒤집히지 않으니 꼭 노리세요.
  marks_title: 판 읽기
  marks: 흐린 점은 둘 수 있는 곳, 빨간 점은 마지막 수입니다. 칸을 가리키면 뒤집힐 돌이 보입니다. 무르면 내 차례로 돌아갑니다.
  study_title: 배우고 나누기
  study: 코치는 수마다 가치를 보여 주고, 복기는 큰 실수를 찾아 줍니다. 복사하면 f5d6c3 같은 기보가 클립보드에 담기고, 다른 곳의 기보는 붙여넣거나 열 수 있습니다.
