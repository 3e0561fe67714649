# A hero gains `growth` at each level. Each skill is listed with the level at which it is learned.
# From the level of each of its `skill_choices`, the player may pick one of the two skills.

# The classic battle

hero:
  name: {en: Hero, ko: 용사}
  sprite: sprites/rpg/heroes/hero.png
  hp: 100
  attack: 10
  magic: 50
  skills:
    attack: 1
    magic: 1

# The campaign

arin:
  name: {en: Arin, ko: 아린}
  sprite: sprites/rpg/heroes/hero.png
  walk:
    down: sprites/rpg/heroes/hero_down.png
    up: sprites/rpg/heroes/hero_up.png
    side: sprites/rpg/heroes/hero_side.png
  hp: 60
  mp: 12
  attack: 14
  magic: 4
  defence: 2
  growth: {hp: 9, mp: 2, attack: 2, magic: 1, defence: 0.5}
  skills:
    attack: 1
    guard: 1
    ember_edge: 1
    nettle_dart: 2
    whirlwind: 3
    needle_thrust: 4
    daybreak: 8
  skill_choices:
    - {level: 5, skills: [arin_find_the_gap, arin_crescent_cut]}
    - {level: 7, skills: [arin_tiger_stance, arin_pinning_cut]}

dori:
  name: {en: Dori, ko: 도리}
  sprite: sprites/rpg/heroes/mudang.png
  walk:
    down: sprites/rpg/heroes/mudang_down.png
    up: sprites/rpg/heroes/mudang_up.png
    side: sprites/rpg/heroes/mudang_side.png
  hp: 48
  mp: 16
  attack: 6
  magic: 11
  defence: 1
  growth: {hp: 7, mp: 3, attack: 1, magic: 2, defence: 0.5}
  skills:
    magic: 1
    attack: 1
    guard: 1
    mend: 1
    frost_charm: 1
    paper_ward: 2
    thunder_drum: 4
    temple_bell: 6
    lantern_song: 7
  skill_choices:
    - {level: 3, skills: [dori_mugwort_smoke, dori_dawn_water]}
    - {level: 8, skills: [dori_straw_rope, dori_spirit_flames]}

bawi:
  name: {en: Bawi, ko: 바위}
  sprite: sprites/rpg/heroes/wrestler.png
  walk:
    down: sprites/rpg/heroes/wrestler_down.png
    up: sprites/rpg/heroes/wrestler_up.png
    side: sprites/rpg/heroes/wrestler_side.png
  hp: 84
  mp: 10
  attack: 12
  magic: 2
  defence: 3
  growth: {hp: 12, mp: 1.5, attack: 2, defence: 0.7}
  skills:
    attack: 1
    guard: 1
    hip_throw: 1
    challenge: 1
    war_cry: 5
    earthshaker: 7
  skill_choices:
    - {level: 4, skills: [bawi_millstone, bawi_second_helping]}
    - {level: 6, skills: [bawi_leg_up, bawi_stone_wall]}
