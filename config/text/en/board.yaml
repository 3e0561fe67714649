# The texts that Othello, 2048 and Black and White 2 share.
play: Play
opponent: Opponent
two_players: Two players
two_players_note: Play a friend at this keyboard.
who_starts: Who starts
level:
  easy: Easy
  easy_note: The computer plays like a beginner.
  normal: Normal
  normal_note: The computer plays sensibly, but has no plan.
  hard: Hard
  hard_note: The computer plans ahead.
  master: Master
  master_note: The computer plays as well as it can.
results: "{note} Won {won}, lost {lost}, drawn {drawn}."
you: You
player: "Player {number}"
computer: "Computer ({level})"
your_turn: Your turn
thinking: Thinking…
wait: Wait for the computer's move.
replay: This is a replay. Take over to play on from here.
assisted: "Assisted: this game isn't counted"
confirm: Give up this game?
leap: "{pages} pages"
files:
  up: The folder above
  home: Home
  downloads: Downloads
  exported: Exported
  paste: Paste
button:
  undo: Undo
  redo: Redo
  hint: Hint
  restart: Restart
  menu: Menu
  help: Rules
choice:
  resume: Back to the game
  help: How to play
  settings: Settings
  setup: New game…
  home: All games
  again: Play again
  look: See the board
  keep: Keep playing
  give_up: Give it up
  continue: Continue
  undo: Undo
  ready: I am ready
  menu: Menu
result:
  assisted: "{result} (Assisted)"
  won: You win!
  lost: The computer wins
  winner: "{name} wins!"
  draw: A draw
