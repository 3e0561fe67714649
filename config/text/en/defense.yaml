name: Defense
pitch: Draw units, combine them, and hold the castle wall.
count: "×{count}"
buff_holders: "On {count} of your {all} units"

word:
  physical: physical
  magic: magic
  damage: damage
  speed: attack speed

stages:
  advice: "{name}: {advice}"
  title: Choose a stage
  numbered: "{number}. {name}"
  length: "{waves} waves, about {minutes} minutes"
  foes: Foes
  elites: "Elites: {count:,}"
  difficulty: Difficulty
  difficulty_tip: "Enemy health {enemy_health:.0%}, damage to the wall {enemy_damage:.0%}, starting gold {starting_gold:.0%}."
  play: Play
  endless: Endless
  endless_tip: The waves never end and keep growing. How far can you get?
  endless_best: "Endless: wave {wave}"
  locked: "Clear {stage} first."
  difficulty_on_loop: "Enemy health {enemy_health:.0%}, starting gold {starting_gold:.0%}."
  lose_at: "lost at {limit} living enemies"
  boss_seconds: "{seconds:g} s for a boss"

hud:
  daily: Daily
  menu: Menu
  place: "{stage} · {kind}"
  prepare: Get ready
  wave: "Wave {wave} / {waves}"
  endless_wave: "Wave {wave}"
  wall: "Wall {wall} / {full}"
  wall_tip: "At 0 the stage is lost. Never fall below {second} for two stars, or {third} for three. Lowest so far: {lowest}."
  gold_tip: "As each wave starts, you earn {rate:.0%} interest on the gold in hand, up to {limit}."
  next: Next
  boss: Boss
  last_wave: "Last wave: clear the field to win"
  call: "Call ({seconds} s)"
  no_call: Call
  call_tip: "Start the next wave now, for {gold} extra gold."
  pause_tip: Pause. You can still draw, move and combine.
  paused: Paused. Orders still work.
  speed: "{speed}×"
  speed_tip: "Play at {speed}× speed."
  crowd: "Enemies {living} / {limit}"
  crowd_tip: "At {limit} living enemies the stage is lost. Never pass {second} for two stars, or {third} for three. Most so far: {most}."
  boss_time_tip: "The stage is lost if a boss lives for {seconds:g} s."
  star_kept: "Star {star} can still be won."
  star_lost: "Star {star} is lost."

waves:
  title: Waves
  tip: See what each wave holds, and when the bosses come.
  heading: "Wave {wave} · {when}"
  past: earlier
  now: now
  coming: to come
  in: "in {time}"
  enemy: "{name} ×{count}"
  lane: "Lane {lane}"
  lanes: "Lanes {lane}"
  every_lane: Every lane
  by_lane: "By lane {lane}: {count}"
  entry: "Enemies enter by lane {lane}"
  nothing: None comes this way.
  no_more: No more waves will come.
  to_now: Present wave
  to_boss: "Boss of wave {wave}"

shop:
  draw: Draw
  draw_tip: "Buy a random unit. Each draw costs {step} more than the last."
  draw_steps: "Buy a random unit. The price rises by {step} every {every} draws. Draws left at this price: {left}."
  draw_flat: Buy a random unit.
  full: Every slot is taken
  chances: Draw odds
  odds: Better odds
  odds_tip: Raise the odds of every later draw.
  odds_change: "{tier}: {old} → {new}"
  physical: Physical
  magic: Magic
  damage_tip: "All {type} units deal {bonus:.0%} more of their base damage. Now: +{now:.0%}."
  repair: Repair wall
  repair_tip: "Restore up to {amount} of the wall. Each repair costs more than the last."
  token: "Tokens: {count}"
  token_tip: "{draws} commons in a row earn a token, which buys the common of your choice. So far: {run}."
  book: Recipes
  book_tip: See how every unit is made, and pin a goal.
  ready: "{count} ready"
  top: Max

panel:
  start: First steps
  damage: Damage dealt
  first_steps: "Press Draw to buy units.\n\nDrag a unit to move or swap it. Click it to see its numbers and give it orders."
  ready: Ready to make
  nothing_ready: "{merge_rule} Recipes make the unit that you want."
  random: "Random {tier}"
  no_goal: No goal pinned
  goal_hint: Pin a unit in the recipe book to see what it still needs.
  goal_in_reach: You hold all that it needs. Combine your way up!

