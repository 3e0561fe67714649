rows: |
  #####=##########################
  ###.,=..#########..,...#########
  ##...=.o.#######.HHH.o..###.,.##
  ###..=..########.HHH.....#..o..#
  #####=######..,...=..,.........#
  ####.=..###..o....=......#.,..##
  ###..=================..####.###
  ####.,..###..,...~~~.=.#########
  ###########.....~~~~#=##########
  ####..,.######~~~~~..=..,.######
  ###.o....######~~~.o.=....o.####
  ###........###.~~....=====...###
  ####.,..##.#...,~~~..,...=..####
  ##########...o...~~######=######
  ###.,..####.....,.~~##..,=..####
  ##..=============bbb======..o###
  ###.=.o.###..,...~~~##....,.####
  ####=###########################
objects:
  - {type: start, name: south, at: [4, 16]}
  - {type: start, name: north, at: [5, 1]}
  - {type: door, name: south, at: [4, 17], properties: {area: mine, start: south}}
  - {type: door, name: north, at: [5, 0], properties: {area: palace, start: gate}}
  - {type: shop, name: pedlar, at: [5, 14], properties: {shop: peak_shop}}
  - {type: encounter, name: apes, at: [9, 15], properties: {encounter: ape_slope}}
  - {type: encounter, name: hollow, at: [10, 12], properties: {encounter: wraith_hollow}}
  - {type: chest, name: hollow, at: [4, 9], properties: {item: moon_charm}}
  - {type: encounter, name: bridge, at: [20, 15], properties: {encounter: ice_bridge}}
  - {type: encounter, name: scouts, at: [25, 13], properties: {encounter: fire_dog_scouts}}
  - {type: chest, name: ledge, at: [28, 11], properties: {item: revive}}
  - {type: encounter, name: whiteout, at: [21, 8], properties: {encounter: whiteout}}
  - {type: inn, name: hut, at: [18, 4], properties: {inn: hermit_hut}}
  - {type: chest, name: summit, at: [28, 6], properties: {item: ginseng, count: 2}}
  - {type: npc, name: magpie, at: [12, 7], properties: {dialogue: magpie_peak}}
  - {type: encounter, name: hag, at: [9, 6], properties: {encounter: winter_hag}}
  - {type: npc, name: pup, at: [23, 9], properties: {dialogue: pup_found, if: not flag('pup')}}
  - {type: chest, name: ice house, at: [29, 2], properties: {item: summit_ice}}
