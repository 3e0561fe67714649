name: 연습장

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
  "false": "'if' 불충족: {part}"
  false_with: "'if' 불충족: {part}, 값은 {values}"

outcome:
  fired: 발동
  nobody: 적용할 대상 없음
  if: "'if' 불충족"
  nth: "'nth'까지 {detail:g}번 남음"
  chance: "확률 {detail:.3g}에서 빗나감"
  once: 이미 한 번 발동함
  cooldown: "재사용까지 {detail:g}초 남음"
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
