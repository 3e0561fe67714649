heading: Madang balance lab
title: "{game}, played by {bot} on seeds {first} to {last}"
title_with_mods: "{game} with {mods}, played by {bot} on seeds {first} to {last}"
interrupted: "Interrupted after {played} of {games} seeds."
worker_died: "A worker was ended from outside, perhaps for lack of memory. Try fewer --workers."
stalled: "the game stalled ({bot}, seed {seed}): {cause}"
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
  stall:
    plateau: "by wave {wave} of '{stage}', {waves} endless waves had hardly grown or harmed the wall; raise the stage's 'endless_growth'"
    deadlock: "by wave {wave} of '{stage}', the enemy '{enemy}' had hardly been hurt, moved or harmed the wall for {minutes} minutes; see that it can be killed, or can reach and break the wall"
    crowd: "by wave {wave} of '{stage}', {enemies:,} enemies were on the field, too many to play on with; send or summon fewer, or see that they can be killed"
    siege: "by wave {wave} of '{stage}', {enemies:,} enemies had piled up at a wall that still had over half its health; lower the stage's 'wall', or raise their 'damage'"
    slow: "by wave {wave} of '{stage}', the wall had stood through {waves} endless waves; raise the stage's 'endless_growth'"
    long: "by wave {wave} of '{stage}', the battle had lasted {hours} hours; shorten its waves, or raise the stage's 'endless_growth'"
    spending: "in wave {wave} of '{stage}', the bot gave {commands:,} commands without waiting, as its gold never ran out; raise 'draw_price'"
rpg:
  stall:
    battle: "nothing was gained in {commands:,} commands; see that one side can win the encounter '{encounter}'"
    map: "nothing was gained in {commands:,} commands; open a way from here to the encounter '{encounter}'"
  length: The mean game
  means: "{turns:,.0f} turns and {steps:,.0f} steps, to level {level:.1f}"
2048:
  stall: "the board '{board}' had not filled up after {moves:,} moves and a tile of {tile}; choose a smaller board or a weaker bot"
  score: Mean score
  reached: Share of games that make each tile
