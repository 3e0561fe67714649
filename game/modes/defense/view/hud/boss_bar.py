"""The living bosses' health, phases, buffs and time, in the top bar, where they hide no lane."""

import math
from collections.abc import Callable
from functools import cache, partial
from itertools import groupby

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, Line, PagedCells, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.modes.defense.sim import defeat
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.view.advice import foes
from game.modes.defense.view.advice.forecast import clock
from game.modes.defense.view.advice.traits import TraitReader
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.descriptions.abilities import ABILITY, OnField
from game.modes.defense.view.effects.crowd import LAST_SECONDS
from game.modes.defense.view.field.buff_looks import icon_of
from game.modes.defense.view.widgets import put_icon_label

_BOX = theme.BoxStyle(theme.colour("#2e1219"), theme.colour("#d8454c"))
_MOST_CELLS, _MOST_LINES = 3, 8
_ICON, _PERCENT = 18, 38
_VOID = {
    "physical": theme.colour("#c9d6ea"),
    "magic": theme.colour("#c08cff"),
    "both": theme.GOLD,
}
_PASSED = theme.colour("#8d84a8")


def living_bosses(battle: Battle) -> list[tuple[int, str]]:
    """The oldest first, each with its kind, since it may turn into another boss."""
    return [(boss, battle.actors[boss].kind.id) for boss in sorted(battle.bosses)]


def build_boss_bar(layer: Layer, controls: Controls, area: Area, reader: TraitReader) -> None:
    battle, voided_by = controls.battle, cache(reader.voided_by)
    bosses = [battle.actors[boss] for boss, _ in living_bosses(battle)]
    layer.box(area, _BOX)
    if limit := battle.scenario.stage.boss_seconds:
        area, corner = row(area, FILL, 72)
        _countdown(layer, controls, corner, limit)

    def put(part: Layer, cell: Area, boss: Actor) -> None:
        _BossCell(controls, boss, voided_by).build(part, cell, len(bosses))

    inside = area.padded(4, 2, 4, 2)
    beside_pager = _MOST_CELLS - bool(limit)
    if len(bosses) > beside_pager + 1:  # the last cell turns the page
        cells = row(inside, *[FILL] * beside_pager, 26, gap=2)
    else:
        cells = row(inside, *[FILL] * len(bosses), gap=2)
    PagedCells("bosses", controls.texts, cells).fill(layer, bosses, put)


class _BossCell:
    def __init__(
        self, controls: Controls, boss: Actor, voided_by: Callable[[str], set[str]]
    ) -> None:
        self._controls, self._boss, self._voided_by = controls, boss, voided_by

    def build(self, layer: Layer, cell: Area, bosses: int) -> None:
        picture, details = row(cell, 32 if bosses < _MOST_CELLS else 22, FILL, gap=2)
        caption, bar = column(details.padded(right=2), 18, 10)
        rest, percent = row(caption, FILL, min(_PERCENT, caption.width))
        room = 3 if rest.width > 150 else int(bosses == 1) or min(3, int(rest.width // _ICON))
        name, icons = row(rest, FILL, room * _ICON)
        layer.text(percent.padded(left=-8), self._percent, theme.SMALL, align="right")
        layer.bar(bar, self._share, lambda: _VOID.get(self._void(), theme.BAD))
        tip = partial(foes.tip_on_field, self._controls, self._boss)
        layer.hotspot(cell._replace(height=caption.height), tip)
        title = partial(self._title, picture=picture, name=name if bosses == 1 else None)
        layer.section(self._seals, title)
        layer.section(lambda: self._buffs()[:room], partial(self._icons, area=icons, room=room))
        layer.section(lambda: foes.phases(self._boss), partial(self._notches, bar=bar))

    def _share(self) -> float:
        return self._boss.health.current / self._boss.health.maximum

    def _percent(self) -> str:
        return f"{math.ceil(100 * self._share())}%"

    def _seals(self) -> list[str]:
        """Its buffs that make a kind of damage void."""
        return list(filter(self._voided_by, self._boss.buffs))

    def _void(self) -> str:
        kinds = {kind for buff in self._seals() for kind in self._voided_by(buff)}
        return "both" if len(kinds) > 1 else next(iter(kinds), "")

    def _buffs(self) -> list[str]:
        """Those that it gave itself come first. The first seal is shown in its portrait's place."""
        boss, shown = self._boss, self._seals()[:1]
        buffs = self._controls.describe.shown_buffs(OnField(self._controls.battle, boss))
        held = [key for key in buffs if key not in shown]
        return sorted(held, key=lambda key: boss.buffs[key].giver != boss.entity)

    def _title(self, layer: Layer, picture: Area, name: Area | None) -> None:
        controls = self._controls
        text, _, sprite = foes.portrait(controls, foes.Foe.of(self._boss))
        if void := self._void():
            text = controls.texts(f"defense.foes.void_{void}")
            sprite = icon_of(controls.tables.buffs[self._seals()[0]])
        layer.picture(sprite, picture.centre, picture.width)
        if name:
            layer.text(name, text, theme.STRONG, _VOID.get(void, theme.PAPER))

    def _icons(self, layer: Layer, area: Area, room: int) -> None:
        for index, buff in enumerate(self._buffs()[:room]):
            at = area.right - _ICON * (index + 0.5), area.centre[1]
            layer.picture(icon_of(self._controls.tables.buffs[buff]), at, _ICON - 1)

    def _notches(self, layer: Layer, bar: Area) -> None:
        for below, found in groupby(foes.phases(self._boss), lambda phase: phase.below):
            phases = list(found)
            at = Area(bar.x + 1 + below * (bar.width - 2), bar.centre[1], 0, 0)
            colour = _PASSED if all(each.has_begun for each in phases) else theme.WHITE
            layer.fill(at.centred(5, bar.height + 4), theme.INK)
            layer.fill(at.centred(2, bar.height + 2), colour)
            layer.hotspot(at.centred(16, bar.height + 6), partial(self._notch_tip, phases))

    def _notch_tip(self, phases: list[foes.Phase]) -> list[Line]:
        lines = []
        for phase in phases[:3]:
            name, words = foes.phase_words(self._controls, self._boss.kind.id, phase.owner)
            key = "defense.foes.phase_begun" if phase.has_begun else "defense.foes.phase_at"
            title = self._controls.texts(key, name=name, below=phase.below)
            lines.append(Line(title, theme.GOLD, theme.STRONG))
            lines += (Line(text, ABILITY) for text in words[:_MOST_LINES])
        return lines


def _countdown(layer: Layer, controls: Controls, area: Area, limit: float) -> None:
    def left() -> int:
        return math.ceil(defeat.boss_seconds_left(controls.battle) or 0)

    def text() -> str:
        return clock(left())

    def colour() -> theme.Colour:
        return theme.BAD if left() <= LAST_SECONDS else theme.GOLD

    put_icon_label(layer, area.padded(right=3), icon("clock"), 20, text, theme.HEADING, colour, 3)
    layer.hotspot(area, tip_of(controls.texts("defense.hud.boss_time_tip", seconds=limit)))
