"""Rows, columns and grids: each cuts an area into the areas of its parts.

    picture, name, price = row(card, 48, FILL, 60, gap=8)
    put_label(layer, name, "Archer")

arcade.gui's layouts place widgets that draw themselves, which a Layer's parts don't.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.layer import Layer, Live
from game.engine.gui.parts import Align, Label
from game.engine.gui.widgets import Line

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


def padded(
    area: Area, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
) -> Area:
    return Area(area.x + left, area.y + top, area.width - left - right, area.height - top - bottom)


def put_label(
    layer: Layer,
    area: Area,
    text: Live[str],
    style: theme.TextStyle = theme.BODY,
    colour: Live[theme.Colour] = theme.PAPER,
    align: Align = "left",
    wrap: bool = False,
) -> Label:
    """One line in the middle of the area and fitted to its width, or a paragraph from its top."""
    x = {"left": area.x, "center": area.centre[0], "right": area.right}[align]
    y = area.y if wrap else area.centre[1]
    return layer.label(text, (x, y), style, colour, align, area.width, wrap)


def put_paragraphs(layer: Layer, area: Area, lines: Sequence[Line]) -> float:
    """Leaves out those that don't fit, and returns the y below the last."""
    return layer.paragraphs(lines, (area.x, area.y), area.width, area.bottom)
