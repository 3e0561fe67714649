"""Reads Tiled maps into one plain model, and draws them from its draw list."""
