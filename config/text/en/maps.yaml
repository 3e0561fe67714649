large: Drag the ground to scroll, and turn the wheel to zoom. {key} shows the whole map.
legend:
  near: "Within range {range}"
  far: "Within range {range}"
  beyond: Out of reach
  slot: Slot
  wall: Wall
  solid: Solid tile
project_written: "To make maps, open {file} in Tiled."
unplayable: "{file} can't be played yet"
mend: Leave this window open. The game starts as soon as you save the mended file.
