# Where an expedition may fight. A mod adds its own map to the pool with a row here.

barley_road:
  optional: true
  name: {en: Barley Fields, ko: 보리밭}
  map: maps/defense/fields.json
  battles: [1, 2]
  enemies: [imp, rat, wolf, boar, crow, beetle, slime, mushroom, ghost, ogre]
  bosses: [goblin_king, bulgasari]

iron_road:
  optional: true
  name: {en: Iron Pass, ko: 무쇠 고개}
  map: maps/defense/pass.json
  enemies: [imp, skeleton, bat, beetle, boar, wolf, bomber, mushroom, golem, ogre]
  bosses: [bulgasari, goblin_king]
  health: 1.08

bamboo_road:
  optional: true
  name: {en: Fox Grove, ko: 여우 대숲}
  map: maps/defense/grove.json
  enemies: [imp, rat, wolf, crow, ghost, wisp, toad, mushroom, reaper, ogre]
  bosses: [gumiho, goblin_king]

lake_road:
  optional: true
  name: {en: Serpent Lake, ko: 이무기 호수}
  map: maps/defense/lake.json
  enemies: [imp, bat, crow, wolf, slime, toad, wisp, bomber, boar, golem]
  bosses: [imugi, gumiho]
  health: 0.68

marsh_road:
  optional: true
  name: {en: Reed Marsh, ko: 갈대 늪}
  map: maps/defense/reed_marsh.json
  music: music/othello.wav
  battles: [2, 3]
  enemies: [rat, bat, slime, toad, wisp, wolf, ghost, beetle, mushroom, ogre]
  bosses: [imugi, bulgasari]
  health: 0.92

tide_road:
  optional: true
  name: {en: Tide Fork, ko: 갯마을 갈림길}
  map: maps/defense/tide_fork.json
  music: music/rpg.wav
  battles: [1, 2]
  enemies: [imp, rat, crow, skeleton, beetle, boar, slime, ghost, toad, golem]
  bosses: [bulgasari, imugi]
  health: 0.64

dead_road:
  optional: true
  name: {en: Gate of the Dead, ko: 저승문}
  map: maps/defense/underworld.json
  battles: [3]
  enemies: [skeleton, bat, ghost, wisp, wolf, beetle, bomber, reaper, golem, ogre]
  bosses: [yeomra]
  health: 0.6
