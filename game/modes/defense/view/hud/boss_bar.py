"""The health of the living bosses and their time, in the top bar, where it hides no lane."""

import math
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, PagedCells, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.modes.defense.sim import defeat
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.view.advice.forecast import clock
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.descriptions.abilities import OnField
from game.modes.defense.view.effects.crowd import LAST_SECONDS
from game.modes.defense.view.widgets import put_icon_label

_BOX = theme.BoxStyle(theme.colour("#2e1219"), theme.colour("#d8454c"))
_MOST_CELLS = 3


def living_bosses(battle: Battle) -> list[tuple[int, str]]:
    """The oldest first, each with its kind, since it may turn into another boss."""
    return [(boss, battle.actors[boss].kind.id) for boss in sorted(battle.bosses)]


def build_boss_bar(layer: Layer, controls: Controls, area: Area) -> None:
    battle = controls.battle
    bosses = [battle.actors[boss] for boss, _ in living_bosses(battle)]
    layer.box(area, _BOX)
    if limit := battle.scenario.stage.boss_seconds:
        area, corner = row(area, FILL, 72)
        _countdown(layer, controls, corner, limit)

    def put(part: Layer, cell: Area, boss: Actor) -> None:
        def share() -> float:
            return boss.health.current / boss.health.maximum

        def percent() -> str:
            return f"{math.ceil(100 * share())}%"

        name, _, sprite = controls.describe.enemy_portrait(boss.kind.id)
        picture, details = row(cell, 32 if len(bosses) < _MOST_CELLS else 22, FILL, gap=2)
        caption, bar = column(details.padded(right=2), 18, 10)
        part.picture(sprite, picture.centre, picture.width)
        if len(bosses) == 1:
            part.text(caption.padded(right=38), name, theme.STRONG)
        part.text(caption, percent, theme.SMALL, align="right")
        part.bar(bar, share, theme.BAD)
        part.hotspot(cell, partial(controls.describe.enemy_on_field, OnField(battle, boss)))

    inside = area.padded(4, 2, 4, 2)
    widths = [FILL] * min(len(bosses), _MOST_CELLS)
    if len(bosses) > _MOST_CELLS:  # the last cell turns the page
        cells = row(inside, *widths[: 2 if limit else 3], 26, gap=2)
    else:
        cells = row(inside, *widths, gap=2)
    PagedCells("bosses", controls.texts, cells).fill(layer, bosses, put)


def _countdown(layer: Layer, controls: Controls, area: Area, limit: float) -> None:
    def left() -> int:
        return math.ceil(defeat.boss_seconds_left(controls.battle) or 0)

    def text() -> str:
        return clock(left())

    def colour() -> theme.Colour:
        return theme.BAD if left() <= LAST_SECONDS else theme.GOLD

    put_icon_label(layer, area.padded(right=3), icon("clock"), 20, text, theme.HEADING, colour, 3)
    layer.hotspot(area, tip_of(controls.texts("defense.hud.boss_time_tip", seconds=limit)))
