# The keys of each action, by their names in arcade.key. The first is the one shown on screen.
left: [Left, A]
right: [Right, D]
up: [Up, W]
down: [Down, S]
wait: [Space]
again: [R]
