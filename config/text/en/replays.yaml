title: "Replays: {game}"
hint: "The last {count} games of each length are kept. Watch one, and take over wherever you like."
none: "No game has ended yet. The last {count} will be kept here."
damaged: Can't be read
result:
  won: Won
  lost: Lost
  drawn: Drawn
  unfinished: Unfinished
winner: "{name} won"
scoreline: "{result} · {first}–{second}"
side: "as {side}"
position: Set position
score: "{score:,} points · tile {tile}"
wave: "{result} · wave {wave}"
reached: "Reached wave {wave}"
level: "{where} · level {level}"
watching: Replay
speed: "{speed}×"
take_over: Take over