recipe:
  price: "Costs {price:,} gold."
  price_short: "{price:,} gold"
  chance: "Each try costs {price:,} gold, and has a {chance} chance. If it fails, you keep the units."
  chance_short: "{price:,} gold, {chance}"
  failed: "No {unit} this time. You lost {price:,} gold, but you keep the units."
unit:
  role: "{tier} · {job}"
  attack: "{damage} {type} damage every {cooldown:g} s"
  reach: "{dps} damage a second · range {range:g}"
  grounded: Can't hit flying enemies
  made_from: "Made from {parts}"
  merge: Merge
  merge_tip: "Merge {count} × {unit} into a random {tier} unit."
  lock: Lock
  unlock: Unlock
  lock_tip: A locked unit is never merged, combined or sold.
  sell: "Sell +{gold}"
  sell_tip: "Sell this unit for {gold} gold."

set:
  family: "Family: {name}"
  has: "Family bonuses: {names}"
  count: "Different members on the field: {count}"
  held: "● {unit} · {tier}"
  absent: "○ {unit} · {tier}"
  to_members: "With {kinds}, for its members"
  to_units: "With {kinds}, for all units"
  to_player: "With {kinds}, for you"
  "on": "{title}: active"
  "off": "{title}: {more} more"
  gained_tip: "Completes {bonus} ({family} {kinds})."
  lost_tip: "Breaks {bonus} ({family} {kinds})."
  gained_notice: "Bonus gained: {bonus} ({family} {kinds})"
  lost_notice: "Bonus lost: {bonus} ({family} {kinds})"
  chance: "It has a {chance:.0%} chance to complete a family's bonus."
  completes: Gains a bonus
  breaks: Breaks a bonus
  trades: Trades bonuses

moves:
  title: Moves
  free: Free moves
  left: "Move charges: {left} of {most}"
  free_now: Between waves, moves are free.
  rule: "A move or a swap costs one charge, unless the road is clear or a wave is about to come. Each wave gives back {count}. A new unit's first move is free, unless it swaps with a higher tier."
  new: "Free: new unit"
  clear: "Free: between waves"
  costs: "Costs 1 of {left}"
  none: No charge left

unsell:
  title: Undo sale
  tip: "Buy {unit} back for {gold} gold. The offer lasts {seconds} s more."

prize:
  price: "Costs {gold} gold."
  unit: "{ability}: {unit} ({tier})!"
  grand: "{ability}: jackpot! {unit} ({tier})!"
  token: "{ability}: no unit, only a token."

targeting:
  first: Aim first
  first_tip: Aims at the enemy nearest the wall.
  last: Aim last
  last_tip: Aims at the enemy furthest from the wall.
  strong: Aim strong
  strong_tip: Aims at the enemy with the most health.
  weak: Aim weak
  weak_tip: Aims at the enemy with the least health.
  change: Click to change.
  first_on_loop: Aims at the enemy that has gone furthest, counting its laps.
  last_on_loop: Aims at the enemy that has gone least far, counting its laps.

enemy:
  summary: "Health {health} · speed {speed:g} · {bounty} gold"
  armour: "Armour stops {share:.0%} of physical damage"
  ward: "Ward stops {share:.0%} of magic damage"
  tenacity: "Resists {share:.0%} of slows and stuns"
  flying: Flies

# Each ability has one text, whose placeholders are the ability's fields.
ability:
  splash: "Splash: {share:.0%} within {radius:g} tiles"
  pierce: "Pierce: {share:.0%} to all in a line"
  chain: "Chain: {jumps} leaps, each {share:.0%} of the last"
  slow: "Slow: {amount:.0%} for {seconds:g} s"
  stun: "Stun: {chance:.0%} chance, {seconds:g} s"
  burn: "Burn: {damage} magic a second for {seconds:g} s"
  armour_break: "Armour break: -{amount:.0%} for {seconds:g} s"
  critical: "Critical: {chance:.0%} chance of ×{multiplier:g}"
  aura: "Aura: +{bonus:.0%} {stat} within {radius:g} tiles"
  gold_on_kill: "+{gold} gold if its target dies within {seconds:g} s"
  wall_repair: "Repairs the wall by {amount} every {every:g} s"
  heal: "Heals others by {share:.0%} every {every:g} s"
  regenerate: "Regains {share:.0%} every {every:g} s"
  split: "Splits into {count} × {enemy}"
  summon: "Summons {count} × {enemy} every {every:g} s"
  harden: "Gains {amount:.0%} armour every {every:g} s, up to {limit:.0%}"
  charm: "Charms {units} units for {seconds:g} s, every {every:g} s"
  dive: "Dives for {seconds:g} s at ×{speed:g} speed, every {every:g} s"
  shift: "Swaps {strength:.0%} armour and ward every {every:g} s"

