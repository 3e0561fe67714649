name: "2048"
pitch: Slide the tiles, merge equal ones, and build up to 2048.

refusal:
  nothing_moves: Nothing can move that way.
  continue_first: You have won. Continue to play on.
  nothing_to_continue: Continue is only needed after a win.

setup:
  board: Board
  note: "Build a {target} tile to win."
  best: "Best: {best:,}"
title: "2048  ·  {board}"
score: Score
best: Best
largest: Largest tile
goal: Goal
assisted: "Assisted: new points don't count"
assisted_tip: A game with hints, coaching or auto-play sets no best score.
coach:
  ask: Take help in this game?
  cost: From then on, its points won't count toward your best score.
  explanation: A hint, the coach or auto-play marks the game as assisted, and undo doesn't remove the mark. A best score that you have already set stays.
  agree: Take help
switch:
  coach: Coach
  coach_tip: Rates each direction, and tells how your last move compared.
  auto: Auto
  auto_tip: The computer plays for you, until you press a key or click.
words:
  idle: Slide with the arrow keys, or drag across the board.
  coaching: The arrows show how good each direction is. Make your move.
  playing: The computer is playing. Press any key or click to take over.
way: {left: Left, right: Right, up: Up, down: Down}
review:
  played: "Your last move: {way}"
  only: It was the only move.
  masters: Master knows no better move.
  close: "Master plays {way}, for no clear gain."
  costs: "{way} was better, by about {percent}% of the points to come."
  safe: Safe
  as_safe: "Master plays {way}. Yours is as safe for {moves} more moves."
  riskier: "Risk of being stuck in {moves} moves: {own}%, or {least}% after {way}."
  graph: "A strong player's chance of lasting {moves} more moves"
  unknown_tile: "The new tile could come on any cell marked ?, so the line ends here."
top:
  button: Top ten
  title: "Top ten  ·  {board}"
  day: Day
  earlier: Earlier best
  no_undo: Without undo
  best_no_undo: "Best without undo: {best:,}"
  place: "Number {place} in your top ten! {moves}"
result:
  won: "You made {target}!"
  stuck: No moves left
  moves: "Moves made: {moves:,}"
  record: "A new best score! Moves made: {moves:,}"

puzzle:
  title: Tight spots
  goal: "Get {free} free cells by move {moves}."
  free: Free cells
  moves_left: Moves left
  begin: Only one first move works whatever tiles fall. The computer will drop the worst tile that it can.
  go_on: The goal is still certain. Find the next move.
  spoiled: "With the {tile} in the red frame, no play is sure of {goal} free cells in time."
  stuck: "With the {tile} in the red frame, nothing can move, let alone free {goal} cells."
  short: "That was the last move. Free cells: {free}, and you need {goal}."
  won: "You are out, with {free} free cells."
  shown: "These moves reach {free} free cells against the worst tiles."
  help:
    goal_title: Make room
    goal: Get back to the goal's number of free cells before your moves run out. They are counted before the next tile falls. The computer chooses each tile, a 2 or a 4, so luck can't help or hurt.
help:
  slide_title: Slide every tile
  slide: Each move slides all the tiles as far as they go. Use the arrow keys or W, A, S and D, or drag across the board.
  merge_title: Merge equal tiles
  merge: Two equal tiles that meet become one of twice the value, which is added to your score. A tile merges only once in a move.
  spawn_title: A new tile comes
  spawn: "After each move that changes the board, a tile appears on an empty cell. Its chances: {spawns}."
  win_title: "Reach {target}"
  win: "On the {board} board, a {target} tile wins. You can then continue for a higher score. Each board keeps its own top ten."
  end_title: Don't fill up
  end: The game ends when nothing can move. Keep your largest tile in a corner, with the next largest in a row beside it.
  help_title: Undo and advice
  help: Undo takes back as many moves as you like, but the same move always brings the same new tile. Hints, the coach and auto-play show the way, but that game sets no best score.
