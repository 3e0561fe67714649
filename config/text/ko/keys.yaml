window:
  title: 공통
  back: 뒤로, 메뉴
  help: 게임 방법
  full_screen: 전체 화면
  settings: 설정
  mute: 소리 켜기·끄기
  menu: 메뉴
  actions: 모든 동작
menu:
  title: 메뉴
  left: 왼쪽
  right: 오른쪽
  up: 위
  down: 아래
  next: 다음 버튼
  previous: 이전 버튼
  press: 버튼 누르기
defense:
  title: 디펜스
  draw: 유닛 뽑기
  combine: 조합하기
  merge: 유닛 합치기
  book: 조합 도감
  almanac: 백과사전
  close_hint: 힌트 닫기
  waves: 웨이브 목록
  relics: 유물 목록
  token: 선택권 쓰기
  call: 웨이브 부르기
  odds: 확률 강화
  physical: 물리 강화
  magic: 마법 강화
  repair: 성벽 수리
  target: 공격 대상 바꾸기
  lock: 잠금·해제
  sell: 유닛 팔기
  unsell: 판매 취소
  cast_1: 능력 1 쓰기
  cast_2: 능력 2 쓰기
  cast_3: 능력 3 쓰기
  cast_4: 능력 4 쓰기
  more_casts: 다른 능력 보기
  pause: 일시 정지
  speed_1: 1배속
  speed_2: 2배속
  speed_4: 4배속
  speed_8: 8배속
  faster: 다음 속도
  palette: 연습장 팔레트
  pause_log: 기록 멈추기
  overlay: 길과 사거리 보기
  zoom_in: 확대
  zoom_out: 축소
  whole_map: 지도 전체 보기
  look_left: 왼쪽 보기
  look_right: 오른쪽 보기
  look_up: 위쪽 보기
  look_down: 아래쪽 보기
replay:
  title: 다시 보기
  pause: 일시 정지
  back: 뒤로 감기
  forward: 앞으로 감기
  speed: 속도 바꾸기
  overview: 디펜스 웨이브
  review: 보드게임 복기
  take_over: 여기서부터 직접 하기
review:
  title: 복기
  left: 이전 수
  right: 다음 수
  up: 이전 실수
  down: 다음 실수
  first: 첫 수
  last: 마지막 장면
  try: 다시 두기
  line: 최선 수순
  answers: 정답 표시 켜고 끄기
  play_on: 이어 두기
othello:
  title: 오델로
  left: 커서 왼쪽
  right: 커서 오른쪽
  up: 커서 위
  down: 커서 아래
  place: 돌 놓기
  undo: 무르기
  redo: 되살리기
  hint: 힌트
  restart: 다시 시작
  coach: 코치 켜고 끄기
  review: 복기
  copy: 기보 복사
  paste: 기보 붙여넣기
  export: PGN으로 저장·복사
  open: 기보 파일 열기
"2048":
  title: "2048"
  left: 왼쪽으로 밀기
  right: 오른쪽으로 밀기
  up: 위로 밀기
  down: 아래로 밀기
  continue: 이긴 뒤 계속하기
  coach: 코치
  top_ten: 상위 10개 기록
  auto: 자동 진행
  undo: 무르기
  redo: 되살리기
  hint: 힌트
  restart: 다시 시작
  review: 복기
blackwhite:
  title: 흑과 백 2
  submit: 포인트 걸기
  erase: 한 자리 지우기
  up: 1 더 걸기
  down: 1 덜 걸기
  right: 10 더 걸기
  left: 10 덜 걸기
  peek: 보기·가리기
  coach: 코치
  hint: 힌트
  restart: 다시 시작
  review: 복기
puzzle:
  title: 퍼즐
  left: 왼쪽
  right: 오른쪽
  up: 위
  down: 아래
  place: 놓기, 계속
  earlier: 이전 수
  later: 다음 수
  hint: 힌트
  solution: 정답 보기
  restart: 처음부터
  skip: 다음 퍼즐
  list: 퍼즐 목록
rpg:
  title: RPG
  up: 위
  down: 아래
  left: 왼쪽
  right: 오른쪽
  confirm: 확인, 말 걸기
  skip: 대화 건너뛰기
  bag: 일행과 봇짐
  guard: 막기
  flee: 도망
  log: 퀘스트, 전투 기록
  speed: 애니메이션 속도
  target_1: 1번 대상, 대답
  target_2: 2번 대상, 대답
  target_3: 3번 대상, 대답
  target_4: 4번 대상, 대답
  target_5: 5번 대상, 대답
  marks: 벽과 오브젝트 보기
