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
  no_record: No record yet
  quit: Quit
record:
  stars: "Stars won: {stars}"
  story: Story finished
  level: "Reached level {level}"
  score: "Best score: {score:,}"
  played: "Games played: {games}"
  puzzles: "Puzzles solved: {count}"
  beat_level: "Beat {level}"
  beat_rated: "Beat a level rated {rating}"
  beat:
    easy: Beat Easy
    normal: Beat Normal
    hard: Beat Hard
    master: Beat Master
page: "Page {page} of {pages}"
reloaded: "Reloaded {files}"
reloaded_data: "Reloaded {files}. This game now sets no record."
reload_failed: "Not reloaded; the last good data stays.\n{problem}"
reload_later: "Not reloaded: {problem}. A new game will use the change."
