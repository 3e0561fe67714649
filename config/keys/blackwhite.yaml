# The keys of each action, by their names in arcade.key. The first is the one shown on screen.
# No action uses a letter, because whatever is typed goes into the bid.
submit: [Enter, Num_Enter]
erase: [Backspace, Delete]
up: [Up]
down: [Down]
right: [Right]
left: [Left]
peek: [Tab]
hint: [F2]
coach: [F3]
restart: [F4]
review: [F5]
