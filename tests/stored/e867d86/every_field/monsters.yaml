old_shadow_king:
  name: {en: Shadow King, ko: 그림자 임금}
  sprite: sprites/rpg/monsters/shadow_king.png
  hp: 1750
  attack: 74
  magic: 62
  defence: 10
  affinity: {light: 1.25, ice: 0.75}
  immune: []
  text: {en: 'When he is cornered, the eclipse comes without warning.', ko: 궁지에 몰리면 예고 없이 일식을 일으킨다.}
  size: 2.0
  moves:
  - {skill: attack, weight: 2}
  - {skill: sweep, weight: 2}
  - {skill: leech, weight: 2}
  - {skill: roar, weight: 1}
  - {skill: wind_up, weight: 3, then: eclipse}
  - {skill: eclipse, weight: 1, below: 0.3}
  xp: 0
  gold: 0
