rows: |
  ################################
  ###..,.####....,..#~~###..,..###
  ##..o...##..o......~~#..o.....##
  ##,.....##..=======bb======.,..#
  ###.....##,.=...o..~~#.,..=..o.#
  ####.######.=.,..##~~##...=...##
  ##...,.#####=######~~#####=#####
  #..o....##..=..,.##~~###..=..,##
  #,......#...=.o...#~~##.o.=....#
  =============.....#~~##...=..o.#
  #...,...#......,.##~~##,..=....#
  ##....o.##.o....##~~~###..=.,.##
  ###.,..###.....#~~~~~~##..=..###
  ##########.,....bb..~~####=#####
  ###########..o.#~~.,.~~#..=..###
  ############..##~~...~~#.,=.o###
  #################~~~~~~##.=.####
  ##########################=#####
objects:
  - {type: start, name: west, at: [1, 9]}
  - {type: start, name: south, at: [26, 16]}
  - {type: door, name: west, at: [0, 9], properties: {area: town, start: east}}
  - {type: door, name: south, at: [26, 17], properties: {area: mine, start: north}}
  - {type: chest, name: glade, at: [3, 1], properties: {item: rice_cake, count: 2}}
  - {type: encounter, name: toll, at: [8, 9], properties: {encounter: goblin_toll}}
  - {type: encounter, name: thicket, at: [12, 6], properties: {encounter: thorn_thicket}}
  - {type: encounter, name: islet, at: [16, 13], properties: {encounter: hornet_nest}}
  - {type: chest, name: islet, at: [20, 15], properties: {item: jade_charm}}
  - {type: encounter, name: bridge, at: [20, 3], properties: {encounter: viper_bridge}}
  - {type: chest, name: pines, at: [28, 1], properties: {item: tea}}
  - {type: encounter, name: gang, at: [26, 6], properties: {encounter: goblin_gang}}
  - {type: inn, name: camp, at: [29, 8], properties: {inn: forest_camp}}
  - {type: npc, name: magpie, at: [24, 10], properties: {dialogue: magpie_forest}}
  - {type: encounter, name: tiger, at: [26, 13], properties: {encounter: old_tiger}}
