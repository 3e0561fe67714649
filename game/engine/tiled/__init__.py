"""Tiled maps, read into one plain model and drawn from its draw list."""
