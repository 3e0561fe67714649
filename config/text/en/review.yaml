# The review that Othello, 2048 and Black and White 2 share.
button: Review
tip: A graph of the game, the accuracy, and the mistakes to try again.
refusal:
  nothing: There are no moves to review yet.
  other_rules: This game was played under other rules, so it can't be reviewed.
  no_decision: There is nothing to decide here.
  choose: Choose a move first.
  no_such_move: "There is no move {number}; choose from 1 to {count}."
title: Game review
working: "Studying the game… {percent}%"
played: "Move {number} · {name}: {move}"
played_alone: "Move {number}: {move}"
listed: "{number}. {move}"
how: Choose a mistake, click the graph or a move, or step with the arrow keys.
count: "Moves: {moves:,}"
forced: There was no other move.
invitation: There was a better move. Can you find it?
accuracy: Accuracy
accuracy_tip: How near the moves came to the best ones. Forced moves don't count.
better: "better: {move}"
flawless: No mistakes to speak of
answers: {text: Answers, tip: "Shows every better move at once, so that there is nothing left to find."}
try: {text: Try again, tip: "Look for a better move, with the answer hidden."}
best_line: {text: Best line, tip: "Shows the best move, and what follows it."}
give_up: {text: Show me, tip: "Give up, and see the best move."}
stop: {text: Stop, tip: "Go back to the game's moves, with the answer still hidden."}
done: {text: Done, tip: Go back to the game's moves.}
play_on: {text: Play on, tip: "Practise from the position on the board. It sets no record, and this game is kept."}
retry:
  better: "Find a better move than {move}"
  other: "Find {move}, or a move as good"
  how: Make your move. Any that is about as good as the best will do.
  same: That is the move of the game. Try another.
  closer: That is better than the game's move, but there is a better one still.
  no_better: That is no better than the game's move. Try another.
  found: Well done!
line:
  title: "The best line begins with {move}"
  end: The line ends here. Play on to see more.
  only_shown: Choose Play on to make moves from here.
left: {none: This is the first move.}
right: {none: There are no more moves.}
up: {text: Mistake, none: No earlier mistake is listed.}
down: {text: Mistake, none: No later mistake is listed.}
page: {earlier: Earlier moves, later: Later moves, none: The list ends here.}
help:
  read_title: Read the game
  read: The graph shows how the game went, and its dots are the mistakes that mattered. In the list, ?! marks a doubtful move and ? a mistake. Click the graph or a move to go there.
  retry_title: Try again
  retry: A better move stays hidden until you find it or ask for it. Try it with the game's own controls. Any move that is about as good as the best counts. Then step through the best line.
  practise_title: Play on
  practise: Play on starts a practice game from the position on the board. It sets no record and is saved on its own, so the game that you are reviewing is kept.
