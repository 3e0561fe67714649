"""Draws the RPG's icons, map things and battle effects, with the kit of `effects`."""
