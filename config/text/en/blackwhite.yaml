name: Black and White 2
pitch: Bid in secret, read the clues, and outguess your rival.

refusal:
  empty: Enter a bid first.
  not_a_number: A bid is a whole number, zero or more.
  too_high: That is more than you have left.

rules: Rules
seat:
  first: Bid first
  first_note: You lead the first round.
  second: Bid second
  second_note: The computer leads the first round, and you see its colour before you bid.
  two_players: Player 1 leads the first round.
  caption: bidding second
title: "Black and White 2  ·  {rules}"
computer: Computer
round: "Round {round} of {rounds}"
turn:
  leads: "{name} bids first"
  follows: "{name} bids second"
your_turn:
  leads: You bid first
  follows: You bid second
band: "{low} to {high} points left"
last:
  none: No bid yet
  black: "Last bid: black"
  white: "Last bid: white"
clues: Clues
first_words: "The higher bid takes the round, and both are spent. {white} or more shows white. Rounds to win: {wins}"
taken: "Winner of round {round}: {name}"
tied: "Round {round} was a tie"
extra: "A draw so far! Extra rounds begin, with {points} fresh points each."
points: Your points
prompt: Type your bid
submit: Bid
peek: Peek
hide: Hide
coach:
  ask: Take help in this game?
  cost: This game will then not count among your wins and losses.
  explanation: A hint or the coach's chart marks the game as assisted until it ends. The clues and the range of your rival's points cost nothing.
  agree: Take help
  title: Coach
  range: "Your rival has {low} to {high}."
  exact: "Your rival has exactly {low}."
  mix: How Master would bid
  bar: "Master bids {bid} here {percent}% of the time."
  off: Press Coach to see a chart of it.
  waiting: The chart comes back on your turn.
  unlearned: Master has not studied these rules, but can still give a hint.
  hint: "Hint: bid {bid}"
  hidden: Have your rival look away, then peek at your points, your bids and the coach.
hand_over:
  title: "{name}, take the keyboard"
  note: Your bid stays masked as you type it.
  wait: Hand the keyboard over first.
result: "Rounds won: {first} to {second}. Here is every bid."
bids_shown: Here is every bid.
review:
  secret: The bids are secret until the game ends, and so is its review.
  graph: The chance to win, as each bidder could tell it
  you_knew: "Round {round}: what you knew"
  knew: "Round {round}: what {name} knew"
  bid: "bid {bid}"
  all_bids: Every bid
  method: Each bid is judged only by what its bidder knew, against a rival who plays like Master. A bid that lost its round can still be the best.
  hidden: Master's bids stay hidden until you find a better one, or ask for the best line.
  unlearned: Master has not studied these rules. The grades come from a few simulated games, so only large errors are marked.
  tries: Bids tried
  worths: The chance to win after each bid
  worth: "A bid of {bid} leaves a {percent}% chance to win."
  worse: "This left a {own}% chance to win. Master's bids, such as {best}, leave {usual}%."
  as_good: "Master would rather bid {best}, but this does as well."
  rough: "A bid of {best} did far better in simulated games."
  rough_fine: No bid did clearly better in simulated games.

help:
  bid_title: Bid in secret
  bid: "You each have {points} points for {rounds} rounds. One bids, then the other, and the higher bid takes the round. Both bids are spent, and stay secret until the end."
  colour_title: Black or white
  colour: "A bid of 0 to {black_to} shows as black, and {white_from} or more as white. Whoever bids second sees the first bid's colour."
  lamps_title: Watch the lamps
  lamps: "Each player has {lamps} lamps. One goes out as their points fall below each of {marks}. They change the moment a bid is made."
  win_title: "Win {wins} rounds"
  win: "{wins} rounds won end the game at once. Otherwise whoever has won more after round {rounds} wins. A tied round counts for nobody."
  broadcast_title: "{name} rules"
  broadcast: "{lead} {drawn}"
  lead_alternate: You take turns to bid first.
  lead_winner: A round's winner bids first in the next; after a tie the order stays.
  drawn_stays: A drawn match stays drawn.
  drawn_extra: "A drawn match goes to {extra_rounds} extra rounds, with {extra_points} fresh points each."
  two_title: Two at one keyboard
  two: Your bid is masked as you type it. When your rival looks away, peek at your points and at the coach, who works out what your rival may still hold and shows how Master would bid.
