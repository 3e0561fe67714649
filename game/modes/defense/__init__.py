"""Defense: draw random units, combine them, and keep the castle wall standing."""
