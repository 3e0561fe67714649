"""Trains the computer players by self-play. Needs the `train` extra."""