sign:
  loop_title: Loop
  loop: "Enemies go round until they die. The stage is lost when {limit} are alive at once."
  loop_without_limit: Enemies go round until they die.
  fork_title: Fork
  fork: Each enemy takes one way by chance.
  branch: "{way}: {chance}, {tiles} tiles long"
  way: {right: Right, down_right: Down right, down: Down, down_left: Down left, left: Left, up_left: Up left, up: Up, up_right: Up right}
  join_title: Join
  join: "{lanes} roads become one here."
  zone_enemies: Enemies in this zone have
  zone_units: Units in this zone have
  zone_both: Enemies and units in this zone have
  slot: A unit that stands here has

pool:
  button: "Units: {count}"
  title: Units of this stage
  about: Draws, tokens and merges bring only these. Recipes still make others from them.
  tier: "{tier}: {units}"
  outside: No draw, token or merge brings it on this stage
  only_on: "Drawn only on: {stages}"

book:
  title: Recipe book
  found: "Recipes ever made: {count} of {total}"
  legend: Can be made now. Numbers show how many you hold.
  have: "{name} {have}/{need}"
  no_recipe: No recipe makes this unit. Draw it, or spend a token.
  missing: Still to draw
  nothing_missing: Nothing. You hold all that it needs.
  used_in: Ingredient of
  unused: Nothing. It stands at the top.
  combine: Combine
  pin: Pin as goal
  unpin: Unpin goal
  lock_all: Lock these
  unlock_all: Unlock these

token:
  recipe: Finishes a recipe
  merge: Finishes a merge
  title: Spend a token on the unit of your choice
  held: "You hold {count}"
  wanted: Goal needs it
  wanted_count: "Goal needs {count}"

aim:
  cast: "Aim {ability}"
  caster: "Cast by {unit}"
  how: "{what}: click or {press}. {back} ends it."
  again: "Flick the stick again to cast {ability}."
  nothing: There is nobody there to aim at.

notice:
  no_cast: There is no ability to cast with this.
  token: Your bad luck earned a token. Spend it on the common of your choice.
  wave: "Wave {wave}: +{gold} gold"
  wave_interest: "Wave {wave}: +{gold} gold, +{interest} interest"
  boss: "{name} comes! {advice}"
  out_of_reach: No unit can reach the enemies at the wall. Drag some closer!
  select_first: Click a unit first.
  nothing_to_combine: No recipe is ready.
  nothing_to_merge: There is nothing to merge.
  crowd: "The field is filling up! At {limit} enemies you lose."
  boss_time: "{seconds} s left to beat the boss!"

choice:
  resume: Resume
  help: How to play
  settings: Settings
  retry: Retry, same draws
  again: Retry, new draws
  stages: Choose a stage
  next: Next stage
  almanac: Almanac
  lesson: Tutorial
  learn: Show me
  skip: Skip tutorial
  lesson_again: Tutorial again
  first_stage: Play stage 1
  set_out: Set out
  same_road: Again, same road
  new_road: Again, new road
  commanders: Choose a commander
  achievements: Achievements
  past_runs: Past runs
  take_up: Play the challenge
  later: Not now
  hints_off: Turn hints off
  hints_again: Show all hints again

