name: Expedition
rank: "Rank {rank}"
standing: "{result} · battle {battle}, wave {wave}"
battle: "Battle {battle}"

start:
  pitch: Battle after battle on a road of your choosing, with relics that change the rules.
  note: New relics in every run
  invitation: An expedition awaits
  impossible: "No expedition can start: {problem}."
  gift: "Gift: {name}"
  spell: "Spell: {name}"
  rank_won: "Has won at rank {rank}."
  other_way: "Or: {deed}"
  no_rank: There is no such rank.
  no_handicap: No handicaps. Each rank adds one, and raises the score. A win opens the next rank.
  health: "Enemies have {share:.0%} health."
  elites: "Elites in each battle: +{count}."
  best: Best score

hud:
  caption: "{commander} · {battle}/{battles}"
  wall_tip: At 0 the expedition is lost. Its wounds carry on to the next battle.
  relics_tip: Your relics, this battle's twist and the handicaps
  leave: Save and leave
  outside: Relics are found on expeditions.

offer:
  mark_first: Mark a card first.

route:
  first: Choose the first battle
  next: Choose the next battle
  last: Choose the last battle
  about: "It has {waves} waves, and its boss leads the last."
  boss: "Boss: {name}"
  twist: "Twist: {name}"
  reward: "Reward: {prizes}"
  gold: "{gold:,} gold"
  purse: "You start it with {gold:,} gold."
  march: March

relic:
  title: Choose a relic
  about: You keep it for the rest of the expedition. The battle waits.
  take: Take
  skip: "Skip for {gold:,} gold"
  look: Look at the field
  back: Back to the relics
  cursed: Cursed
  held: "Relics ({count:,})"
  gained: "You now hold: {names}"
  conditions: Commander, twist and handicaps

deeds:
  damage: "{count} damage"
  added: "+{count} damage"
  gold: "{count} gold"
  saved: "{count} gold saved"
  repaired: "{count} repaired"
  wounds: "Cost the wall {count}"
  tokens: "Tokens: {count}"
  units: "Units brought: {count}"
  shots: "Extra shots: {count}"
  tiles: "Tiles pushed: {count}"
  times: "Acted {count}×"
  steady: Always at work
  nothing: Has done nothing yet

losses:
  added: "{count} damage lost"
  gold: "{count} gold lost"
  saved: "{count} gold overpaid"
  wounds: "Spared the wall {count}"
  shots: "Shots lost: {count}"

veterans:
  title: "Victory at {place}"
  about: "Choose up to {count} veterans for the next battle. The others go home."
  limit: "None above {tier} can come."
  full: Every seat is taken. Press a marked unit to leave it behind.
  go: Go on
  go_alone: Go on without veterans
  spoils: Your reward
  seats: "Going on: {count} of {most}"

shop:
  title: The peddler's stall
  about: Gold that you keep goes with you into the next battle.
  sold_out: You have bought it all.
  mend: Mend the wall
  mending: "The wall goes from {wall} back to {full}."
  buy: Buy
  leave: Move on

event:
  about: A meeting on the road
  take: Do it
  nothing: Nothing gained, nothing lost
  pay: "Pay {count:,} gold"
  earn: "Gain {count:,} gold"
  wound: "The wall loses {count:,}"
  heal: "The wall regains {count:,}"
  lost_veterans: "Veterans lost: your best {count}"
  random_relics: "Random relics: +{count}"
  random_curses: "Random cursed relics: +{count}"
  wall_after: "The wall would stand at {wall:,}."
  wall_whole: The wall is whole already.
  staying: "Stays behind: {names}"
  relic: "Gain the relic {name}"

result:
  won: The expedition is won
  lost: "The road ends at {place}"
  caption: "{commander} · Rank {rank} · Seed {seed}"
  summary: "{commander} · Rank {rank} · {time} · Seed {seed}"
  withheld: "This run adds no record: it was counted before, its data changed, it was eased, or its code opened a lock."
  score: Score
  waves: "Waves survived: {count}"
  wins: "Battles won: {count}"
  wounds: "Wall lost in them: {count}"
  wall: "Wall left: {count}"
  gold: "Gold left: {count}"
  total: Total
  best: Your best yet
  battles: Battles and armies
  survived: "Waves {count}/{waves}"
  relics: Relics and their deeds

earned:
  title: Newly earned
  achievement: "Achievement: {name}"
  commander: "New commander: {name}"
  relic: "Now on offer: {name}"
  rank: "Rank {rank} is open"

records:
  earned: "Achievements: {count} of {of}"
  unlocks: "Unlocks: {names}"
  runs: "Past runs: {runs:,} · Wins: {wins:,} · Best score: {best:,}"
  no_runs: No expedition has ended yet.
  day: "{day} · Seed {seed}"
  won: Won
  lost: "Lost in battle {battle}, wave {wave}"

almanac:
  locked: "To unlock: {deed}"
  found: You have carried it to the end of a run.
  commander: "{name} starts with it."
  event: Only a meeting on the road gives it.
  offered: Offered in battle. No shop sells it.
  sold: "Offered in battle, or sold for {price:,} gold."

help:
  road_title: Take the road
  road: "Win {battles} battles in a row, each chosen by its map, boss, twist and reward. Your commander brings a gift and a spell. If the wall falls, the run is over."
  relics_title: Gather relics
  relics: "Every {every} waves the battle waits while you take a relic, or {gold} gold. Relics change the rules for the whole run, and many suit each other. A cursed one has a drawback."
  between_title: Carry on
  between: "Relics, gold, the wall's wounds and up to {veterans} veterans go on to the next battle. On the way you come to a shop, or to a meeting with a price."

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
  shares: Share of all wins that held each relic
  refused: Relics that were offered and never held
  relic: "held in {held}; picked {picked} of {offered}"
