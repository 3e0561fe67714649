# Defense's sandbox. Triggers and formulas stay as a mod writes them.
name: Sandbox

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
  "false": "'if' failed: {part}"
  false_with: "'if' failed: {part}, with {values}"

outcome:
  fired: fired
  nobody: found nobody to act on
  if: "'if' failed"
  nth: "'nth' needs {detail:g} more"
  chance: "missed its chance of {detail:.3g}"
  once: has had its one time
  cooldown: "is cooling down for {detail:g} s more"
  depth: was cut, since rules set each other off too many times
  work: was cut, since it did too much in one tick
  crowd: was cut, since the field is too crowded

refusal:
  outside: "'{word}' works only in a sandbox. Start one with --sandbox."
  number: "{name} can't be '{word}'. Give a number from {low} to {high}."
  whole: "{name} can't be '{word}'. Give a whole number from {low} to {high}."
  slot_taken: "Slot {slot} is taken. Remove its unit, or choose another."
  no_enemies: There is no enemy on the field.
  no_such_enemy: "No enemy has the serial '{word}'. Some that are on the field: {serials}."
  crowd: "The field holds at most {most:,} enemies."
