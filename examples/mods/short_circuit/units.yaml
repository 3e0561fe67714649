$clear: true

led:
  name: {en: LED, ko: LED}
  job: {en: Fires fast, ko: 빠른 연사}
  tier: part
  damage: 6
  damage_type: magic
  range: 3.2
  cooldown: 0.5
  effect: laser
  sound: pew
  sprite: &sheet                # the others have the same layout, so they merge this in
    file: sprites/parts/led.png
    frame: [32, 40]             # cut as a grid, and counted from 0 in reading order
    clips:
      idle: {frames: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 4], fps: 6}
      attack: {frames: [5, 6, 7], fps: 10, blow: 1}   # it fires after one frame

resistor:
  name: {en: Resistor, ko: 저항}
  job: {en: Slows, ko: 감속}
  tier: part
  damage: 10
  damage_type: physical
  range: 3
  cooldown: 1
  abilities: {slow: {amount: 0.3, seconds: 1.5}}   # one of the game's own
  effect: pulse
  sound: blip
  sprite: {<<: *sheet, file: sprites/parts/resistor.png}

capacitor:
  name: {en: Capacitor, ko: 축전기}
  job: {en: Stores a big shock, ko: 모았다가 한 방}
  tier: part
  damage: 9
  damage_type: physical
  range: 3
  cooldown: 1
  abilities: {discharge: {}}
  effect: pulse
  sound: blip
  sprite: {<<: *sheet, file: sprites/parts/capacitor.png}

coil:
  name: {en: Tesla Coil, ko: 테슬라 코일}
  job: {en: Arcs between bugs, ko: 버그 사이로 번지는 번개}
  tier: module
  damage: 30
  damage_type: magic
  range: 3.2
  cooldown: 1.1
  abilities: {chain: {jumps: 3, radius: 2, share: 0.7}}
  effect: arc
  sound: crackle
  sprite: {<<: *sheet, file: sprites/parts/coil.png}

fan:
  name: {en: Cooling Fan, ko: 냉각 팬}
  job: {en: Blows bugs back, ko: 버그를 뒤로 날림}
  tier: module
  damage: 28
  damage_type: physical
  range: 3
  cooldown: 1.2
  abilities: {splash: {radius: 1.1}, blow_back: {}}
  effect: gust
  sound: whirr
  sprite: {<<: *sheet, file: sprites/parts/fan.png}

battery:
  name: {en: Battery, ko: 건전지}
  job: {en: Powers its neighbours, ko: 이웃에게 전원 공급}
  tier: module
  damage: 34
  damage_type: physical
  range: 3.2
  cooldown: 1
  abilities: {supply: {}}
  effect: pulse
  sound: hum
  sprite: {<<: *sheet, file: sprites/parts/battery.png}

valve:
  name: {en: Vacuum Tube, ko: 진공관}
  job: {en: Warms up as it fires, ko: 쏠수록 달아오름}
  tier: system
  damage: 55
  damage_type: magic
  range: 3.8
  cooldown: 0.8
  abilities: {pierce: {width: 0.7}, warm_up: {}}
  effect: glow
  sound: hum
  sprite: {<<: *sheet, file: sprites/parts/valve.png}

processor:
  name: {en: Processor, ko: 프로세서}
  job: {en: Four targets at once, ko: 네 대상을 동시에 공격}
  tier: system
  damage: 70
  damage_type: physical
  range: 4.2
  cooldown: 0.7
  abilities: {multicore: {}, overclock: {}}
  effect: bit
  sound: bleep
  sprite: {<<: *sheet, file: sprites/parts/processor.png}
