best:
  up_to: 0.0
  name: {en: Best, ko: 최선}
  colour: '#86e08a'
