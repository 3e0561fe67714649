# The classes that `madang tiled-project` gives Tiled, game by game. `on` says what may have a
# class; the default is objects. A property is its default value, or {table: NAME} for a drop-down
# of that table's ids.
defense:
  lane:
    colour: "#ff4040"
    properties: {enemy: {table: enemies}, count: 1, wave: 0}
  slots: {colour: "#2bb8ff"}
  wall: {colour: "#ffffff"}
  defense:
    on: map
    properties: {stage: {table: stages}}
