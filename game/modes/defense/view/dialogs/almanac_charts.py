"""The almanac's charts: numbers beside the best of their kind, and the waves of an enemy."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Line
from game.engine.text import Texts
from game.modes.defense.content.schema import EnemyType, Tables, UnitType
from game.modes.defense.view.describe import figure

R = TypeVar("R")

HEADING_HEIGHT = 30
ROW_HEIGHT = 23
_NAME_WIDTH = 136
_VALUE_WIDTH = 60
_MOST_WAVES = 40
_NARROWEST_NUMBERED = 17
_EMPTY = theme.PLAIN.rest.fill
_UNIT_MEASURES: Mapping[str, Callable[[UnitType], float]] = {
    "dps": lambda unit: unit.damage / unit.cooldown,
    "rate": lambda unit: 1 / unit.cooldown,
    "range": lambda unit: unit.range,
}
_ENEMY_MEASURES: Mapping[str, Callable[[EnemyType], float]] = {
    "health": lambda enemy: enemy.health,
    "speed": lambda enemy: enemy.speed,
    "harm": lambda enemy: enemy.damage / enemy.cooldown,
}
GAUGES_HEIGHT = HEADING_HEIGHT + len(_UNIT_MEASURES) * ROW_HEIGHT


class Gauge(NamedTuple):
    name: str
    value: float
    best: float


def _measured(
    measures: Mapping[str, Callable[[R], float]], record: R, peers: list[R]
) -> list[Gauge]:
    return [Gauge(name, of(record), max(map(of, peers))) for name, of in measures.items()]


def unit_gauges(tables: Tables, unit: UnitType) -> list[Gauge]:
    peers = [each for each in tables.units.values() if each.tier == unit.tier]
    return _measured(_UNIT_MEASURES, unit, peers)


def enemy_gauges(tables: Tables, enemy: EnemyType) -> list[Gauge]:
    peers = [each for each in tables.enemies.values() if each.boss == enemy.boss]
    return _measured(_ENEMY_MEASURES, enemy, peers)


def heading(layer: Layer, text: str, area: Area) -> None:
    layer.label(text, (area.x, area.y + 14), theme.STRONG, theme.GOLD, width=area.width - 40)


def _row(layer: Layer, area: Area, index: int, name: str) -> Area:
    """Writes its name, and returns the room beside that."""
    y = area.y + HEADING_HEIGHT + index * ROW_HEIGHT
    layer.label(name, (area.x, y + 9), width=_NAME_WIDTH - 8)
    return Area(area.x + _NAME_WIDTH, y, area.width - _NAME_WIDTH, 18)


def draw_gauges(
    layer: Layer, texts: Texts, gauges: Iterable[Gauge], area: Area, colour: theme.Colour
) -> None:
    for index, (name, value, best) in enumerate(gauges):
        row = _row(layer, area, index, texts(f"defense.almanac.gauge.{name}"))
        track = Area(row.x, row.y + 4, row.width - _VALUE_WIDTH, 10)
        layer.fill(track, _EMPTY)
        if value:
            layer.fill(track._replace(width=max(2, track.width * value / best)), colour)
        at = (row.right, row.centre[1])
        layer.label(figure(value), at, theme.STRONG, align="right", width=_VALUE_WIDTH - 6)


def draw_waves(layer: Layer, texts: Texts, tables: Tables, kind: str, area: Area) -> None:
    """A row for each stage, in which the waves that bring this enemy are lit."""
    heading(layer, texts("defense.almanac.met_in"), area)
    stages = list(tables.stages.values())
    waves = [
        [n for n, wave in enumerate(stage.waves, 1) if any(g.enemy == kind for g in wave)]
        for stage in stages
    ]
    rows, room = (
        list(zip(stages, waves, strict=True)),
        int(area.height - HEADING_HEIGHT) // ROW_HEIGHT,
    )
    if not any(waves):
        words = Line(texts("defense.almanac.not_in_waves"), theme.MUTED, theme.BODY)
        layer.paragraphs([words], (area.x, area.y + HEADING_HEIGHT), area.width)
        return
    if len(rows) > room:
        rows = [row for row in rows if row[1]][:room]
    longest = min(_MOST_WAVES, max(len(stage.waves) for stage in stages))
    for index, (stage, lit) in enumerate(rows):
        row = _row(layer, area, index, texts.name(stage.name))
        for number, cell in enumerate(row.columns(longest, 1)[: len(stage.waves)], 1):
            layer.fill(cell, theme.GOLD if number in lit else _EMPTY)
            if number in lit and cell.width >= _NARROWEST_NUMBERED:
                layer.label(str(number), cell.centre, theme.SMALL, theme.NIGHT, "center")
        if lit:
            listed = ", ".join(map(str, lit[:_MOST_WAVES]))
            words = Line(texts("defense.almanac.waves", stage=stage.name, waves=listed))
            layer.hotspot(row, [words].copy)
