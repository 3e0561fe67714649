# With a `speed`, the sprite flies. Without one, it is stretched into a ray.
laser: {sprite: sprites/circuit/shots/laser.png, size: 0.15, impact: sprites/circuit/shots/spark.png}
glow:  {sprite: sprites/circuit/shots/beam.png,  size: 0.35, impact: sprites/circuit/shots/spark.png}
arc:   {sprite: sprites/circuit/shots/arc.png,   size: 0.4,  impact: sprites/circuit/shots/flash.png}
pulse: {sprite: sprites/circuit/shots/pulse.png, size: 0.25, speed: 11, impact: sprites/circuit/shots/spark.png}
bit:   {sprite: sprites/circuit/shots/bit.png,   size: 0.28, speed: 15, impact: sprites/circuit/shots/flash.png}
gust:  {sprite: sprites/circuit/shots/gust.png,  size: 0.55, speed: 8,  impact: sprites/circuit/shots/flash.png}
