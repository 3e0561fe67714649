rows: |
  ###########################=####
  ####.,..#######..,.######..=.,##
  ###..o...#####..o...####.o.=...#
  ###.......####..=====...====...#
  ####.,.==========..,.###.,.....#
  #####..=..####.....o.####...o.##
  #######=#######.....############
  ###..,.=..#######.##############
  ##..o..=...#####...,.###########
  ##~~...=.,.####.o...~~~#########
  #~~~~~~b~~~~####...~~~~~########
  ##~~~..=.~~~#####.~~~~~#########
  ###..,.=...###############.,.###
  ###.o..======###..,..####..o..##
  ####.......,=====...o.##.,....##
  #####..o..####..============..##
  ###############.o...####.,.=.###
  ###########################=####
objects:
  - {type: start, name: north, at: [27, 1]}
  - {type: start, name: south, at: [27, 16]}
  - {type: door, name: north, at: [27, 0], properties: {area: forest, start: south}}
  - {type: door, name: south, at: [27, 17], properties: {area: peak, start: south}}
  - {type: npc, name: miner, at: [25, 1], properties: {dialogue: miner}}
  - {type: shop, name: pedlar, at: [29, 3], properties: {shop: mine_shop}}
  - {type: encounter, name: crabs, at: [22, 3], properties: {encounter: crab_gallery}}
  - {type: encounter, name: pool, at: [17, 7], properties: {encounter: ghost_pool}}
  - {type: chest, name: pool, at: [17, 11], properties: {item: tiger_charm}}
  - {type: encounter, name: shift, at: [12, 4], properties: {encounter: night_shift}}
  - {type: chest, name: store, at: [4, 1], properties: {item: firecracker, count: 2}}
  - {type: encounter, name: brood, at: [7, 10], properties: {encounter: centipede_brood}}
  - {type: chest, name: wages, at: [3, 13], properties: {gold: 60}}
  - {type: encounter, name: foreman, at: [13, 14], properties: {encounter: last_foreman}}
  - {type: inn, name: camp, at: [17, 13], properties: {inn: mine_camp}}
  - {type: npc, name: magpie, at: [18, 16], properties: {dialogue: magpie_mine}}
  - {type: encounter, name: centipede, at: [23, 15], properties: {encounter: iron_centipede}}
  - type: trigger
    name: gallery tally
    tile: lost_tally
    at: [15, 2]
    properties: {dialogue: tally_gallery, if: not heard('tally_gallery')}
  - type: trigger
    name: pool tally
    tile: lost_tally
    at: [19, 9]
    properties: {dialogue: tally_pool, if: not heard('tally_pool')}
  - type: trigger
    name: bank tally
    tile: lost_tally
    at: [3, 7]
    properties: {dialogue: tally_bank, if: not heard('tally_bank')}
  - type: npc
    name: clerk
    at: [9, 12]
    properties: {dialogue: tally_asked, if: not heard('tally_closed')}
