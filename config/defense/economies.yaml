# A stage uses `standard` unless it names another.
standard:
  starting_gold: 100
  draw_price: {start: 14, step: 1, every: 4}
  odds:                       # the first level is free; weights are shares of their sum
    - {weights: {common: 92, rare: 8}}
    - {price: 100, weights: {common: 83, rare: 16, epic: 1}}
    - {price: 200, weights: {common: 74, rare: 23, epic: 3}}
    - {price: 320, weights: {common: 65, rare: 30, epic: 5}}
    - {price: 460, weights: {common: 55, rare: 37, epic: 8}}
  bad_luck_draws: 6           # this many commons in a row earn a token
  upgrade_price: {start: 60, step: 40}
  upgrade_bonus: 0.1          # the share of base damage that each level adds
  upgrade_levels: 15
  repair_price: {start: 40, step: 20}
  repair_share: 0.2           # the share of the wall's full health
  wave_gold: 40               # paid when a wave starts
  wave_gold_step: 10          # added to wave_gold with each wave
  interest: 0.1               # paid on your gold when a wave starts
  interest_limit: 30
  call_gold_per_second: 1     # paid for each second that an early call skips
  move_seconds: 2             # a moved unit can't attack for this long
  move_charges: {most: 3, per_wave: 1, free_seconds: 5}   # moves are free between waves
  unsell_seconds: 60
  fury: 0.15                  # each attack on the wall is stronger by this share of the first
  stars: [0.5, 0.9]           # the lowest wall health allowed for two and for three stars
  endless_boss_spread: 1.5    # a boss may stand in for one within this factor of its health
  endless_elite_chance: 0.25  # that a repeated wave gains an elite
