# The keys of each action, by their names in arcade.key. The first is the one shown on screen.
back: [Escape]
help: [F1]
full_screen: [F11]
settings: [F10]
mute: [F9]
menu: [Pause]
actions: [F6]
