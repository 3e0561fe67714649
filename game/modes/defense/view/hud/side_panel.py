"""The panel beside the field: the families, a unit or the damage, what can be made, the goal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, Line, PagedCells, Pager, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.defense.view.advice import bonuses, combinations
from game.modes.defense.view.advice.goal import Verdict, judge
from game.modes.defense.view.controls import Controls, Spotlight
from game.modes.defense.view.hud.family_strip import build_family_strip, shown_families
from game.modes.defense.view.hud.meter import build_meter
from game.modes.defense.view.hud.unit_card import build_unit_card, unit_card_key
from game.modes.defense.view.widgets import put_icon_label

_PANEL = Area(1008, 52, 272, 668)
_FAMILIES, _CARD, _READY, _GOAL = column(_PANEL.padded(8, 4, 8, 8), 56, FILL, 194, 98, gap=4)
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
        self._card_area = card = _CARD
        layer.box(_PANEL, theme.BAR)
        if shown_families(controls):
            build_family_strip(layer, controls, _FAMILIES)
        else:
            self._card_area = card = _FAMILIES._replace(height=_CARD.bottom - _FAMILIES.y)
        for area in (card,) if build_lower else (card, _READY, _GOAL):
            layer.box(area, theme.WELL)
        layer.section(self._card_key, self._card)
        if build_lower:
            build_lower(layer, _READY._replace(height=_GOAL.bottom - _READY.y))
            return
        layer.section(lambda: (controls.battle.state.goal, controls.army_key()), self._ready)
        layer.section(lambda: (controls.battle.state.goal, controls.army_key()), self._goal)

    def _heading(self, layer: Layer, area: Area, picture: str, text: str) -> Area:
        """Returns the corner that it leaves free."""
        title, corner = row(area._replace(height=32), FILL, 52)
        put_icon_label(layer, title.padded(left=9), icon(picture), 20, text)
        return corner

    def _hint(self, layer: Layer, area: Area, key: str, **values: object) -> None:
        hint = Line(self._texts(key, **values), theme.MUTED, theme.BODY)
        layer.paragraphs(area.padded(12, 32, 12, 2), [hint])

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
            build_unit_card(layer, self._controls, unit, self._card_area)
            return
        damage = self._controls.battle.state.stats.damage_by_unit
        picture, key = ("meter", "damage") if any(damage.values()) else ("help", "start")
        self._heading(layer, self._card_area, picture, self._texts(f"defense.panel.{key}"))
        area, hint = self._card_area.padded(8, 36, 8, 4), self._texts("defense.panel.first_steps")
        build_meter(layer, area, damage, self._describe.unit_portrait, hint)

    def _ready(self, layer: Layer) -> None:
        """A change in the army turns it back to its first page, which has the best."""
        pager = Pager(combinations.ranked(self._controls), _READY_ROWS)
        corner = self._heading(layer, _READY, "merge", self._texts("defense.panel.ready"))
        if not pager.items:
            rule = self._describe.merge_rule()
            self._hint(layer, _READY, "defense.panel.nothing_ready", merge_rule=rule)
        elif pager.pages > 1:
            turn = Behaviour(
                "more ready", pager.turn, tip=tip_of(partial(pager.caption, self._texts))
            )
            area, text = corner.padded(0, 4, 5, 4), f"+{len(pager.items) - _READY_ROWS} >"
            layer.button(area, turn, text, style=theme.TILE_READY, text_style=theme.SMALL)

        def build(part: Layer) -> None:
            rows = grid(_READY.padded(6, 31, 6), 1, 38, gap=2)
            for command, area in zip(pager.shown, rows, strict=False):
                self._ready_row(part, area, command)

        layer.section(lambda: pager.page, build)

    def _ready_row(self, layer: Layer, area: Area, command: str) -> None:
        controls, tables, describe = self._controls, self._controls.tables, self._describe
        (verb, name), parts = command.split(), combinations.ingredients(controls, command)
        if verb == "combine":
            result = tables.recipes[name].result
            title, colour, picture = describe.unit_portrait(result)
            lines = [*describe.unit(result), describe.recipe(name)]
        else:
            into = tables.tiers[describe.tier(name).merges_into or ""]
            title = self._texts("defense.panel.random", tier=into.name)
            colour, picture = theme.colour(into.colour), icon("odds")
            lines = [describe.merge(name)]
        verdict = judge(self._controls.battle, command)
        style = _STYLES[verdict.kind] if verdict else theme.TILE_READY
        behaviour = combinations.behaviour(controls, command, command, tip_of(*lines))
        button = layer.button(area, behaviour, style=style)
        controls.light_up(layer, button, Spotlight(parts, theme.GOOD, icon("merge")))
        left, middle, first_part = row(area, 42, 114, 32)
        layer.picture(picture, left.centre, 34 if verb == "combine" else 26)
        if note := self._note(command, verdict):
            middle, below = column(middle.padded(top=2), 18, 16)
            layer.text(below, note.text, note.style, note.colour)
        layer.text(middle, title, theme.STRONG, colour)
        step = 54 / max(2, len(parts) - 1)  # more than three overlap
        for index, kind in enumerate(parts):
            x, y = first_part.moved((index * step, 0)).centre
            layer.picture(describe.sprite(kind), (x, y), 30)
            if verdict and kind in verdict.lost:
                layer.picture(icon("pin"), (x + 8, y - 12), 14)

    def _note(self, command: str, verdict: Verdict | None) -> Line | None:
        """A recipe's price matters most, then the goal, and then the families' bonuses."""
        verb, name = command.split()
        if verb == "combine" and (terms := self._describe.terms(name, short=True)):
            return Line(terms, theme.GOLD)
        lost, gained = bonuses.swing_of(self._controls.battle, command)
        if (lost or gained) and (not verdict or verdict.kind == "spare"):
            if lost and gained:
                return Line(self._texts("defense.set.trades"), theme.GOLD)
            key = "defense.set.breaks" if lost else "defense.set.completes"
            return Line(self._texts(key), theme.BAD if lost else theme.GOOD)
        if lost and not gained and verdict and verdict.kind != "hurts":
            return Line(self._texts(f"defense.goal.{verdict.kind}_breaks"), theme.GOLD)
        return verdict and Line(self._texts(f"defense.goal.{verdict.kind}"), verdict.colour)

    def _goal(self, layer: Layer) -> None:
        controls, texts, describe = self._controls, self._texts, self._describe
        if (goal := controls.battle.state.goal) is None:
            self._heading(layer, _GOAL, "pin", texts("defense.panel.no_goal"))
            self._hint(layer, _GOAL, "defense.panel.goal_hint")
            return
        corner = self._heading(layer, _GOAL, "pin", describe.name(goal))
        unpin = controls.behaviour("unpin", "unpin", tip_of(texts("defense.book.unpin")))
        layer.button(corner.padded(19, 4, 5, 0), unpin, icon=icon("close"), style=theme.TILE)
        if not (missing := controls.missing_for(goal)):
            self._hint(layer, _GOAL, "defense.panel.goal_in_reach")
            return
        title, strip = column(_GOAL.padded(6, 27, 6), 16, 52)
        text = texts("defense.book.missing")
        layer.text(title.padded(left=6), text, theme.SMALL, theme.MUTED)

        def put(part: Layer, cell: Area, kind: str) -> None:
            picture, caption = column(cell, 34, FILL)
            part.picture(describe.sprite(kind), picture.centre, 36)
            text = texts("defense.count", count=missing[kind])
            part.text(caption, text, theme.STRONG, align="center")
            part.hotspot(cell, partial(describe.unit, kind))

        PagedCells("goal", texts, strip.columns(_GOAL_CELLS, 0)).fill(layer, list(missing), put)
