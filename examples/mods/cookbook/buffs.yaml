# Each belongs to the ability of the same number in abilities.yaml.

# 2
trophy:
  name: {en: Trophy, ko: 전리품}
  icon: sprites/icons/star.png
  max_stacks: 1000
  modifiers: [{stat: damage, plus: strength}]

# 3
braced:
  name: {en: Braced, ko: 버티기}
  icon: sprites/icons/pin.png

# 6
focused:
  name: {en: Focused, ko: 집중}
  icon: sprites/icons/target.png
  max_stacks: 5
  modifiers: [{stat: attack_speed, plus: strength}]

# 7
poisoned:
  name: {en: Poisoned, ko: 중독}
  icon: sprites/icons/skull.png
  tint: "#b8f0a0"
  max_stacks: 5
  rules:
    - when: timer
      every: 1
      do: [{damage: {amount: "strength * stacks(self, 'poisoned') * self.max_health", type: pure}}]

# 9
ablaze:
  name: {en: Ablaze, ko: 들불}
  icon: sprites/icons/burn.png
  rules:
    - when: timer
      every: 1
      do: [{damage: {amount: strength, type: magic}}]
    - when: death
      to: {side: enemies, radius: 2, if: "stacks(other, 'ablaze') == 0", sort: nearest, limit: 1}
      do: [{buff: {id: ablaze, strength: strength, seconds: duration}}]

# 14
hexed:
  name: {en: Hexed, ko: 저주}
  icon: sprites/icons/clock.png
  rules:
    - when: hurt
      do: [{set: {name: owed, value: "counter(self, 'owed') + amount"}}]
    - when: expire
      do:
        - damage: {amount: "strength * counter(self, 'owed')", type: pure}
        - show: {effect: lightning}

# 15
shielded:
  name: {en: Shielded, ko: 방패}
  icon: sprites/icons/ward.png
  tint: "#d8c8ff"
  max_stacks: 99
  rules:
    - when: incoming
      do:
        - adjust: {amount: 0}
        - unbuff: {id: shielded, stacks: 1, if: damage_type == 'magic'}

# 18
hastened:
  name: {en: Hastened, ko: 가속}
  icon: sprites/icons/swift.png
  modifiers: [{stat: speed, times: 1 + strength}]

# 24
aged:
  name: {en: Aged, ko: 묵은 값}
  icon: sprites/icons/gold.png
  max_stacks: 1000
  modifiers: [{stat: sell_price, plus: strength}]

# 28
frenzied:
  name: {en: Frenzied, ko: 신들림}
  icon: sprites/icons/swift.png
  tint: "#ffc0b0"
  modifiers: [{stat: attack_speed, times: 2}]
