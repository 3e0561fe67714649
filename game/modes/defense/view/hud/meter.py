"""A ranked list with bars: who dealt the damage, or what hurt the wall."""

import math
from collections.abc import Callable, Mapping

from game.engine.graphics.geometry import Area
from game.engine.gui import Layer, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.defense.view.describe import Portrait
from game.modes.defense.view.descriptions.phrases import short_number

_ROW_HEIGHT = 36


def build_meter(
    layer: Layer,
    area: Area,
    amounts: Mapping[str, float],
    portrait_of: Callable[[str], Portrait],
    when_empty: str,
) -> None:
    ranked = sorted(filter(amounts.get, amounts), key=lambda kind: -amounts[kind])
    if not ranked:
        layer.text(area.inset(4), when_empty, colour=theme.MUTED, wrap=True)
    shown = ranked[: int(area.height // _ROW_HEIGHT)]
    for kind, cell in zip(shown, grid(area, 1, _ROW_HEIGHT, gap=0), strict=False):
        (name, colour, sprite), amount = portrait_of(kind), amounts[kind]
        number = short_number(math.ceil(amount))
        picture, details = row(cell.padded(1, 1, 4, 3), 34, FILL, gap=5)
        caption, bar = column(details, 20, 8)
        layer.picture(sprite, picture.centre, picture.width)
        layer.text(caption.padded(right=70), name, theme.SMALL)
        layer.text(caption, number, theme.SMALL, theme.MUTED, "right")
        layer.bar(bar, amount / amounts[ranked[0]], colour)
