gust:
  sprite: sprites/gust.png               # a picture in this mod
  speed: 11
  size: 0.8
  impact: sprites/effects/sparkle.png    # a built-in picture
