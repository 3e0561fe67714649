"""Rows, columns and grids: each cuts an area into the areas of its parts.

    picture, name, price = row(card, 48, FILL, 60, gap=8)
    layer.text(name, "Archer")

arcade.gui's layouts place widgets that draw themselves, which a Layer's parts don't.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from game.engine.graphics.geometry import Area

FILL = None
"""In place of a size: an equal share of what the other parts leave."""


def _spans(
    start: float, length: float, sizes: Sequence[float | None], gap: float
) -> Iterator[tuple[float, float]]:
    spare = length - sum(size or 0 for size in sizes) - gap * (len(sizes) - 1)
    for wanted in sizes:
        size = spare / sizes.count(FILL) if wanted is FILL else wanted
        yield start, size
        start += size + gap


def row(area: Area, *widths: float | None, gap: float = 0) -> list[Area]:
    """From the left."""
    spans = _spans(area.x, area.width, widths, gap)
    return [area._replace(x=x, width=width) for x, width in spans]


def column(area: Area, *heights: float | None, gap: float = 0) -> list[Area]:
    """From the top."""
    spans = _spans(area.y, area.height, heights, gap)
    return [area._replace(y=y, height=height) for y, height in spans]


def grid(
    area: Area, columns: int, height: float, gap: float = 8, row_gap: float | None = None
) -> Iterator[Area]:
    """Cells of this height in reading order, for as many rows as are asked for."""
    pitch = height + (gap if row_gap is None else row_gap)
    for index in count():
        yield from Area(area.x, area.y + index * pitch, area.width, height).columns(columns, gap)
