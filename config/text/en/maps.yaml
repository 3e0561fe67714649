large: Drag the ground to scroll, and turn the wheel to zoom. {key} shows the whole map.
legend:
  near: "Within range {range}"
  far: "Within range {range}"
  beyond: Out of reach
  slot: Slot
  wall: Wall
  solid: Solid tile
project_written: "Open {file} in Tiled."
