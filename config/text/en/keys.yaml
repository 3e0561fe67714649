# The name of each action in config/keys/.
window:
  title: Everywhere
  back: Back, menu
  help: How to play
  full_screen: Full screen
  settings: Settings
  mute: Sound on or off
  menu: Menu
  actions: All actions
menu:
  title: Menus
  left: Left
  right: Right
  up: Up
  down: Down
  next: Next button
  previous: Previous button
  press: Press the button
defense:
  title: Defense
  draw: Draw a unit
  combine: Combine a recipe
  merge: Merge units
  book: Recipe book
  almanac: Almanac
  close_hint: Close the hint
  waves: List of waves
  relics: List of relics
  token: Spend a token
  call: Call the wave
  odds: Better odds
  physical: Physical damage
  magic: Magic damage
  repair: Repair the wall
  target: Change targeting
  lock: Lock or unlock
  sell: Sell the unit
  unsell: Undo the sale
  cast_1: Cast ability 1
  cast_2: Cast ability 2
  cast_3: Cast ability 3
  cast_4: Cast ability 4
  more_casts: More abilities
  pause: Pause
  speed_1: Speed 1×
  speed_2: Speed 2×
  speed_4: Speed 4×
  speed_8: Speed 8×
  faster: Next speed
  palette: Sandbox palette
  pause_log: Pause the log
  overlay: Show lanes and reach
  zoom_in: Zoom in
  zoom_out: Zoom out
  whole_map: Show the whole map
  look_left: Scroll left
  look_right: Scroll right
  look_up: Scroll up
  look_down: Scroll down
replay:
  title: Replays
  pause: Pause
  back: Step back
  forward: Step forward
  speed: Change speed
  overview: Defense's waves
  review: Review a table game
  take_over: Play on from here
review:
  title: Review
  left: One move back
  right: One move on
  up: The mistake before
  down: The next mistake
  first: The first move
  last: The last position
  try: Try again
  line: Best line
  answers: Answers on or off
  play_on: Play on
othello:
  title: Othello
  left: Cursor left
  right: Cursor right
  up: Cursor up
  down: Cursor down
  place: Place a disc
  undo: Undo
  redo: Redo
  hint: Hint
  restart: Restart
  coach: Coach on or off
  review: Review the game
  copy: Copy the moves
  paste: Paste a game
  export: Export as PGN
  open: Open a game file
"2048":
  title: "2048"
  left: Slide left
  right: Slide right
  up: Slide up
  down: Slide down
  continue: Continue a win
  coach: Coach
  auto: Auto-play
  top_ten: Top ten
  undo: Undo
  redo: Redo
  hint: Hint
  restart: Restart
  review: Review the game
blackwhite:
  title: Black and White 2
  submit: Make the bid
  erase: Erase a digit
  up: Bid 1 more
  down: Bid 1 less
  right: Bid 10 more
  left: Bid 10 less
  peek: Peek or hide
  coach: Coach
  hint: Hint
  restart: Restart
  review: Review the game
puzzle:
  title: Puzzles
  left: Left
  right: Right
  up: Up
  down: Down
  place: Place, go on
  earlier: A move back
  later: A move forward
  hint: Hint
  solution: Solution
  restart: Restart
  skip: Next puzzle
  list: All puzzles
rpg:
  title: RPG
  up: Up
  down: Down
  left: Left
  right: Right
  confirm: Confirm, talk
  skip: Skip the talk
  bag: Party and bag
  guard: Guard
  flee: Flee
  log: Quest or battle log
  speed: Animation speed
  target_1: Target or answer 1
  target_2: Target or answer 2
  target_3: Target or answer 3
  target_4: Target or answer 4
  target_5: Target or answer 5
  marks: Show walls, objects
