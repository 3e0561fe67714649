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
prints: [[0, 9], [12, 9], [12, 3], [26, 3], [26, 18]]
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
  - {name: bawi, tile: bawi_in_thorns, at: [13, 6], properties: {if: not joined('bawi')}}
  - {name: burnt thorns, tile: burnt_thorns, at: [13, 6], properties: {if: joined('bawi')}}
  - {name: rock, tile: napping_rock, at: [27, 13], properties: {if: not heard('old_tiger_after')}}
  - {name: nap, tile: sleeping_tiger, at: [27, 13], properties: {if: heard('old_tiger_after')}}
  - {type: npc, name: woodcutter, at: [16, 9], properties: {dialogue: axe_asked}}
  - type: trigger
    name: shore
    at: [18, 13]
    properties: {dialogue: axe_ripples, once: true, if: heard('axe_asked')}
  - name: ripples
    tile: ripples
    at: [20, 13]
    properties: {if: heard('axe_asked') and not flag('axe_found')}
  - type: npc
    name: spirit
    at: [20, 13]
    properties: {dialogue: axe_question, if: heard('axe_ripples') and not flag('axe_found')}
