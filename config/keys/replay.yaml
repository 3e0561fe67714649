# The keys of each action, by their names in arcade.key. The first is the one shown on screen.
pause: [Space, P]
back: [Left]
forward: [Right]
speed: [Up, S]
overview: [V]
review: [G]
take_over: [Enter, T]