result:
  details: Details
  overview: Overview
  figure:
    wall: Wall at its lowest
    crowd: Largest crowd
    wave: Wave reached
    waves: Waves survived
    kills: Enemies beaten
    damage: Damage dealt
    relics: Relics
    time: Time
  ending: Ending
  onward: See the result
  withheld: This stage is still locked, so a game from a code sets no record here.
  best: "Your best here: wave {wave}"
  won: The wall stands!
  lost: The wall has fallen
  endless: "You reached wave {wave}"
  caption: "{place} · seed {seed}"
  summary: "{place} · wave {wave} · {time} · {kills} enemies beaten · wall at its lowest {lowest:.0%} · seed {seed}"
  summary_crowd: "{place} · wave {wave} · {time} · {kills} enemies beaten · at most {most} alive · seed {seed}"
  summary_both: "{place} · wave {wave} · {time} · {kills} enemies beaten · wall at its lowest {lowest:.0%} · at most {most} alive · seed {seed}"
  next_star_wall: "For the next star, never let the wall fall below {share:.0%}."
  next_star_crowd: "For the next star, never let more than {count} enemies live at once."
  unused: "Left unused: {parts}"
  unused_gold: "gold {count:,}"
  unused_tokens: "tokens {count}"
  unused_recipes: "ready recipes {count}"
  hurt: What hurt the wall
  untouched: Nothing. Not one enemy reached it.
  no_damage: No unit struck a blow.
  luck: Your luck
  no_luck: No draws, so no luck to weigh.
  lucky: Lucky draws
  average: Ordinary draws
  unlucky: Unlucky draws
  percentile: "Luckier than about {share:.0%} of games."
  draws: "{lucky} of {draws} draws were better than {tier}. The odds promised {expected:.1f}."
  cleared: The field is clear!
  lost_crowd: The field is overrun
  lost_boss: The boss has outlasted you
  left: Left on the field
  crowd: The largest crowd
  most: "{most} of {limit}"
  crowd_stars: "Never pass {second} living enemies for two stars, or {third} for three."
  no_chance: The odds left nothing to luck.

advice:
  against: "{name} did the most harm.\n{advice}"
  flying: It flies, so bring units that can hit fliers.
  armour: Magic and armour break get through its armour.
  ward: Physical damage gets through its ward.
  other: Combine early, and keep your best units where the road bends.
  crowd: "{name} piled up the most.\n{advice}"
  boss: "{name} still had {health:.0%} of its health.\n{advice}"

counter:
  against: "A counter to {name}"
  upgrade: "Buy the {what} upgrade too. You had +{level}."
  flying: These can hit it in the air
  hidden: These can hit it while it hides
  magic: Magic damage gets past its armour
  physical: Physical damage gets past its ward
  both: Its defences change, so bring both kinds
  break_armour: These break its armour
  void_physical: It voids physical damage, so use magic
  void_magic: It voids magic, so use physical damage
  hunters: These deal more damage to elites
  break_ward: These break its ward
  range: These outrange its hold on your units
  area: These strike many enemies at once
  burst: Heavy blows outdo its healing
  swift: It is swift, and these hold it back
  hold: These keep it under fire for longer
  strong: These hurt it fastest
  harm: The stage itself can hurt it
  none: No unit of this stage can hurt it

goal:
  makes: Makes the goal
  makes_tip: "This makes {goal}, your goal."
  makes_breaks: Goal, bonus lost
  made: "Goal made: {goal}! Pin the next in the recipe book."
  helps: Helps the goal
  helps_breaks: Helps, bonus lost
  helps_tip: "This is a step toward {goal}."
  kept: "{goal} needs these: {parts}. To use them anyway, choose their row in Ready to make."
  hurts: Hurts the goal
  hurts_tip: "This uses up what {goal} needs: {parts}."
  spare: Uses spares
  spare_tip: "This uses nothing that {goal} needs."
  chance: "It has a {chance:.0%} chance to bring a unit that the goal needs."

lesson:
  offer: New to Defense?
  pitch: One guided wave teaches the basics in about a minute. Hints explain the rest as it comes.
  skill_draw: Draw
  skill_move: Move
  skill_merge: Merge
  skill_combine: Recipes
  skill_family: Families
  draw: Press Draw to buy a random unit.
  move: Drag your unit to another slot.
  move_aside: "Or arrows: {press} lifts it and sets it down"
  draw_to_merge: "Draw until you hold {need} alike. You have {have}."
  merge: Merge the identical units into a better one.
  draw_to_combine: Now draw the parts of a recipe.
  book: A recipe is ready! Open the book.
  choose: Choose a unit with a green tick.
  combine: Press Combine. A recipe is never random.
  close: Close the book.
  draw_to_family: "Draw until you hold {need} of a family."
  family_aside: "All different. {family} so far: {have}. {key}"
  bonus: "{family} bonus earned! Call the wave."
  call: You are ready. Call the wave!
  faster: Units fire by themselves. Speed it up!
  unpause: The game is paused. Let it run.
  watch: Hold the wall until all are beaten.
  watch_aside: Each kill pays gold, so keep drawing and merging.
  stuck: That can't be done now, so we deal again.
  stuck_aside: You go on from the same step.
  won: You held the wall!
  advice: In a real stage the waves come by themselves. Keep drawing, and climb the recipes.
  lost_advice: Keep units beside the road, where their circles cover it.
  counter: "{unit} is a good answer to {name}."
  watch_loop: Beat them all before they pile up.

