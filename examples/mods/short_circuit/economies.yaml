# The game's own prices, with odds for the new tiers.
standard:
  draw_price: {start: 12, step: 1, every: 3}
  wave_gold: 60
  wave_gold_step: 15
  odds:
    - {weights: {part: 94, module: 6}}
    - {price: 120, weights: {part: 82, module: 18}}
    - {price: 240, weights: {part: 68, module: 32}}
