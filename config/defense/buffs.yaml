# What units and enemies have for a time. docs/abilities.md explains the language.
# `strength` is a number that the giver sets. A weaker buff never replaces a stronger one.

slowed:
  name: {en: Slowed, ko: 둔화}
  icon: sprites/icons/slow.png
  tint: "#c3e4ff"
  modifiers: [{stat: speed, times: 1 - strength}]

burning:
  name: {en: Burning, ko: 화상}
  icon: sprites/icons/burn.png
  rules:
    - when: timer
      every: 0.5
      clock: battle
      phase: after_attacks
      do: [{damage: {amount: strength * 10 / 20, type: magic}}]   # 10 of a second's 20 ticks

armour_broken:
  name: {en: Broken armour, ko: 부서진 갑옷}
  icon: sprites/icons/broken.png
  modifiers: [{stat: armour, plus: -strength}]

stunned:
  name: {en: Stunned, ko: 기절}
  icon: sprites/icons/stun.png
  modifiers: [{stat: stunned, plus: 1}]
  rules:
    # It is then immune for as long again, so that no enemy can be held for ever.
    - when: expire
      do: [{buff: {id: stun_immunity, seconds: duration}}]

stun_immunity:
  name: {en: Immune to stuns, ko: 기절 면역}
  quiet: true

wanted:
  name: {en: Wanted, ko: 현상 수배}
  quiet: true
  modifiers: [{stat: bounty, plus: strength}]

hardened:
  name: {en: Hardened, ko: 경화}
  quiet: true
  modifiers: [{stat: armour, base: strength}]

shifted:
  name: {en: Shifted, ko: 태세 전환}
  quiet: true
  modifiers:
    - {stat: armour, base: 0}
    - {stat: ward, base: strength}

charmed:
  name: {en: Charmed, ko: 홀림}
  icon: sprites/icons/charm.png
  tint: "#ffaad2"
  modifiers: [{stat: stunned, plus: 1}]
  rules:
    - when: move
      do: [{unbuff: {id: charmed}}]

diving:
  name: {en: Diving, ko: 잠수}
  quiet: true
  modifiers:
    - {stat: hidden, plus: 1}
    - {stat: speed, times: strength}
  rules:
    - when: spawn
      do: [&splash {show: {picture: sprites/effects/splash.png, sound: sounds/dive.wav}}]
    - when: expire
      do: [*splash]
    - when: arrive
      do: [{unbuff: {id: diving}}, *splash]
