large: Drag the ground to scroll, and turn the wheel to zoom. {key} shows the whole map.
legend:
  near: "Within range {range}"
  far: "Within range {range}"
  beyond: Out of reach
  slot: Slot
  wall: Wall
  solid: Solid tile
project_written: "To make maps, open {file} in Tiled."
not_a_level: "Skipped {file}, which holds Automapping rules, a tileset or a template, and is not a level."
unplayable: "{file} can't be played yet"
mend: Leave this window open. The game starts as soon as you save the fixed file.
help:
  title: Fixing a map
  classes_title: Classes give meaning
  classes: The game reads each object's class, never a layer's name. A Defense map needs a lane, slots, and a wall or a loop. An RPG map needs a start.
  faults_title: Read the errors
  faults: Each names a file, what is wrong in it, and the fix. The terminal lists them too.
  save_title: Save in Tiled
  save: Leave this window open. It checks the map again at each save, and starts the game once it is valid.
