"""The almanac's charts: numbers beside the best of their kind, and the waves of an enemy."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from game.engine.graphics.geometry import Area
from game.engine.gui import Layer, PagedCells, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.text import Texts
from game.modes.defense.content.schema import EnemyType, Group, Stage, Tables, UnitType
from game.modes.defense.view.descriptions.phrases import short_number

R = TypeVar("R")

UNIT_STATS: Mapping[str, Callable[[UnitType], float]] = {
    "dps": lambda unit: unit.damage / unit.cooldown,
    "rate": lambda unit: 1 / unit.cooldown,
    "range": lambda unit: unit.range,
}
ENEMY_STATS: Mapping[str, Callable[[EnemyType], float]] = {
    "health": lambda enemy: enemy.health,
    "speed": lambda enemy: enemy.speed,
    "harm": lambda enemy: enemy.damage / enemy.cooldown,
}
_HEADING_HEIGHT = 30
_ROW_HEIGHT = 23
GAUGES_HEIGHT = _HEADING_HEIGHT + len(UNIT_STATS) * _ROW_HEIGHT
WAVES_HEIGHT = _HEADING_HEIGHT + 5 * _ROW_HEIGHT
_MAX_CELLS = 40
_MIN_NUMBERED_WIDTH = 17
_EMPTY = theme.PLAIN.rest.fill


def put_heading(layer: Layer, area: Area, text: str) -> Area:
    """Returns the area below it."""
    heading, below = column(area, _HEADING_HEIGHT, FILL)
    layer.text(heading.padded(right=40, bottom=2), text, theme.STRONG, theme.GOLD)
    return below


def _named_row(layer: Layer, area: Area, index: int, name: str) -> Area:
    """Writes the row's name, and returns the area beside it."""
    line = area._replace(y=area.y + index * _ROW_HEIGHT, height=18)
    left, right = row(line, 128, FILL, gap=8)
    layer.text(left, name)
    return right


def put_gauges(
    layer: Layer,
    area: Area,
    texts: Texts,
    stats: Mapping[str, Callable[[R], float]],
    subject: R,
    peers: Sequence[R],
    colour: theme.Colour,
) -> None:
    """A bar for each stat, which is full for the best of the peers."""
    for index, (name, stat) in enumerate(stats.items()):
        line = _named_row(layer, area, index, texts(f"defense.almanac.gauge.{name}"))
        track, number = row(line.padded(top=4, bottom=4), FILL, 54, gap=6)
        layer.fill(track, _EMPTY)
        if value := stat(subject):
            width = track.width * value / max(map(stat, peers))
            layer.fill(track._replace(width=max(2, width)), colour)
        layer.text(number, short_number(value), theme.STRONG, align="right")


def put_waves(
    layer: Layer, area: Area, texts: Texts, tables: Tables, is_meant: Callable[[Group], bool]
) -> None:
    """A row for each stage, in which the waves that have such a group are highlighted."""
    area = put_heading(layer, area, texts("defense.almanac.met_in"))
    rows = [
        (stage, [n for n, wave in enumerate(stage.waves, 1) if any(map(is_meant, wave))])
        for stage in tables.stages.values()
    ]
    if not (met := [(stage, waves) for stage, waves in rows if waves]):
        layer.text(area, texts("defense.almanac.not_in_waves"), colour=theme.MUTED, wrap=True)
        return
    longest = max(len(stage.waves) for stage, _ in rows)
    per_cell = math.ceil(longest / _MAX_CELLS)

    def put(part: Layer, line: Area, stage_and_waves: tuple[Stage, list[int]]) -> None:
        stage, waves = stage_and_waves
        line = _named_row(part, line, 0, texts.name(stage.name))
        count, lit = math.ceil(len(stage.waves) / per_cell), {(n - 1) // per_cell for n in waves}
        for index, cell in enumerate(line.columns(math.ceil(longest / per_cell), 1)[:count]):
            part.fill(cell, theme.GOLD if index in lit else _EMPTY)
            if index in lit and cell.width >= _MIN_NUMBERED_WIDTH and per_cell == 1:
                part.label(str(index + 1), cell.centre, theme.SMALL, theme.NIGHT, "center")
        if waves:
            listed = ", ".join(map(str, waves))
            text = texts("defense.almanac.waves", stage=stage.name, waves=listed)
            part.hotspot(line, tip_of(text))

    lines = column(area, *[18] * (int(area.height) // _ROW_HEIGHT), gap=_ROW_HEIGHT - 18)
    PagedCells("stages", texts, lines).fill(layer, rows if len(rows) <= len(lines) else met, put)
