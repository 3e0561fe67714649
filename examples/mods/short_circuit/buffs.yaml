stored_charge:
  name: {en: Charge, ko: 충전}
  icon: sprites/circuit/icons/charge.png
  max_stacks: 99

warm_glass:
  name: {en: Warm, ko: 달아오름}
  icon: sprites/circuit/icons/heat.png
  max_stacks: 10
  modifiers: [{stat: damage, times: 1.08}]

overclocked:
  name: {en: Overclocked, ko: 오버클럭}
  icon: sprites/circuit/icons/overclock.png
  modifiers: [{stat: attack_speed, times: 2}]

not_responding:
  name: {en: Not responding, ko: 응답 없음}
  icon: sprites/icons/clock.png   # one of the game's own pictures
  tint: "#6f9bff"
  modifiers: [{stat: stunned, plus: 1}]

power_rail:                     # the map gives it to three slots
  name: {en: Power rail, ko: 전원 레일}
  icon: sprites/circuit/icons/power.png
  modifiers: [{stat: damage, times: 1.3}]

memory_leak:                    # it makes an elite
  name: {en: Leaking, ko: 메모리 누수}
  icon: sprites/circuit/icons/leak.png
  modifiers: [{stat: max_health, times: 5}, {stat: bounty, times: 5}]
  rules: [{when: timer, every: 6, do: [{spawn: {enemy: moth}}]}]
