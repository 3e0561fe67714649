name: Othello (Reversi)
pitch: Trap discs to flip them, and own more of the board at the end.

refusal:
  not_a_square: "'{word}' is not a square; write one from a1 to h8, such as f5."
  taken: "There is already a disc on {square}."
  flips_nothing: "A disc on {square} would flip nothing."
  no_moves: "There are no moves to read; a transcript looks like f5d6c3."
transcript:
  not_a_square: "Move {number} of the transcript, '{move}', is not a square from a1 to h8."
  taken: "Move {number} of the transcript, {move}, is on a square that is taken."
  flips_nothing: "Move {number} of the transcript, {move}, would flip nothing."
  over: "Move {number} of the transcript, {move}, comes after the end of the game."

setup:
  side: Your side against the computer
  first: You move first.
  second: The computer moves first.
turn: "{name} to move"
passed: "{name} has no move, and passes."
moves: Moves
copy: Copy
paste: Paste
copied: The moves are on the clipboard.
nothing_to_copy: There are no moves to copy yet.
result:
  full: The board is full.
  stuck: Neither side can move.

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
  transcripts_title: Share a game
  transcripts: Copy puts the moves on the clipboard, like f5d6c3. Paste plays such a list out, and Undo and Redo then step through it.
