# How attacks look. With a `speed` (in tiles per second), the sprite is a projectile that rises by
# `arc`. Without one, the attack lands at once and any sprite is stretched into a ray.
# `size` is in tiles.

arrow:
  sprite: sprites/effects/arrow.png
  speed: 13
  arc: 0.25
  size: 0.65
  impact: sprites/effects/spark.png

stone:
  sprite: sprites/effects/stone.png
  speed: 10
  arc: 0.6
  size: 0.45
  impact: sprites/effects/dust.png

fireball:
  sprite: sprites/effects/fireball.png
  speed: 9
  size: 0.65
  impact: sprites/effects/flame.png

shard:
  sprite: sprites/effects/shard.png
  speed: 11
  size: 0.55
  impact: sprites/effects/frost.png

lightning:
  sprite: sprites/effects/lightning.png
  size: 0.55
  impact: sprites/effects/zap.png

cannonball:
  sprite: sprites/effects/cannonball.png
  speed: 8
  arc: 1
  size: 0.5
  impact: sprites/effects/blast.png

beam:
  sprite: sprites/effects/beam.png
  size: 0.65
  impact: sprites/effects/zap.png

thrust:
  sprite: sprites/effects/thrust.png
  size: 0.4
  impact: sprites/effects/spark.png

bullet:
  sprite: sprites/effects/bullet.png
  speed: 24
  size: 0.5
  impact: sprites/effects/spark.png

coin:
  sprite: sprites/effects/coin.png
  speed: 10
  arc: 0.5
  size: 0.4
  impact: sprites/effects/spark.png

hammer:
  sprite: sprites/effects/hammer.png
  speed: 9
  arc: 0.7
  size: 0.6
  impact: sprites/effects/spark.png

boom:
  impact: sprites/effects/ring.png

rocket:
  sprite: sprites/effects/rocket.png
  speed: 11
  arc: 0.7
  size: 0.7
  impact: sprites/effects/blast.png

blades:
  impact: sprites/effects/slash.png

roar:
  impact: sprites/effects/blast.png

broadside:
  sprite: sprites/effects/broadside.png
  size: 0.85
  impact: sprites/effects/blast.png

moon:
  sprite: sprites/effects/moon.png
  speed: 12
  size: 0.7
  impact: sprites/effects/sparkle.png

torrent:
  sprite: sprites/effects/torrent.png
  size: 0.85
  impact: sprites/effects/splash.png

claw:
  impact: sprites/effects/claw.png

firestorm:
  sprite: sprites/effects/fireball.png
  speed: 10
  size: 1.1
  impact: sprites/effects/flame.png
