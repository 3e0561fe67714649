"""What every game stands on: the match, the entity world, randomness, saves and texts."""
