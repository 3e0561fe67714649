old_arin:
  name: {en: Arin, ko: 아린}
  sprite: sprites/rpg/heroes/hero.png
  hp: 60
  attack: 14
  magic: 4
  defence: 2
  affinity: {}
  immune: []
  mp: 12
  growth: {hp: 9.0, mp: 2.0, attack: 2.0, magic: 1.0, defence: 0.5}
  skills: {attack: 1, guard: 1, ember_edge: 1, nettle_dart: 2, whirlwind: 3, needle_thrust: 4, daybreak: 8}
  walk: {down: sprites/rpg/heroes/hero_down.png, up: sprites/rpg/heroes/hero_up.png, side: sprites/rpg/heroes/hero_side.png}
