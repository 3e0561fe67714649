# The parts from which Defense's tooltips describe any ability or buff. A placeholder may be empty,
# and then leaves no gap. Someone is {who} as an object, {subject} as a subject, and {whose} as an
# owner.

named: "{name} · {text}"
rule: "{when}: {do}"
list: "{first}, {second}"
then: "{first}; {second}"
all: "{first} and {second}"
any: "{first} or {second}"
grouped: "({condition})"
quoted: "'{word}'"
subject: "{who}"
whose: "{who}'s"
struck: each enemy that the shot strikes

pronoun:
  personal: {subject: it, whose: its}
  relative: {subject: that, whose: whose}

role:
  units: this unit
  enemies: this enemy
  holder: its holder
  player: the player
  target: the target
  source: the source
  attacker: the attacker
  giver: the giver
  made: the new unit
  here: that spot
  that_units: that unit
  that_enemies: that enemy

# The same, straight after it has been named.
again:
  units: itself
  enemies: itself
  holder: itself
  player: the player
  target: it
  source: it
  attacker: it
  giver: it
  made: it
  here: that spot
  that_units: it
  that_enemies: it

any_of: {units: a unit, enemies: an enemy, player: the player, anyone: anyone}

trigger:
  spawn: "When {subject} appears"
  timer: "Every {every}"
  cast: When cast
  expire: When it runs out
  buffed: "When {subject} gets a buff"
  enter: "When {subject} and a foe come within range"
  attack: "When {subject} attacks"
  impact: "When {subject} lands a shot"
  strike: "Just before {subject} hits"
  incoming: "Just before {subject} takes damage"
  hurt: "When {subject} takes damage"
  hit: "When {subject} hits"
  death: "When {subject} dies"
  kill: "When {subject} kills an enemy"
  arrive: "When {subject} reaches the wall"
  wall_hit: "When {subject} strikes the wall"
  wave: When a wave starts
  draw: "When {subject} is drawn"
  combine: "When {subject} is made by a merge or a recipe"
  consumed: "When {subject} is used up by a merge or a recipe"
  merge: "When {subject} is made by a merge"
  upgrade: When an upgrade is bought
  spell: After any cast
  sell: "When {subject} is sold"
  move: "When {subject} is moved"

