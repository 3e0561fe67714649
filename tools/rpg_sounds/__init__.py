"""Synthesises the RPG's sounds with the instruments of `tools.sound`."""
