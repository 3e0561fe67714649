"""The largest map that is read. Past these sizes a file is refused before it can fill memory."""

MAX_SIDE = 1000
"""In tiles."""
MAX_CELLS = 16_000_000
"""Of all tile layers together, empty or not."""
MAX_STAMPS = 2_000_000
"""Painted tiles, and copies of repeating pictures."""
MAX_PICTURE_PIXELS = 8192 * 8192
MAX_DEPTH = 100
