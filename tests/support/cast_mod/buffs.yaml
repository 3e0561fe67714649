rage:
  name: {en: Rage, ko: 분노}
  icon: sprites/icons/up.png
  max_stacks: 5
  modifiers: [{stat: range, plus: 0.5}]
