"""Draws the RPG's tilesets, and lays its maps out from the sketches in layouts/."""
