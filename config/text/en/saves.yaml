title: "Continue: {game}"
none: There is no saved game.
keep: Keep it
occupied: You have a game in progress
full: Continue a game, or give one up to make room
here: Play the new game here
resume: Continue that game
replace: Replace it with this new game
always_replace: Always replace try-outs
rated_loss: It is rated as a loss.
to_replays: A game that you replace or give up moves to the replays, which keep only recent games.
slot:
  code: Share code
  practice: Practice
  tryout: Try-out
  sun: Sun slot
  moon: Moon slot
  star: Star slot
