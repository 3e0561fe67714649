heading: Madang balance lab
title: "{game}, played by {bot} on seeds {first} to {last}"
title_with_mods: "{game} with {mods}, played by {bot} on seeds {first} to {last}"
trials_title: "{game}, trials on seeds {first} to {last}"
trials_title_with_mods: "{game} with {mods}, trials on seeds {first} to {last}"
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
  room: Least room left for enemies in each wave (mean; a lost game counts as 0)
  wall_damage: Share of the damage to the wall
  plans: Win rate by the first top-tier unit made
  plan: "{wins} of {games}"
  units: Each unit's share of damage; how many are made, and in how many games
  use: "{made:.1f} a game; in {share:.0%}"
  support: "{use}; helps like {units:.1f} more of its tier"
  never_made: Recipes never made
  cuts: Rules that were cut at a limit
  cut:
    depth: "{rules}: set off too many rules in a row (games: {games})."
    work: "{rules}: did too much in one tick (games: {games})."
    crowd: "{rules}: brought too much onto the field (games: {games})."
  unit:
    total: "{verdict}. It is worth {total:.0%} of the median of the other {tier} units, and ranks {rank} of {count}."
    total_alone: "{verdict}. No other {tier} unit gives a measure; it is worth {total:.0%} of a plain unit with the tier's usual damage."
    margin: "The noise is up to {points:.0f} points either way (95% interval)."
    no_margin: These trials are too few to tell the noise.
    unclear: That could change the verdict; more --games would narrow it.
    prices: It also changes prices, which trials don't count.
    parts: What its worth is made of
    totals: Its tier
    untried: Abilities that the trials never used, and don't count
    cut: Trials that ended early
    cut_trials: "In {cut} of {of}, rules ran wild. Those trials count only its own damage."
  worth:
    damage: Its own damage
    help: What it adds to others
    income: Gold and repairs
  verdict:
    very_strong: very strong
    strong: strong
    typical: typical of its tier
    weak: weak
    very_weak: very weak
  stall:
    plateau: "by wave {wave} of '{stage}', {waves} endless waves had hardly grown or harmed the wall; raise the stage's 'endless_growth'"
    deadlock: "by wave {wave} of '{stage}', the enemy '{enemy}' had hardly been hurt, moved or harmed the wall for {minutes} minutes; see that it can be killed, or can reach and break the wall"
    crowd: "by wave {wave} of '{stage}', {enemies:,} enemies were on the field, too many to play on with; send or summon fewer, or see that they can be killed"
    siege: "by wave {wave} of '{stage}', {enemies:,} enemies had piled up at a wall that still had over half its health; lower the stage's 'wall', or raise their 'damage'"
    slow: "by wave {wave} of '{stage}', the wall had stood through {waves} endless waves; raise the stage's 'endless_growth'"
    long: "by wave {wave} of '{stage}', the battle had lasted {hours} hours; shorten its waves, or raise the stage's 'endless_growth'"
    spending: "in wave {wave} of '{stage}', the bot gave {commands:,} commands without waiting, as its gold never ran out; raise 'draw_price'"
    casting: "in wave {wave} of '{stage}', the bot cast '{ability}' {commands:,} times without waiting, as it made gold each time; give its rule a 'cooldown'"
    free_gold: "in wave {wave} of '{stage}', the bot gave {commands:,} commands without waiting, as {rules} kept paying for them; pay less than a draw costs, or add a 'cooldown'"
    held: "by wave {wave} of '{stage}', the enemy '{enemy}' had neither died nor got any further for {minutes} minutes, while {rules} acted on it; add a 'cooldown' or 'once', so that it can be killed or can break the wall"
    rebirth: "by wave {wave} of '{stage}', the last enemies had been replaced by new ones {generations} times in {minutes} minutes or more, while {rules} acted on them; see that '{enemy}' stops coming back"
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
