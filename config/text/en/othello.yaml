name: Othello (Reversi)
pitch: Trap discs to flip them, and own more of the board at the end.

refusal:
  not_a_square: "'{word}' is not a square; write one from a1 to h8, such as f5."
  taken: "There is already a disc on {square}."
  flips_nothing: "A disc on {square} would flip nothing."
  opening: "The opening goes on with {square}."
  no_moves: "There are no moves to read; a transcript looks like f5d6c3."
transcript:
  not_a_square: "Move {number} of the transcript, '{move}', is not a square from a1 to h8."
  taken: "Move {number} of the transcript, {move}, is on a square that is taken."
  flips_nothing: "Move {number} of the transcript, {move}, would flip nothing."
  over: "Move {number} of the transcript, {move}, comes after the end of the game."
  needless_pass: "Move {number} of the transcript is '{move}', but that side has a move to make."
  out_of_turn: "Move {number} of the transcript, {move}, is made by the side whose turn it isn't."
  mirrored: "Move 1 of the transcript, {move}, fits only a mirrored start, with Black on d4 and e5. Give that board before the moves."
  edited: "The board is edited after move {number}; remove the edit, or start the game from it."
  foreign: "This is a game of {game}, and not of Othello."
  size: "The board is {field}, and Madang plays only on 8 × 8."
  squares: "The board has {count} squares, and Othello's has 64."
  no_side: The board doesn't say whose turn it is; add X or O after it.
  bad_board: "'{board}' is not an Othello board of 8 × 8."
  unclosed: "A '{mark}' is never closed, or what it holds is damaged; mend it, or get the game again."
  unreadable: "'{text}' can't be read; mend it, or get the game again."
  cut_short: The game is cut short, with no closing bracket; get it again.
  games_missing: "The file ends in game {number} of {count}; get it again."
  not_wthor: This is not a WTHOR file of games, or it is damaged.
  not_text: This is not a game file; choose PGN, GGF, SGF, WTB or plain text.
  several: "There are {count} games here; give the number of one, as in 'open 1 FILE'."
  no_such_game: "There is no game {number}; choose from 1 to {count}."
at:
  line: "Line {line}: {cause}"
  file: "{file}:{line}: {cause}"
  game: "{file}, game {number}: {cause}"
  whole_file: "{file}: {cause}"

setup:
  two_players: Player 1 has Black, and moves first.
  side: Your side against the computer
  first: You move first.
  second: The computer moves first.
opening:
  title: Opening
  usual: Usual
  usual_note: Start from the four discs.
  caption: "Opening: {name}"
  playing: The opening…
rating:
  title: Your rating
  provisional: Your rating (provisional)
  none: Not rated yet
  even: "Your even match: {level} ({rating})"
  next: "Next: {level}"
  unrated: This game isn't rated.
  took_back: You took a move back, so it doesn't rise.
  helped: You took help, so it doesn't rise.
  tip: Games against the computer move your rating. After help or an undo it can only fall, and giving up after 20 moves is a loss. A target marks your even match, and a star each level that you have beaten.
assisted: "Assisted: a win won't count"
turn: "{name} to move"
passed: "{name} has no move, and passes."
moves: Moves
copy: Copy
paste: Paste
export: PGN
open: Open
open_title: Open a game
choose_game: "Choose one of {count:,} games"
versus: "{black} – {white}"
imported: Game from elsewhere
exported: "The PGN is on the clipboard, and in {path}"
copied: The moves are on the clipboard.
nothing_to_copy: There are no moves to copy yet.
result:
  full: The board is full.
  stuck: Neither side can move.

exact: exact
estimated: estimated
coach:
  button: Coach
  tip: Shows on each legal move by how many discs you can expect to win or lose.
  working: The coach is weighing the moves…
  values: "Final lead in discs ({basis})"
  ask: Take help in this game?
  cost: It won't count among your wins and losses, and can only lower your rating.
  explanation: A hint, the coach or a review during play marks the game as assisted, and undo doesn't remove the mark. Reviewing a finished game costs nothing.
  agree: Take help
review:
  graph: Who leads, and by how many discs
  go_there: Review the game from this move.
  end: "The game ends {black} to {white}"
  so_far: "The game stands at {black} to {white}"
  verdict:
    forced: "The only move: {value} ({basis})."
    best: "The best move: {value} ({basis})."
    worse: "It leads to {value}, and {better} would lead to {best} ({basis})."

puzzle:
  title: Othello puzzles
  goal: "{side} to move and win."
  begin: "Only one move wins. Find it, and play the game out against {rival}'s best defence."
  lesson: "You play {side}. Read the note on the left, and find the move."
  go_on: You are still winning. Find the next move.
  passed: "You are still winning, and {rival} has to pass. Move again."
  loses: "{move} loses. With the best play from there, {rival} wins by {theirs} discs to {own}."
  draws: "{move} only draws. With the best play from there, each side ends with {own} discs."
  won: "{side} wins by {own} discs to {theirs}."
  shown: "The move is {move}. With the best play, {side} ends with {own} discs against {theirs}."
  help:
    goal_title: Find the win
    goal: In a puzzle, exactly one move wins, and a draw is not enough. The computer defends perfectly. After the first move, any move that still wins is right.
help:
  trap_title: Trap a line
  trap: Black moves first. Place a disc so that a straight line of the other colour lies between it and one of yours, across, down or diagonally.
  flip_title: Flip it
  flip: Every trapped disc turns to your colour, in all eight directions at once. A move must flip at least one disc.
  pass_title: No move? You pass
  pass: A side that can flip nothing passes by itself, and the other moves again. You can't pass by choice.
  end_title: Most discs wins
  end: The game ends when neither side can move, even if the board isn't full. Equal counts are a draw. Corners can never be flipped, so they are worth fighting for.
  marks_title: Read the board
  marks: Pale dots are your legal moves, and the red dot is the last move. Point at a square to see what it would flip. Undo goes back to your last turn.
  study_title: Study and share
  study: Coach puts a value on each move, and Review finds a game's worst mistakes. Copy puts the moves on the clipboard, like f5d6c3, and Paste or Open plays out a game from elsewhere.
