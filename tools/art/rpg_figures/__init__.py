"""Draws the RPG's heroes, people and monsters, with the kit and conventions of `characters`."""
