rows: |
  ##########################
  ##.,...##....o..##.,..####
  #..HHHH...HHHHH...HHHH..##
  #..HHHH.o.HHHHH...HHHH.o.#
  #o.HHHH...HHHHH...HHHH...#
  #...=.,.....=...o...=..,.#
  #...=.......=.......=....#
  #.o.======================
  #...=.,....===....,......#
  #.,.=..o...=o=..o...HHH..#
  #...=......===......HHH.o#
  #~~~b~~~....=...,........#
  #~~~b~~~~~..=.....,,,,.o.#
  #...=..~~~..=.o...,,,,...#
  #o..,..~~~~....,.......###
  ##########################
objects:
  - {type: start, name: home, at: [12, 7]}
  - {type: start, name: east, at: [24, 7]}
  - {type: door, name: east, at: [25, 7], properties: {area: forest, start: west, needs: last_ember}}
  - {type: npc, name: elder, at: [12, 5], properties: {dialogue: elder}}
  - {type: npc, name: child, at: [9, 8], properties: {dialogue: child}}
  - {type: npc, name: farmer, at: [17, 12], properties: {dialogue: farmer}}
  - {type: npc, name: magpie, at: [23, 6], properties: {dialogue: magpie_town}}
  - {type: inn, name: inn, at: [4, 5], properties: {inn: village_inn}}
  - {type: shop, name: shop, at: [20, 5], properties: {shop: village_shop}}
  - {type: chest, name: across the brook, at: [2, 13], properties: {item: firecracker}}
  - {type: chest, name: behind the inn, at: [2, 1], properties: {gold: 25}}
