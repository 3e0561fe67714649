old_standard:
  starting_gold: 140
  draw_price: {start: 20, step: 1}
  odds:
  - price: 0
    weights: {common: 92, rare: 8}
  - price: 80
    weights: {common: 83, rare: 16, epic: 1}
  - price: 140
    weights: {common: 74, rare: 23, epic: 3}
  - price: 220
    weights: {common: 65, rare: 30, epic: 5}
  - price: 320
    weights: {common: 55, rare: 37, epic: 8}
  bad_luck_draws: 6
  upgrade_price: {start: 60, step: 40}
  upgrade_bonus: 0.1
  upgrade_levels: 15
  repair_price: {start: 40, step: 20}
  repair_share: 0.2
  wave_gold: 40
  wave_gold_step: 10
  interest: 0.1
  interest_limit: 30
  call_gold_per_second: 1.0
  move_seconds: 1.0
  fury: 0.15
  stars: [0.5, 0.9]
