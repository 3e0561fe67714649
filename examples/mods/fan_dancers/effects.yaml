gust:
  sprite: sprites/gust.png               # the mod's own
  speed: 11
  size: 0.8
  impact: sprites/effects/sparkle.png    # the game's
