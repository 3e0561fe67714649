"""A ranked list with bars: who dealt the damage, or what hurt the wall."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.describe import figure

ROW_HEIGHT = 36


@dataclass(frozen=True)
class MeterRow:
    sprite: str
    name: str
    amount: float
    colour: theme.Colour


def damage_rows(controls: Controls) -> list[MeterRow]:
    describe, dealt = controls.describe, controls.battle.state.stats.damage_by_unit
    return [
        MeterRow(
            controls.tables.units[kind].sprite, describe.name(kind), damage, describe.colour(kind)
        )
        for kind, damage in dealt.items()
        if damage
    ]


def build_meter(layer: Layer, area: Area, rows: Sequence[MeterRow], when_empty: str) -> None:
    if not rows:
        layer.label(
            when_empty,
            (area.x + 4, area.y + 4),
            theme.BODY,
            theme.MUTED,
            width=area.width - 8,
            wrap=True,
        )
    ranked = sorted(rows, key=lambda row: -row.amount)[: int(area.height // ROW_HEIGHT)]
    for index, row in enumerate(ranked):
        x, y, width = area.x + 40, area.y + index * ROW_HEIGHT, area.width - 44
        layer.picture(row.sprite, (area.x + 18, y + 17), 34)
        layer.label(row.name, (x, y + 11), theme.SMALL, width=width - 70)
        amount = figure(math.ceil(row.amount))
        layer.label(amount, (x + width, y + 11), theme.SMALL, theme.MUTED, "right")
        layer.bar(Area(x, y + 21, width, 8), row.amount / ranked[0].amount, row.colour)
