name: "2048"
pitch: Slide the tiles, merge equal ones, and build up to 2048.

refusal:
  nothing_moves: Nothing can move that way.
  continue_first: You have won. Continue to play on.
  nothing_to_continue: Continue is only needed after a win.
