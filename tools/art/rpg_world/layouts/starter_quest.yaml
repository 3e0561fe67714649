# The quest that `madang new-mod` gives a designer, written by tools.tiled_project.
rows: |
  #######################
  #######################
  ##....,.......o...#####
  ##.o.......~~~~~..#####
  ##........~~~~~~~.#####
  ##..,......~~~~~..#####
  ##................#####
  ##..===================
  ##................#####
  ##......o.....,...#####
  ##.,..............#####
  #######################
objects:
  - {type: start, name: home, at: [4, 7]}
  - {type: npc, name: woodcutter, at: [6, 5], properties: {dialogue: axe_asked}}
  - type: trigger
    name: shore
    at: [11, 6]
    size: [5, 5]
    properties: {dialogue: axe_ripples, once: true, if: heard('axe_asked')}
  - type: npc
    name: spirit
    at: [13, 5]
    properties: {dialogue: axe_question, if: heard('axe_ripples') and not flag('axe_found')}
  - {name: thorns, tile: burnt_thorns, at: [18, 7], properties: {if: not heard('axe_returned')}}
  - {type: door, name: east, at: [22, 7], properties: {area: town, start: home}}