# In place of a trigger's text, when it happens to this kind of holder.
trigger_of:
  self: {hit: On hit, kill: On a kill, impact: When its shot lands}
  units: {enter: When an enemy comes into range}
  enemies: {enter: When it comes into a unit's range or a zone}
  player: {spawn: When the battle starts}
  buffs: {spawn: When it begins}

# In place of the text of `enter`, when it means a zone.
zone:
  own: "When {subject} enters the zone"
  named: "When {subject} enters a zone of {buff}"

aim:
  point: When cast on a spot
  enemy: When cast on an enemy
  unit: When cast on a unit

gate:
  if: "if {condition}"
  nth: "once every {nth} times"
  chance: "with a chance of {chance}"
  once: only once
  price: "for {price} gold"
  below: "When its health first falls to {below}"
  cooldown: "at most every {cooldown}"
  reach: "{trigger} within {reach}"

# The placeholders are the action's fields. {to} is its recipient, and so are {near} and {of}, which
# are empty for the holder itself. An action with an empty text is left out.
action:
  damage: "hurts {to} with {type} damage equal to {amount}"
  heal: "heals {to} by {amount}"
  kill: "kills {to}"
  adjust: "changes the damage to {amount}"
  buff: "puts {id} on {to}"
  unbuff: "takes {id} off {to}"
  cleanse: "takes all buffs off {to}"
  set: "sets the {name} count {of} to {value}"
  push: "pushes {to} back {tiles}"
  spawn: "summons {count} × {enemy} {near}"
  draw: draws a unit for free
  transform: "turns {to} into {into}"
  remove: "takes {to} off the field"
  reload: "makes {to} attack next in {seconds}"
  recharge: "resets the cooldowns of {to}"
  gold: "earns gold equal to {amount}"
  token: earns a token
  repair: "repairs the wall by {amount}"
  splash: "splashes {share} of the damage within {radius}"
  pierce: "pierces for {share} of the damage, in a line {width} wide"
  chain: "leaps on {jumps} times, up to {radius} each, keeping {share} of the damage each time"
  shoot: "fires a shot at {to}, which {do}"
  after: "{seconds} later, {do}"
  each: "for {to}, {do}"
  one_of: "at random, {options}"
  show: ""

# In place of an action's text: when it is for its holder (self), when a field is set, or when its
# first number is a plain number, zero, negative, a multiple or a cap of `amount`, or an increase.
variant:
  damage:
    number: "deals {amount} {type} damage to {to}"
    self: "takes {type} damage equal to {amount}"
    self_number: "takes {amount} {type} damage"
  heal:
    share: "heals {to} by {share} of its full health"
  kill: {self: dies}
  adjust:
    zero: cancels the damage
    multiple: "multiplies the damage by {amount}"
    cap: "limits the damage to {amount}"
  buff:
    self: "gains {id}"
    stacks: "puts {stacks} of {id} on {to}"
    self_stacks: "gains {stacks} of {id}"
  unbuff:
    self: "loses {id}"
    stacks: "takes {stacks} of {id} off {to}"
    self_stacks: "loses {stacks} of {id}"
  cleanse: {self: loses all buffs}
  set: {increase: "adds {value} to the {name} count {of}"}
  push: {negative: "moves {to} forward {tiles}"}
  spawn: {unit: "summons {count} × {unit} {near}"}
  draw: {tier: "draws a unit of the tier {tier}"}
  transform: {self: "turns into {into}"}
  remove: {self: leaves the field}
  reload:
    zero: "lets {to} attack again at once"
    self: "attacks next in {seconds}"
    self_zero: attacks again at once
  recharge:
    self: resets its cooldowns
    seconds: "shortens the cooldowns of {to} by {seconds}"
    self_seconds: "shortens its cooldowns by {seconds}"
  gold:
    number: "earns {amount} gold"
    negative: "lowers your gold by {amount}"
  repair: {negative: "damages the wall by {amount}"}
  after: {times: "{times} times, {seconds} apart, {do}"}

# Added to an action's text when this field is not at its default.
detail:
  adjust: {critical: "{action}, as a critical hit"}
  buff:
    seconds: "{action} for {seconds}"
    strength: "{action} (strength: {strength})"
  spawn:
    seconds: "{action} for {seconds}"
    paid: "{action}, with a bounty"
  cleanse: {hostile: "{action} (only those from the other side)"}
  recharge: {ability: "{action} (only {ability})"}
  transform: {health: "{action} at {health} health"}
  after: {until: "{action}, until {until}"}

# Added to an action's text in one trigger.
detail_in:
  incoming: {adjust: "{action} (pure damage is never lowered)"}

step:
  if: "{action} if {condition}"
  for_each: "for {to}, {action}"
  near: "near {to}"
  of: "on {to}"
  option: "{do} ({chance})"
  weighted: "{do} (weight: {weight})"
  or: "{first} or {second}"
  nothing: does nothing

search:
  enemies: enemy
  units: unit
  another: "other {found}"
  around: "of {who}"
  within: "within {radius} {around}"
  found: "{found} {within}"
  if: "{found} {within} {condition}"
  where: "where {condition}"
  each: "each {found}"

sort:
  any: {one: "one {found}", some: "each {found} (at most {limit})"}
  nearest: {one: "the nearest {found}", some: "each {found} (the {limit} nearest)"}
  farthest: {one: "the farthest {found}", some: "each {found} (the {limit} farthest)"}
  first: {one: "the foremost {found}", some: "each {found} (the {limit} foremost)"}
  last: {one: "the rearmost {found}", some: "each {found} (the {limit} rearmost)"}
  strong: {one: "the healthiest {found}", some: "each {found} (the {limit} healthiest)"}
  weak: {one: "the weakest {found}", some: "each {found} (the {limit} weakest)"}
  random: {one: "one random {found}", some: "each {found} ({limit} at random)"}
  lowest:
    one: "one {found} (the lowest by {formula})"
    some: "each {found} (the {limit} lowest by {formula})"
  highest:
    one: "one {found} (the highest by {formula})"
    some: "each {found} (the {limit} highest by {formula})"

modifier:
  plus: "{sign}{value} {stat}"
  rises: "{stat} rises by {value}"
  falls: "{stat} falls by {value}"
  each: "{value} {stat} for each {each}"
  times: "{stat} ×{value}"
  base: "{stat} becomes {value}"
  to: "{to}: {change}"
  counted: "{change} for {to}"
  stacks: "{change} for each stack, up to {most}"
  if: "{change} if {condition}"
  while: "{change} while {condition}"
  group: "{change} (only the strongest counts)"

stat:
  damage: damage
  attack_speed: attack speed
  stunned: stun
  range: range
  min_range: minimum range
  priority: aiming priority
  targets: targets
  hits_flying: reach into the air
  hits_hidden: sight of the hidden
  sell_price: sell price
  max_health: full health
  speed: speed
  armour: armour
  ward: ward
  tenacity: tenacity
  damage_taken: damage taken
  bounty: bounty
  flying: flight
  hidden: stealth
  taunting: taunt
  draw_price: draw price
  upgrade_price: upgrade price
  repair_price: repair price
  upgrade_bonus: bonus per upgrade
  repair_share: wall restored per repair
  wave_gold: gold per wave
  wave_gold_step: growth of the gold per wave
  interest: interest
  interest_limit: interest limit
  call_gold_per_second: gold per second called early
  bad_luck_draws: commons needed for a token
  move_seconds: seconds of rest after a move
  fury: growth of blows on the wall
  merge_discount: units spared per merge
  wall_damage_taken: damage to the wall

one: {targets: target}

# A modifier that turns a flag on, or off.
gains:
  stunned: can't move or attack
  hits_flying: can hit flying enemies
  hits_hidden: can hit hidden enemies
  flying: flies
  hidden: is hidden from attacks
  taunting: draws the fire of units in range
loses:
  stunned: shakes off a stun
  hits_flying: can't hit flying enemies
  hits_hidden: can't hit hidden enemies
  flying: can't fly
  hidden: is revealed
  taunting: doesn't taunt

attribute:
  id: kind
  tier: tier
  damage_type: damage type
  serial: order of arrival
  health: health
  age: seconds on the field
  travelled: distance walked
  to_go: distance from the wall
  x: column on the map
  y: row on the map

word:
  wave: the wave number
  gold: the gold in hand
  wall: the wall's health
  max_wall: the wall's full health
  tokens: the number of tokens
  draws: the number of draws so far
  kills: the number of kills so far
  time: the battle's time in seconds
  free_slots: the number of free slots
  draw_price: the draw price
  repair_price: the repair price
  upgrade_bonus: the bonus per upgrade
  repair_share: the wall restored per repair
  wave_gold: the gold per wave
  wave_gold_step: the growth of the gold per wave
  interest: the interest
  interest_limit: the interest limit
  call_gold_per_second: the gold per second called early
  bad_luck_draws: the number of commons needed for a token
  move_seconds: the rest after a move
  fury: the growth of blows on the wall
  merge_discount: the units spared per merge
  wall_damage_taken: the damage to the wall
  amount: that damage
  power: the shot's damage multiplier
  overkill: the excess damage
  damage_type: the damage
  buff: that buff
  strength: the buff's strength
  duration: the buff's duration
  random: a random number from 0 to 1

# In place of a word's text, in one trigger.
word_in:
  wave: {amount: the wave's gold}
  attack: {amount: the shot's damage}
  draw: {amount: the price}
  upgrade: {amount: the price}
  spell: {amount: the price}
  sell: {amount: the price}

# The placeholders are the function's arguments. {around} is empty for whoever was named last.
function:
  stacks: "{whose} number of {buff} stacks"
  strength_of: "{whose} {buff} strength"
  seconds_left: "{whose} seconds of {buff} left"
  counter: "{whose} {name} count"
  base: "{whose} base {stat}"
  distance: "the distance from {who} to {other}"
  count_units: "the number of {tag} units"
  count_kinds: "the number of kinds of {tag} units"
  count_enemies: "the number of {tag} enemies"
  units_near: "the number of other {tag} units within {tiles} {around}"
  enemies_near: "the number of {tag} enemies within {tiles} {around}"
  upgrades: "the level of the {upgrade} upgrade"

# One of the things that a word or a function counts.
each:
  wave: wave so far
  gold: gold in hand
  tokens: token in hand
  draws: draw so far
  kills: kill so far
  free_slots: free slot
  stacks: "of {whose} {buff} stacks"
  counter: "point of {whose} {name} count"
  count_units: "{tag} unit on the field"
  count_kinds: "kind of {tag} unit on the field"
  count_enemies: "{tag} enemy on the field"
  units_near: "other {tag} unit within {tiles} {around}"
  enemies_near: "{tag} enemy within {tiles} {around}"
  upgrades: "level of the {upgrade} upgrade"

# A flag that holds, or a count that is above 0.
is:
  someone: "{subject} is {who}"
  boss: "{subject} is a boss"
  elite: "{subject} is an elite"
  is_unit: "{subject} is a unit"
  wounded: "{subject} is wounded"
  alive: "{subject} is alive"
  at_wall: "{subject} is at the wall"
  stunned: "{subject} is stunned"
  hits_flying: "{subject} can hit flying enemies"
  hits_hidden: "{subject} can hit hidden enemies"
  flying: "{subject} flies"
  hidden: "{subject} is hidden"
  taunting: "{subject} taunts"
  has_tag: "{subject} is tagged {tag}"
  has_ability: "{subject} has {ability}"
  stacks: "{subject} has {buff}"
  count_units: "any {tag} unit is on the field"
  count_enemies: "any {tag} enemy is on the field"
  units_near: "another {tag} unit is within {tiles} {around}"
  enemies_near: "any {tag} enemy is within {tiles} {around}"
is_not:
  someone: "{subject} is not {who}"
  boss: "{subject} is no boss"
  elite: "{subject} is no elite"
  is_unit: "{subject} is no unit"
  wounded: "{subject} is unhurt"
  alive: "{subject} is gone"
  at_wall: "{subject} is not at the wall"
  stunned: "{subject} is not stunned"
  hits_flying: "{subject} can't hit flying enemies"
  hits_hidden: "{subject} can't hit hidden enemies"
  flying: "{subject} doesn't fly"
  hidden: "{subject} is not hidden"
  taunting: "{subject} doesn't taunt"
  has_tag: "{subject} is not tagged {tag}"
  has_ability: "{subject} doesn't have {ability}"
  stacks: "{subject} doesn't have {buff}"
  count_units: "no {tag} unit is on the field"
  count_enemies: "no {tag} enemy is on the field"
  units_near: "no other {tag} unit is within {tiles} {around}"
  enemies_near: "no {tag} enemy is within {tiles} {around}"

compare:
  below: "{left} is below {right}"
  at_most: "{left} is at most {right}"
  above: "{left} is above {right}"
  at_least: "{left} is at least {right}"
  equal: "{left} is {right}"
  unequal: "{left} is not {right}"

formula:
  of: "{whose} {what}"
  share: "{share} of {whole}"
  each: "{amount} for each {each}"
  plus: "{left} + {right}"
  minus: "{left} - {right}"
  times: "{left} × {right}"
  over: "{left} ÷ {right}"
  rest: "the remainder of {left} ÷ {right}"
  either: "{first} if {condition}, or else {second}"
  whether: "whether {condition}"
  always: anything holds
  never: the impossible happens
  "true": "yes"
  "false": "no"

math:
  min: "the lesser of {first} and {last}"
  max: "the greater of {first} and {last}"
  floor: "{first}, rounded down"
  ceil: "{first}, rounded up"
  round: "{first}, rounded"
  abs: "{first} without its sign"
  sqrt: "the square root of {first}"

measure:
  seconds: "{number} s"
  tiles: "{number} tiles"
  one_tiles: "{number} tile"
  stacks: "{number} stacks"
  one_stacks: "{number} stack"

type: {physical: physical, magic: magic, pure: pure}
upgrade: {physical: physical, magic: magic, odds: odds}

now:
  values: " (now {values})"
  active: active
  idle: inactive

held:
  stacks: "{name} ×{stacks}"
  left: "{name} ({seconds} s left)"
  most: "Stacks up to {most} times"
  terrain: "{name} (while here)"

# The lines of tooltips that only modifiers, tags and summons bring.
card:
  targets: "Attacks {count} enemies at once"
  min_range: "Doesn't aim within a range of {tiles:g}"
  held_back: Can't attack now
  hits_hidden: Can hit hidden enemies
  hidden: Hidden from most attacks
  weak_armour: "Takes {share:.0%} more physical damage"
  weak_ward: "Takes {share:.0%} more magic damage"
  damage_taken: "Takes {share:.0%} of all damage"
  tags: "Tags: {tags}"
  summoned: "Summoned: leaves in {seconds} s"
  brief: "Stays only for a while, and can't be sold or combined"
  not_drawable: No draw, token or merge brings it
  no_recipe: No recipe makes this unit, and no draw brings it.
  unused: Nothing. No recipe uses it.
  not_for_sale: Not for sale
  more: … and more, in the almanac
  page: "Page {page}"
  stage: Rules of this stage
  stage_rules: "Rules: {names}"

cut:
  depth: "Rules set each other off too many times in a row, and were cut short: {rules}"
  work: "Rules did too much at once, and were cut short: {rules}"
  crowd: "Rules brought too much onto the field, and were cut short: {rules}"
  rule: "{name} ({id})"