hint:
  close_by: "Got it ({key})"
  "off": No more hints
  off_tip: The menu turns them on again.
  listed: "{key}: all actions"
  family_title: "Family bonus: {family}"
  family: "{count} different members earn this family's bonus. It ends if you merge or sell one that it needs."
  family_near_title: "{family}: one more for a bonus"
  family_near: "{count} different members earn this family's bonus. Two of a kind count as one. A unit's tooltip names its family."
  neighbours_title: "{unit} helps the units around it"
  neighbours: Put it next to your best units.
  pair_title: "A pair: {giver} and {punisher}"
  pair: "{giver} leaves enemies {status}, and {punisher} is stronger against those. Let both cover the same stretch of road."
  charge_title: That move cost a charge
  charge: "During a wave, a move costs a charge, and each wave gives {count} back. Moves are free while the road is clear or a wave is about to come, and so is a new unit's first."
  charge_for_good_title: That move cost a charge
  charge_for_good: During a wave, a move costs a charge. Moves are free while the road is clear or a wave is about to come, and so is a new unit's first.
  unsell_title: "Sold {unit} by mistake?"
  unsell: "For {seconds:g} s you can undo your last sale, for the gold that it paid."
  full_title: Every slot is taken
  full: A full field is a strong one. To draw again, merge, combine or sell. Or spend your gold on upgrades.
  elite_title: "An elite {name}"
  elite: Elites are marked, and each has an affix. A unit that aims at the strongest picks one out of the crowd.
  leak_title: An enemy reached the wall
  leak: You can repair the wall, but a lost star stays lost.
  phase_title: "{name} fights in phases"
  phase: The fight changes at each mark on the boss's bar. Point at a mark to see what is coming.
  cast_title: "You can cast {ability}"
  cast: Its button is at the edge of the field.
  ultimate_title: "{unit} has an ultimate"
  ultimate: It waits for you to cast it.

daily:
  title: Daily challenge
  new: Not played today
  best: "Today's best: wave {wave}"
  heading: "Today: {stage}"
  about: "{day} (UTC). Everybody gets the same draws and the same endless waves. How far can you get?"
  week: Your best wave on each day
  result: "Daily challenge of {day} · your best: wave {wave}"

almanac:
  title: Almanac
  units: "Units ({count:,})"
  enemies: "Enemies ({count:,})"
  recipes: "Recipes ({count:,})"
  relics: "Relics ({count:,})"
  sources: "Comes from: {ways}"
  no_source: Nothing gives this unit.
  by_draw: draws
  by_token: tokens
  by_merge: merges
  by_recipe: a recipe
  by_ability: an ability
  brought_by: Brought by
  sells: "Sells for {gold} gold"
  made_from: Made from
  used_in: Ingredient of
  basics: All told, from draws
  blow: "Strikes the wall for {damage} every {cooldown:g} s"
  base: The stage, the wave and the difficulty multiply its health.
  resisted_by: Resisted by
  among_tier: "Beside the best {tier} units"
  among_foes: Beside the worst enemies, bosses aside
  among_bosses: Beside the worst bosses
  gauge:
    dps: Damage a second
    rate: Attacks a second
    range: Range
    health: Health
    speed: Speed
    harm: Harm a second
  met_in: The waves in which it comes
  waves: "{stage}: wave {waves}"
  not_in_waves: In no stage's own waves. An ability or a map may bring it.
  not_here: Nothing gives it on this stage.
  by_pool: a stage's pool
  families: "Families ({count:,})"
  family: Each bonus lasts while enough different members are on the field. Two of a kind count as one.
  members: Members
  partners: Goes well with
  pair: "{giver} leaves enemies {status}, and {punisher} is stronger against those."
  elites: "Elites ({count:,})"
  elite: An elite is a larger, marked enemy with an affix.
  bearers: Enemies that come with it
  called_by: "Brought by {ability} ({holders})"

