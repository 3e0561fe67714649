black:
  name: {en: Black, ko: 흑}
  sprite: sprites/boards/disc_black.png
