# Defense's sandbox. Triggers and formulas stay as a mod writes them.
name: Sandbox
about: Place any unit, enemy or buff for free, and see why rules fire. It sets no record.

panel:
  place: Place…
  place_tip: Choose a unit, an enemy, a buff or a tool.
  pause: Pause the log. The battle goes on.
  filter: Show only the selected unit's rules.
  clear: Clear the log.
  empty: Place a unit and an enemy. This log shows which of their rules fire, and why the others don't.
  entry_tip: "{row}. Press to show only this holder, or all again."
  outside: This works only in the sandbox.

palette:
  title: Place anything for free
  units: Units
  enemies: Enemies
  buffs: Buffs

option:
  count: "At a time: {value}"
  seconds: "For {value} s"
  strength: "Strength {value}"
  on_player: On the player
option_off:
  seconds: For good
  on_player: On the field
option_tip:
  count: How many enemies one press places.
  seconds: How long the buff lasts. Placing it again adds a stack.
  strength: The number that the buff's formulas read as strength.
  on_player: Whether the buff goes to a unit or an enemy that you pick, or to the player.

aim:
  place: "Place {name}"

tool:
  gold: "+{gold:,} gold"
  hurt: "Hurt by {share:.0%}"
  remove: Remove one
  clear_cooldowns: Reset cooldowns
  clear_buffs: Clear buffs
  clear_enemies: Clear enemies
  clear_all: Clear all

log:
  player: Player
  unit: "{name} (slot {slot})"
  enemy: "{name} #{serial}"
  time: "{seconds:.2f} s"
  repeated: "{seconds:.2f} s ×{times}"
  rule: "{name}, rule {number} ({trigger})"
  modifier: "{name}, modifier ({trigger})"
  line: "{time} · {holder} · {rule}: {outcome}"
  line_with_target: "{time} · {holder} → {target} · {rule}: {outcome}"
  "false": "{outcome}: {part}"
  false_with: "{outcome}: {part}, with {values}"

outcome:
  fired: fired
  nobody: found nobody to act on
  if: "'if' failed"
  action_if: "an action's 'if' failed"
  nth: "'nth' needs {detail:g} more"
  chance: "missed its chance of {detail:.3g}"
  once: has had its one time
  cooldown: "is cooling down for {detail:g} s more"
  below: "waits for {detail:.0%} of its health"
  depth: "cut: rules set each other off too often"
  work: "cut: it did too much in one tick"
  crowd: "cut: the field is too crowded"

refusal:
  outside: "'{word}' works only in a sandbox. Start one with --sandbox."
  number: "{name} can't be '{word}'. Give a number from {low} to {high}."
  whole: "{name} can't be '{word}'. Give a whole number from {low} to {high}."
  slot_taken: "Slot {slot} is taken. Remove its unit, or choose another."
  no_enemies: There is no enemy on the field.
  no_such_enemy: "No enemy has the serial '{word}'. Some that are on the field: {serials}."
  crowd: "The field holds at most {most:,} enemies."
