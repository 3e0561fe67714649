title: Madang
key: "Key: {key}"
help_title: "How to play {game}"
muted: Sound off
unmuted: Sound on
back: Back
launcher:
  start: Start
  help: How to play
  quit: Quit
page: "Page {page} of {pages}"
