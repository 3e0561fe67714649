name: Expedition
rank: "Rank {rank}"
standing: "{result} · battle {battle}, wave {wave}"

refusal:
  no_offer: There is nothing to choose now.
  no_option: "There is no choice '{word}'. Give a number from 1 to {last}."
  no_skip: This can't be skipped. Choose one.
  no_veterans: "You have too few veterans: this takes {count}."
  between_battles: No battle is under way. Choose from the offer first.

locked:
  commander: "{commander} is locked. {deed}"
  rank: "Rank {rank} is locked. Win an expedition at rank {before} first."

lab:
  battle: "Battle {battle}"
  places: Battles lost in each place
  relics: Win rate with each relic
  relic: "held {held} times; picked {picked} of {offered}"
