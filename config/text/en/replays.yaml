title: "Replays: {game}"
hint: "The last {count} finished games are kept, and as many unfinished ones. Watch one, and take over wherever you like."
none: "No game has ended yet. The last {count} will be kept here."
finished: "{when}"
unfinished: "{when}, unfinished"
watching: Replay
speed: "{speed}×"
take_over: Take over
