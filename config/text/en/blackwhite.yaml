name: Black and White 2
pitch: Bid in secret, read the clues, and outguess your rival.

refusal:
  empty: Enter a bid first.
  not_a_number: A bid is a whole number, zero or more.
  too_high: That is more than you have left.
