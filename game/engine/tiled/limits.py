"""The size limits of a map. A larger file is refused before it can fill the memory."""

MAX_SIDE = 1000
"""In tiles."""
MAX_CELLS = 16_000_000
"""Counts the cells of all tile layers together, including empty cells."""
MAX_STAMPS = 2_000_000
"""Counts the painted tiles and the copies of repeating pictures."""
MAX_PICTURE_PIXELS = 8192 * 8192
MAX_DEPTH = 100
