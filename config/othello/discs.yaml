# The two sides. Black moves first.
black: {name: {en: Black, ko: 흑}, sprite: sprites/boards/disc_black.png}
white: {name: {en: White, ko: 백}, sprite: sprites/boards/disc_white.png}
