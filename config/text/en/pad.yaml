connected: Gamepad connected.
disconnected: Gamepad disconnected.
unusable: "A gamepad could not be opened: {cause}"
control:
  a: A
  b: B
  x: X
  y: Y
  lb: LB
  rb: RB
  lt: LT
  rt: RT
  ls: L3
  rs: R3
  back: Select
  start: Start
  left: ←
  right: →
  up: ↑
  down: ↓
  look_left: R ←
  look_right: R →
  look_up: R ↑
  look_down: R ↓
steering: D-pad
# What the four directions do together, in each group of config/keys/.
steer:
  menu: Choose
  rpg: Move
  review: ←→ Move, ↑↓ Mistake
  othello: Cursor
  "2048": Slide
  puzzle: Move
  blackwhite: Bid ↑↓ 1, ←→ 10
# What A does on the field of a game that is played with the focus.
press:
  defense: Take, put
buttons: Go to the buttons
right_stick: R stick
look: Scroll the map
to_game: To the game
# Shorter names for the row of prompts. An action that has none here uses its name in keys.yaml.
short:
  window: {back: Back, menu: Menu, help: Help, actions: More}
  menu: {press: Press, next: Buttons}
  defense: {draw: Draw, merge: Merge, combine: Combine, book: Book, faster: Speed, call: Call}
  rpg: {bag: Bag, skip: Skip, log: Log, speed: Speed}
