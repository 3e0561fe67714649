rows: |
  ###########################
  #########.HHHHHHH.#########
  #########.HHHHHHH.#########
  #########o..===..o#########
  #########.,.===.,.#########
  #########o..===..o#########
  #############=#############
  ##..,.###..,.=.,..###.,..##
  ##.o..###o...=...o###..o.##
  ##......===========......##
  ##.,.=###....=....###=.,.##
  #####=###~~~~~~~~~###=#####
  ##...=..#~~~~~~~~~#..=...##
  ##.o.=.,####~~~####,.=.o.##
  ##...=================...##
  ##.,....#####=#####....,.##
  ###########o.=.o###########
  #########..,.=.,..#########
  #########o...=...o#########
  #############=#############
objects:
  - {type: start, name: gate, at: [13, 18]}
  - {type: door, name: gate, at: [13, 19], properties: {area: peak, start: north}}
  - {type: shop, name: pedlar, at: [10, 17], properties: {shop: palace_shop}}
  - {type: encounter, name: gate, at: [13, 15], properties: {encounter: gate_watch}}
  - {type: encounter, name: kennels, at: [9, 14], properties: {encounter: kennels}}
  - {type: chest, name: kennels, at: [2, 15], properties: {item: tea, count: 2}}
  - {type: encounter, name: shrine, at: [17, 14], properties: {encounter: dark_shrine}}
  - {type: chest, name: shrine, at: [24, 15], properties: {item: ginseng}}
  - {type: chest, name: west tower, at: [2, 7], properties: {item: revive}}
  - {type: chest, name: east tower, at: [24, 7], properties: {item: sun_charm}}
  - {type: inn, name: ember, at: [10, 7], properties: {inn: palace_camp}}
  - {type: npc, name: magpie, at: [16, 7], properties: {dialogue: magpie_palace}}
  - {type: encounter, name: guard, at: [13, 6], properties: {encounter: royal_guard}}
  - {type: encounter, name: king, at: [13, 4], properties: {encounter: shadow_king}}
  - {name: kennel, tile: kennel, at: [3, 13]}
  - {name: bowls, tile: snow_bowls, at: [2, 12]}
  - {name: bowls, tile: snow_bowls, at: [3, 12]}
  - {name: bowls, tile: snow_bowls, at: [4, 12]}
  - {name: bowls, tile: snow_bowls, at: [2, 13]}
  - {name: hearth, tile: cold_hearth, at: [9, 3]}
  - {name: the sun, tile: iron_chest, at: [15, 4], properties: {if: not heard('ending')}}
  - {type: npc, name: pup, at: [4, 13], properties: {dialogue: pup_home, if: flag('pup') == 1}}
  - type: trigger
    name: mother
    at: [13, 5]
    properties: {dialogue: pup_mother, once: true, if: flag('pup')}
