# The keys of each action, by their names in arcade.key. The first is the one shown on screen.
# While a move is tried again, the game's own keys apply.
left: [Left, A]
right: [Right, D]
up: [Up, W]
down: [Down, S]
first: [Home]
last: [End]
try: [Enter, Num_Enter, Space]
line: [H]
answers: [T]
play_on: [P]
