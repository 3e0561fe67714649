# The map that `madang new-mod` gives a designer, written by tools.tiled_project.
rows: |
  #######################
  #######################
  ##....,.........o....##
  ##.o........,........##
  ##.......~~~.......,.##
  ##..,....~~~.........##
  ##...................##
  ##..===================
  ##...................##
  ##......o.....,......##
  ##.,.............o...##
  #######################
objects:
  - {type: start, name: home, at: [4, 7]}
  - {type: npc, name: child, at: [6, 5], properties: {dialogue: child}}
  - {type: inn, name: camp, at: [5, 9], properties: {inn: forest_camp}}
  - {type: shop, name: stall, at: [11, 9], properties: {shop: village_shop}}
  - {type: chest, name: chest, at: [19, 3], properties: {item: ginseng}}
  - {type: encounter, name: toll, at: [16, 7], properties: {encounter: goblin_toll}}
  - {type: door, name: east, at: [22, 7], properties: {area: town, start: home}}
