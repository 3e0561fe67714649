# The first rule set is the default.
classic:
  name: Classic
  about: The lead alternates, and a drawn match stays drawn.
  points: 99
  rounds: 9
  wins: 5                     # this many rounds won end the game at once
  white_from: 10              # a lower bid shows as black
  lamps: [0, 20, 40, 60, 80]  # the fewest points that light each lamp
  lead: alternate
broadcast:
  extends: classic
  name: Broadcast
  about: A round's winner leads the next, and a drawn match goes to extra rounds.
  lead: winner                # after a tie the leader stays
  extra_rounds: 3
  extra_points: 33            # in place of whatever was left
