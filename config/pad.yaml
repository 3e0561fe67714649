# The gamepad. Its controls are named as on an Xbox gamepad:
#   a b x y, lb rb (bumpers), lt rt (triggers), ls rs (a stick pressed in), back start,
#   left right up down (the direction pad or the left stick),
#   look_left look_right look_up look_down (the right stick).

# How far a stick or trigger must move to count as pressed, from 0 to 1.
dead_zone: 0.5
# A held control repeats after `repeat_delay` seconds, and then every `repeat_interval`.
repeat_delay: 0.35
repeat_interval: 0.1

# The controls of the actions in config/keys/. The first is the one shown on screen.
# An action with no control is still in the list that `window.actions` opens.
controls:
  window: {back: [b], menu: [start], help: [back], actions: [rs]}
  menu:
    left: [left]
    right: [right]
    up: [up]
    down: [down]
    press: [a]
    next: [y, rb]
    previous: [lb]
  defense:
    draw: [x]
    merge: [y]
    combine: [rb]
    book: [lb]
    pause: [lt]
    faster: [rt]
    call: [ls]
    look_left: [look_left]
    look_right: [look_right]
    look_up: [look_up]
    look_down: [look_down]
  rpg:
    left: [left]
    right: [right]
    up: [up]
    down: [down]
    confirm: [a]
    bag: [x]
    guard: [lb]
    skip: [rb]
    log: [lt]
    speed: [rt]
  othello:
    left: [left]
    right: [right]
    up: [up]
    down: [down]
    place: [a]
    hint: [x]
    undo: [lb]
    redo: [rb]
    coach: [lt]
  "2048":
    left: [left]
    right: [right]
    up: [up]
    down: [down]
    hint: [x]
    undo: [lb]
    redo: [rb]
    coach: [lt]
    auto: [rt]
  blackwhite:
    left: [left]
    right: [right]
    up: [up]
    down: [down]
    submit: [a]
    erase: [x]
    peek: [lb]
    coach: [lt]
    hint: [rb]
  review:
    left: [left]
    right: [right]
    up: [up]
    down: [down]
    try: [a]
    line: [x]
    answers: [lt]
    play_on: [rt]
  puzzle:
    left: [left]
    right: [right]
    up: [up]
    down: [down]
    place: [a]
    hint: [x]
    earlier: [lb]
    later: [rb]
    solution: [lt]
    skip: [rt]
  replay: {pause: [a], back: [left], forward: [right], speed: [rt, up], take_over: [x], overview: [lt], review: [lb]}

# These actions take a control from another action of their group while their button is on screen.
borrowed:
  defense: {cast_1: [look_up], cast_2: [look_right], cast_3: [look_down], cast_4: [look_left]}

# These actions repeat while held. 2048's slides don't, because a held stick would waste moves.
# Changing a bid doesn't either, because a player may count the presses without looking.
repeating:
  menu: [left, right, up, down, next, previous]
  defense: [look_left, look_right, look_up, look_down]
  othello: [left, right, up, down, undo, redo]
  "2048": [undo, redo]
  review: [left, right]
  replay: [back, forward]

# These actions get a prompt only while their button is on screen.
occasional:
  rpg: [bag, guard, skip, log, speed]
  othello: [hint, undo, redo, coach]
  blackwhite: [peek]
  review: [line]
  replay: [overview, review]
