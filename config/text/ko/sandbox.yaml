name: 연습장
about: 어떤 유닛, 적, 버프든 공짜로 놓고 규칙이 발동하는 까닭을 살펴봅니다. 성적은 남지 않습니다.

panel:
  place: 놓기…
  place_tip: 유닛, 적, 버프나 도구를 고릅니다.
  pause: 기록을 멈춥니다. 전투는 계속됩니다.
  filter: 선택한 유닛의 규칙만 봅니다.
  clear: 기록을 지웁니다.
  empty: 유닛과 적을 놓아 보세요. 어떤 규칙이 발동했는지, 나머지는 왜 발동하지 않았는지 여기에 나옵니다.
  entry_tip: "{row}. 누르면 이 보유자만 보고, 다시 누르면 모두 봅니다."
  outside: 연습장에서만 쓸 수 있습니다.

palette:
  title: 무엇이든 공짜로 놓기
  units: 유닛
  enemies: 적
  buffs: 버프

option:
  count: "한 번에 {value}마리"
  seconds: "{value}초 동안"
  strength: "세기 {value}"
  on_player: 플레이어에게
option_off:
  seconds: 계속 유지
  on_player: 전장의 대상에게
option_tip:
  count: 한 번 누를 때 놓는 적의 수입니다.
  seconds: 버프가 이어지는 시간입니다. 다시 놓으면 중첩이 하나 늘어납니다.
  strength: 버프의 수식이 strength로 읽는 값입니다.
  on_player: 버프를 직접 고른 유닛이나 적에게 줄지, 플레이어에게 줄지 정합니다.

aim:
  place: "{name} 놓기"

tool:
  gold: "+{gold:,}골드"
  hurt: "체력 {share:.0%} 깎기"
  remove: 하나 치우기
  clear_cooldowns: 대기 시간 초기화
  clear_buffs: 버프 지우기
  clear_enemies: 적 치우기
  clear_all: 모두 치우기

log:
  player: 플레이어
  unit: "{name} ({slot}번 자리)"
  enemy: "{name} #{serial}"
  time: "{seconds:.2f}초"
  repeated: "{seconds:.2f}초 ×{times}"
  rule: "{name} 규칙 {number} ({trigger})"
  modifier: "{name} 보정 ({trigger})"
  line: "{time} · {holder} · {rule}: {outcome}"
  line_with_target: "{time} · {holder} → {target} · {rule}: {outcome}"
  "false": "{outcome}: {part}"
  false_with: "{outcome}: {part}, 값은 {values}"

outcome:
  fired: 발동
  nobody: 적용할 대상 없음
  if: "'if' 불충족"
  action_if: "동작의 'if' 불충족"
  nth: "'nth'까지 {detail:g}번 남음"
  chance: "확률 {detail:.3g}에서 빗나감"
  once: 이미 한 번 발동함
  cooldown: "재사용까지 {detail:g}초 남음"
  below: "체력이 {detail:.0%} 이하가 되기를 기다림"
  depth: 규칙이 너무 여러 번 이어져 중단됨
  work: 한 틱에 한 일이 너무 많아 중단됨
  crowd: 전장이 너무 붐벼 중단됨

refusal:
  outside: "'{word}' 명령은 연습장에서만 됩니다. --sandbox 옵션으로 시작하세요."
  number: "{name} 값으로 '{word}' 대신 {low}부터 {high}까지의 수를 적으세요."
  whole: "{name} 값으로 '{word}' 대신 {low}부터 {high}까지의 정수를 적으세요."
  slot_taken: "{slot}번 자리는 차 있습니다. 그 유닛을 치우거나 다른 자리를 고르세요."
  no_enemies: 전장에 적이 없습니다.
  no_such_enemy: "번호가 '{word}'인 적은 없습니다. 전장에 있는 적의 번호: {serials}"
  crowd: "전장에는 적을 {most:,}마리까지만 둘 수 있습니다."
