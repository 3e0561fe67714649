# The review that Othello, 2048 and Black and White 2 share.
refusal:
  nothing: There are no moves to review yet.
  other_rules: This game was played under other rules, so it can't be reviewed.
  no_decision: There is nothing to decide here.
