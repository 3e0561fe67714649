# The keys of each action, by their names in arcade.key. The first is the one shown on screen.
left: [Left]
right: [Right]
up: [Up]
down: [Down]
next: [Tab]
previous: [PageUp]
press: [Enter, Num_Enter, Space]
