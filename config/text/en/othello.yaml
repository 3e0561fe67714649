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
