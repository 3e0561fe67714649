"""A bar for each bid that the learned strategy would make, as tall as its chance."""

import math

from game.engine.graphics.geometry import Area
from game.engine.gui import Layer, theme, tip_of
from game.engine.text import Texts
from game.modes.blackwhite.book import Mix

_BLACK, _WHITE = theme.colour("#8f82c0"), theme.PAPER
_TICK, _FEWEST_SHOWN = 10, 20
_LABELLED, _LABEL_WIDTH = 3, 26
_LABELLED_FROM_PERCENT = 4
_TEXT_HEIGHT = 15


def axis_end(most: int) -> int:
    return max(_FEWEST_SHOWN, math.ceil(most / _TICK) * _TICK)


def build_mix_chart(
    layer: Layer,
    room: Area,
    texts: Texts,
    mix: Mix,
    white_from: int,
    hinted: int | None,
    most: int = 0,
) -> None:
    """The axis reaches at least to `most`."""
    total, tallest = sum(mix.values()), max(mix.values())
    top = axis_end(max(most, *mix))
    unit, baseline = room.width / (top + 1), room.bottom - _TEXT_HEIGHT
    layer.fill(Area(room.x, baseline, room.width, 1.5), theme.PLAIN.rest.border)
    for tick in range(0, top + 1, _TICK * (1 + top // 60) * (1 + top // 200)):
        at = (room.x + (tick + 0.5) * unit, baseline + 10)
        layer.label(str(tick), at, theme.SMALL, theme.MUTED, "center")
    peaks = _peaks(mix, _LABEL_WIDTH / unit)
    for bid, count in mix.items():
        column = room._replace(x=room.x + bid * unit, width=unit)
        height = max(2, (room.height - 2 * _TEXT_HEIGHT) * count / tallest)
        colour = theme.GOOD if bid == hinted else _WHITE if bid >= white_from else _BLACK
        bar = Area(column.centre[0], baseline - height / 2, 0, 0).centred(max(2, unit - 2), height)
        layer.fill(bar, colour)
        percent = max(1, round(100 * count / total))
        layer.hotspot(column, tip_of(texts("blackwhite.coach.bar", bid=bid, percent=percent)))
        if bid in peaks and percent >= _LABELLED_FROM_PERCENT:
            layer.label(str(bid), (bar.centre[0], bar.y - 8), theme.STRONG, theme.GOLD, "center")


def _peaks(mix: Mix, apart: float) -> list[int]:
    """The likeliest bids whose labels neither touch each other nor run into a taller bar."""
    ranked = sorted(mix, key=lambda bid: -mix[bid])
    clear = (
        bid
        for rank, bid in enumerate(ranked)
        if all(abs(bid - taller) >= apart for taller in ranked[:rank])
    )
    return list(clear)[:_LABELLED]
