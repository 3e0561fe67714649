"""Draws the tilesets and lays out the maps of the tower defense."""
