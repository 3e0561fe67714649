# One row for each species. Save this file while you play, and the game takes the change in.
#   count         how many there are at the start
#   restlessness  the chance that one flutters in a tick, from 0 to 1
#   light         how many more steps the lantern lasts when one is caught
common: {colour: "#e8ff7a", count: 6, restlessness: 0.4, light: 3}
ember: {colour: "#ffa14f", count: 3, restlessness: 0.7, light: 4}
moon: {colour: "#8fdcff", count: 1, restlessness: 1, light: 8}
