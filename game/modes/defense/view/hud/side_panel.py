"""The panel beside the field: the selected unit or the damage meter, what can be made, the goal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, Line, PagedCells, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.defense.view.advice.goal import judge, with_goal
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.hud.meter import build_meter
from game.modes.defense.view.hud.unit_card import build_unit_card, unit_card_key
from game.modes.defense.view.widgets import put_icon_label

_PANEL = Area(1008, 52, 272, 668)
_CARD, _READY, _GOAL = column(_PANEL.padded(8, 4, 8, 8), 300, FILL, 118, gap=6)
_READY_ROWS = 4
_GOAL_CELLS = 6
_HARMFUL = theme.BoxStyle(theme.colour("#3a1c24"), theme.colour("#b5484d"))
_STYLES = {
    "makes": theme.TILE_READY,
    "helps": theme.TILE_READY,
    "spare": theme.TILE,
    "hurts": replace(theme.TILE, rest=_HARMFUL),
}


class SidePanel:
    def __init__(
        self,
        layer: Layer,
        controls: Controls,
        build_lower: Callable[[Layer, Area], None] | None = None,
    ) -> None:
        """`build_lower` puts something else in place of what can be made and the goal."""
        self._controls = controls
        self._texts = controls.texts
        self._describe = controls.describe
        layer.box(_PANEL, theme.BAR)
        for area in (_CARD,) if build_lower else (_CARD, _READY, _GOAL):
            layer.box(area, theme.WELL)
        layer.section(self._card_key, self._card)
        if build_lower:
            build_lower(layer, _READY._replace(height=_GOAL.bottom - _READY.y))
            return
        layer.section(lambda: (controls.battle.state.goal, controls.army_key()), self._ready)
        layer.section(lambda: (controls.battle.state.goal, controls.army_key()), self._goal)

    def _heading(self, layer: Layer, area: Area, picture: str, text: str) -> Area:
        """Returns the corner that it leaves free."""
        title, corner = row(area._replace(height=36), FILL, 41)
        put_icon_label(layer, title.padded(left=9), icon(picture), 20, text)
        return corner

    def _hint(self, layer: Layer, area: Area, key: str, **values: object) -> None:
        hint = Line(self._texts(key, **values), theme.MUTED, theme.BODY)
        layer.paragraphs(area.padded(12, 38, 12, 2), [hint])

    def _card_key(self) -> object:
        if unit := self._controls.selected:
            return unit_card_key(self._controls, unit)
        # Text is expensive to lay out, so the meter is updated once in a real second.
        pacer, state = self._controls.pacer, self._controls.battle.state
        if pacer.paused:  # a cast still deals damage
            return dict(state.stats.damage_by_unit)
        return state.tick // (pacer.ticks_per_second * pacer.speed)

    def _card(self, layer: Layer) -> None:
        if unit := self._controls.selected:
            build_unit_card(layer, self._controls, unit, _CARD)
            return
        damage = self._controls.battle.state.stats.damage_by_unit
        picture, key = ("meter", "damage") if any(damage.values()) else ("help", "start")
        self._heading(layer, _CARD, picture, self._texts(f"defense.panel.{key}"))
        area, hint = _CARD.padded(8, 36, 8, 4), self._texts("defense.panel.first_steps")
        build_meter(layer, area, damage, self._describe.unit_portrait, hint)

    def _ready(self, layer: Layer) -> None:
        commands = self._controls.combinations()
        corner = self._heading(layer, _READY, "merge", self._texts("defense.panel.ready"))
        if not commands:
            rule = self._describe.merge_rule()
            self._hint(layer, _READY, "defense.panel.nothing_ready", merge_rule=rule)
        elif (more := len(commands) - _READY_ROWS) > 0:
            corner = corner.padded(right=10)
            layer.text(corner, f"+{more}", theme.STRONG, theme.GOOD, "right")
        rows = grid(_READY.padded(6, 34, 6), 1, 44, gap=3)
        for command, area in zip(commands[:_READY_ROWS], rows, strict=False):
            self._ready_row(layer, area, command)

    def _ready_row(self, layer: Layer, area: Area, command: str) -> None:
        tables, describe = self._controls.tables, self._describe
        verb, name = command.split()
        if verb == "combine":
            result, parts = tables.recipes[name].result, tables.recipes[name].ingredients
            title, colour, picture = describe.unit_portrait(result)
            lines = [*describe.unit(result), describe.recipe(name)]
        else:
            tier = describe.tier(name)
            into, parts = tables.tiers[tier.merges_into or ""], [name] * tier.merge_count
            title = self._texts("defense.panel.random", tier=into.name)
            colour, picture = theme.colour(into.colour), icon("odds")
            lines = [describe.merge(name)]
        verdict = judge(self._controls.battle, command)
        style = _STYLES[verdict.kind] if verdict else theme.TILE_READY
        tip = with_goal(self._controls, command, tip_of(*lines))
        layer.button(area, self._controls.behaviour(command, command, tip), style=style)
        left, middle, first_part = row(area, 46, 110, 32)
        layer.picture(picture, left.centre, 38 if verb == "combine" else 28)
        if verdict:
            middle, note = column(middle.padded(top=3), 20, 17)
            layer.text(
                note, self._texts(f"defense.goal.{verdict.kind}"), theme.SMALL, verdict.colour
            )
        layer.text(middle, title, theme.STRONG, colour)
        step = 54 / max(2, len(parts) - 1)  # more than three overlap
        for index, kind in enumerate(parts):
            x, y = first_part.moved((index * step, 0)).centre
            layer.picture(describe.sprite(kind), (x, y), 30)
            if verdict and kind in verdict.lost:
                layer.picture(icon("pin"), (x + 8, y - 12), 14)

    def _goal(self, layer: Layer) -> None:
        controls, texts, describe = self._controls, self._texts, self._describe
        if (goal := controls.battle.state.goal) is None:
            self._heading(layer, _GOAL, "pin", texts("defense.panel.no_goal"))
            self._hint(layer, _GOAL, "defense.panel.goal_hint")
            return
        corner = self._heading(layer, _GOAL, "pin", describe.name(goal))
        unpin = controls.behaviour("unpin", "unpin", tip_of(texts("defense.book.unpin")))
        layer.button(corner.padded(8, 5, 5, 3), unpin, icon=icon("close"), style=theme.TILE)
        if not (missing := controls.missing_for(goal)):
            self._hint(layer, _GOAL, "defense.panel.goal_in_reach")
            return
        title, strip = column(_GOAL.padded(6, 32, 6), 20, 62)
        text = texts("defense.book.missing")
        layer.text(title.padded(left=6), text, theme.SMALL, theme.MUTED)

        def put(part: Layer, cell: Area, kind: str) -> None:
            picture, caption = column(cell, 38, FILL)
            part.picture(describe.sprite(kind), picture.centre, 40)
            text = texts("defense.count", count=missing[kind])
            part.text(caption, text, theme.STRONG, align="center")
            part.hotspot(cell, partial(describe.unit, kind))

        PagedCells("goal", texts, strip.columns(_GOAL_CELLS, 0)).fill(layer, list(missing), put)
