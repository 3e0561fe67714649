old_arrow: {sprite: sprites/effects/arrow.png, speed: 13.0, arc: 0.25, size: 0.65, impact: sprites/effects/spark.png}
