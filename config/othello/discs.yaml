# The two sides. Black moves first.
black: {name: Black, sprite: sprites/boards/disc_black.png}
white: {name: White, sprite: sprites/boards/disc_white.png}
