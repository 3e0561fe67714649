title: "이어 하기: {game}"
none: 저장된 게임이 없습니다.
keep: 그대로 두기
occupied: 하던 게임이 있습니다
full: 이어 하거나, 하나를 그만두어 자리를 비우세요
here: 새 게임을 여기서 하기
resume: 하던 게임 이어 하기
replace: 새 게임으로 바꾸기
always_replace: 시험 플레이는 항상 바꾸기
rated_loss: 레이팅에는 패배로 반영됩니다.
to_replays: 바꾸거나 그만둔 게임은 다시 보기로 옮겨지며, 최근 것만 보관됩니다.
slot:
  code: 공유 코드
  practice: 연습
  tryout: 시험 플레이
  sun: 해 슬롯
  moon: 달 슬롯
  star: 별 슬롯
