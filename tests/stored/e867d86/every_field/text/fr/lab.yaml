heading: Madang balance lab
title: "{game}, played by {bot} on seeds {first} to {last}"
title_with_mods: "{game} with {mods}, played by {bot} on seeds {first} to {last}"
interrupted: "Interrupted after {played} of {games} seeds."
worker_died: "A worker was ended from outside, perhaps for lack of memory. Try fewer --workers."
stage: "Stage {number}, {name}"
all_stages: All stages
won: "won {wins} of {games} games, {win_rate:.0%} (95% interval {low:.0%} to {high:.0%})."
only_with_mods: "won {wins} of {games} games, {win_rate:.0%} (95% interval {low:.0%} to {high:.0%}). It can't be played without the mods."
changed: "{before:.0%} to {win_rate:.0%}, more than noise (seeds gained {seeds_gained}, lost {seeds_lost}; p = {p_value:.2g})."
noise: "{before:.0%} to {win_rate:.0%}, which may be noise (seeds gained {seeds_gained}, lost {seeds_lost}; p = {p_value:.2g})."
unchanged: "{before:.0%} to {win_rate:.0%}, with the same result on every seed."
win_rates: Win rate by stage, and its 95% interval
interval: "{low:.0%} to {high:.0%}"
without_mods: Without the mods
with_mods: With the mods
none: None
defense:
  lost: Where games are lost (share of all games)
  wave: "Wave {wave}"
  wall: Lowest wall health in each wave (mean; a lost game counts as 0)
  kills: Where enemies die (red is most)
  wall_damage: Share of the damage to the wall
  plans: Win rate by the first top-tier unit made
  plan: "{wins} of {games}"
  units: Each unit's share of damage; how many are made, and in how many games
  use: "{made:.1f} a game; in {share:.0%}"
  never_made: Recipes never made
rpg:
  length: The mean game
  means: "{turns:,.0f} turns and {steps:,.0f} steps, to level {level:.1f}"
2048:
  score: Mean score
  reached: Share of games that make each tile
