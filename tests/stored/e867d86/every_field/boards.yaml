old_classic:
  name: 4 × 4
  size: 4
  target: 2048
  starting_tiles: 2
  spawns:
  - {tile: 2, weight: 9}
  - {tile: 4, weight: 1}
