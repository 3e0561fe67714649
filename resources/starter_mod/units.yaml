# yaml-language-server: $schema=schemas/units.schema.json
# State only what changes. `madang show units --mod . --format yaml` prints the result.

archer:
  damage: {multiply: 1.25}    # or a number, or {add: 3}

frost_archer:
  extends: hunter             # a copy of the hunter, with these changes
  name: {en: Frost Archer, ko: 서리 궁수}
  job: {en: Slows from afar, ko: 멀리서 둔화}
  damage: {multiply: 0.8}
  abilities:
    slow: {amount: 0.3, seconds: 2}
  sound: frost
  sprite: sprites/frost_archer.png
