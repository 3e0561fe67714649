# The Tiled classes that `madang tiled-project` writes for each game. `on` says what may have the
# class, and defaults to objects. A property is written as its default value, or as {table: NAME}
# for a drop-down list of that table's ids.
defense:
  lane:
    colour: "#ff4040"
    properties: {enemy: {table: enemies}, count: 1, wave: 0, weight: 1.0}
  slots:
    colour: "#2bb8ff"
    properties: {buff: {table: buffs}}
  zone:
    colour: "#b6f05a"
    properties: {buff: {table: buffs}}
  wall: {colour: "#ffffff"}
  defense:
    on: map
    properties: {stage: {table: stages}}
rpg:
  start:
    colour: "#86e08a"
    properties: {if: ""}
  door:
    colour: "#ffd25e"
    properties: {area: {table: areas}, start: "", needs: {table: items}, if: ""}
  npc:
    colour: "#7cc4ff"
    properties: {dialogue: {table: dialogues}, if: ""}
  shop:
    colour: "#ff9f43"
    properties: {shop: {table: shops}, if: ""}
  inn:
    colour: "#d69cff"
    properties: {inn: {table: inns}, if: ""}
  chest:
    colour: "#c8873c"
    properties: {item: {table: items}, count: 1, gold: 0, if: ""}
  encounter:
    colour: "#ff8a7d"
    properties: {encounter: {table: encounters}, if: ""}
  trigger:
    colour: "#4fe3d0"
    properties: {dialogue: {table: dialogues}, once: false, if: ""}
  rpg:
    on: map
    properties: {level: 1}
