# The first board is the default. Each board has its own best score.
classic:
  name: "4 × 4"
  size: 4                     # 3 to 6
  target: 2048                # the tile that wins
  starting_tiles: 2
  spawns:                     # weights are shares of their sum
    - {tile: 2, weight: 9}
    - {tile: 4, weight: 1}
small: {extends: classic, name: "3 × 3", size: 3, target: 256}   # nine cells can't reach 2048
large: {extends: classic, name: "5 × 5", size: 5}
huge:  {extends: classic, name: "6 × 6", size: 6}
