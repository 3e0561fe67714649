title: Madang
key: "Key: {key}"
help_title: "How to play {game}"
muted: Sound off
unmuted: Sound on
back: Back
launcher:
  start: Start
  help: How to play
  continue: Continue
  replays: Replays
  under_way: Under way
  no_save: No game of this kind is under way.
  quit: Quit
page: "Page {page} of {pages}"
reloaded: "Reloaded {files}"
reloaded_data: "Reloaded {files}. This game now sets no record."
reload_failed: "Not reloaded; the last good data stays.\n{problem}"
reload_later: "Not reloaded: {problem}. A new game will use the change."