help:
  wall_title: Hold the wall
  wall: Enemies walk the road and strike the wall. Clear the last wave to win. If the wall's bar falls past a star, that star is lost.
  draw_title: Draw units
  draw: "Gold buys a random unit, at a slowly rising price. {draws} unlucky draws in a row earn a token. Drag units to move or swap them."
  merge_title: Merge identical units
  merge: "{merge_rule} The side panel lists what can be made now."
  merge_rule: "{count} identical {tiers} units merge into a random better one."
  no_merges: No unit merges under these rules.
  recipe_title: Follow recipes
  recipe: A recipe makes exactly the unit that you want, even one that no draw or merge gives. Pin a goal in the book to see what is missing, and what helps or hurts it.
  make_title: Merge and combine
  make: "{merge_rule} A recipe makes exactly the unit that you want. Pin a goal in the book to see what is missing, and what helps or hurts it."
  family_title: Build a team
  family: Different members of one family earn bonuses. Some units help their neighbours, and some punish what others do to an enemy, such as a slow. The almanac shows who suits whom.
  guard: The wall hits back, so one leak doesn't end the game.
  charges: A move costs a charge, except between waves.
  elites: Elites have an affix, and bosses fight in phases.
  gold_title: Spend wisely
  gold: "Draws, better odds, damage and repairs all compete for your gold. What you save earns {interest:.0%} interest, and calling a wave early pays extra."
  speed: Speed
  cast: Cast an ability
  foes_title: Know your foes
  foes: Armour stops physical damage, wards stop magic, and some units can't hit fliers. The strip above the field shows every wave.
  crowd_title: Thin the crowd
  crowd: "Enemies go round until they die, and you lose if {limit} are alive at once. Clear the last wave to win. If the crowd's bar passes a star, that star is lost."
  loop_gold_title: Spend wisely
  loop_gold: "Draws, better odds and damage all compete for your gold. What you save earns {interest:.0%} interest, and calling a wave early pays extra."

refusal:
  gold: "Not enough gold: this costs {price} and you have {gold}."
  full: Every slot is taken. Combine or sell a unit first.
  no_such_slot: "There is no slot '{word}'. Slots run from 0 to {last}."
  empty_slot: "Slot {slot} is empty."
  same_slot: The unit is already there.
  no_charge: No move charge is left. Moves are free again between waves.
  no_sale: There is no sale to undo.
  not_common: "A token buys only a unit of the tier {tier}."
  no_token: "You have no token. {draws} unlucky draws in a row earn one."
  top_level: This is at its highest level.
  no_wall: There is no wall here to repair.
  wall_whole: The wall needs no repair.
  locked: "{unit} is locked. Unlock it first."
  missing: "Missing {unit}: this needs {need} and you have {have}."
  no_merge: "{tier} units don't merge. Use a recipe."
  not_ingredient: "{unit} is not an ingredient of this."
  no_recipe: "No recipe makes {unit}."
  seconds: "'{word}' is not a time. Give seconds from 0 to {most}, such as 2.5."
  last_wave: This is the last wave.
  summoned: "{unit} is only here for a while, so it stays locked."
  no_caster: "Nobody there can cast {ability}."
  no_such_point: "'{x} {y}' is not on the map. X runs from 0 to {columns}, and Y from 0 to {rows}."
  cast_once: "{ability} works only once."
  cast_cooldown: "{ability} is ready in {seconds:.1f} s."
  cast_stunned: "{unit} is stunned."
  cast_player_stunned: You are stunned.
  cast_unaimed: "{ability} isn't aimed. Leave out X and Y."
  cast_if: "{ability} can't be cast now: its condition doesn't hold."
  cast_early: "{ability} can't be used before the first wave."
  cast_reach: "That is out of reach. Aim within {tiles:g} tiles."
  cast_no_enemy: There is no enemy to aim at.
  cast_no_unit: There is no unit to aim at.
  still_entering: Wait until this wave has entered.

# Elites, the phases of bosses, and enemies at the wall.
foes:
  elite_name: "{affix} {name}"
  elite_comes: "An elite comes: {name}!"
  as_elite: "Its elites: {affix}"
  phase: "{boss}: {name}"
  phase_at: "{name} · at {below:.0%} health"
  phase_begun: "{name} · began at {below:.0%} health"
  void_physical: Voids physical
  void_magic: Voids magic
  void_both: Voids damage
  unreached_flying: "No unit can hit {name} at the wall. Bring one that hits fliers closer!"
  unreached_hidden: "{name} hides at the wall. Bring a unit that hits the hidden closer!"
  unreached_no_charge: No unit can reach the enemies at the wall. Draw one and drag it there, as its first move is free!
