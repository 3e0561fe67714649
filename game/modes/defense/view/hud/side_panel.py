"""The panel beside the field: the chosen unit or the damage meter, what can be made, the goal."""

from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Line
from game.modes.defense.content import recipe_tree
from game.modes.defense.sim import army
from game.modes.defense.sim.observation import possible_combinations
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.dialogs.rules_page import merge_rule
from game.modes.defense.view.hud.meter import build_meter, damage_rows
from game.modes.defense.view.hud.unit_card import build_unit_card, unit_card_key

_CARD = Area(1016, 56, 256, 300)
_READY = Area(1016, 362, 256, 226)
_GOAL = Area(1016, 594, 256, 118)
_READY_ROWS = 4
_GOAL_CELLS = 6


class SidePanel:
    def __init__(self, layer: Layer, controls: Controls) -> None:
        self._controls = controls
        self._texts = controls.texts
        self._tables = controls.tables
        state = controls.battle.state
        layer.box(Area(1008, 52, 272, 668), theme.BAR)
        for area in (_CARD, _READY, _GOAL):
            layer.box(area, theme.WELL)
        layer.section(self._card_key, self._card)
        layer.section(controls.army_key, self._ready)
        layer.section(lambda: (state.goal, controls.army_key()), self._goal)

    def _heading(self, layer: Layer, area: Area, picture: str, text: str) -> None:
        layer.picture(icon(picture), (area.x + 19, area.y + 18), 20)
        layer.label(
            text, (area.x + 35, area.y + 18), theme.STRONG, theme.GOLD, width=area.width - 76
        )

    def _hint(self, layer: Layer, area: Area, key: str, **values: object) -> None:
        at, width = (area.x + 12, area.y + 38), area.width - 24
        layer.label(self._texts(key, **values), at, theme.BODY, theme.MUTED, width=width, wrap=True)

    def _card_key(self) -> object:
        if unit := self._controls.selected:
            return unit_card_key(self._controls, unit)
        # Text is dear to lay out, so the meter follows the battle once in a real second.
        pacer = self._controls.pacer
        return self._controls.battle.state.tick // (pacer.ticks_per_second * pacer.speed)

    def _card(self, layer: Layer) -> None:
        if unit := self._controls.selected:
            build_unit_card(layer, self._controls, unit, _CARD)
            return
        rows = damage_rows(self._controls)
        picture, key = ("meter", "damage") if rows else ("help", "start")
        self._heading(layer, _CARD, picture, self._texts(f"defense.panel.{key}"))
        area = Area(_CARD.x + 8, _CARD.y + 36, _CARD.width - 16, _CARD.height - 40)
        build_meter(layer, area, rows, self._texts("defense.panel.first_steps"))

    def _ready(self, layer: Layer) -> None:
        commands = ranked_combinations(self._controls)
        self._heading(layer, _READY, "merge", self._texts("defense.panel.ready"))
        if not commands:
            rule = merge_rule(self._texts, self._tables)
            self._hint(layer, _READY, "defense.panel.nothing_ready", merge_rule=rule)
        elif len(commands) > _READY_ROWS:
            at = (_READY.right - 10, _READY.y + 18)
            layer.label(f"+{len(commands) - _READY_ROWS}", at, theme.STRONG, theme.GOOD, "right")
        for index, command in enumerate(commands[:_READY_ROWS]):
            self._ready_row(layer, Area(_READY.x + 6, _READY.y + 34 + index * 47, 244, 44), command)

    def _ready_row(self, layer: Layer, area: Area, command: str) -> None:
        tables, describe = self._tables, self._controls.describe
        verb, name = command.split()
        if verb == "combine":
            result, parts = tables.recipes[name].result, tables.recipes[name].ingredients
            picture, title, colour = (
                tables.units[result].sprite,
                describe.name(result),
                describe.colour(result),
            )
            tip = [*describe.unit(result), describe.recipe(name)]
        else:
            tier = tables.tiers[tables.units[name].tier]
            into = tables.tiers[tier.merges_into or ""]
            parts, picture, colour = (
                [name] * tier.merge_count,
                icon("odds"),
                theme.colour(into.colour),
            )
            title = self._texts("defense.panel.random", tier=into.name)
            tip = [describe.merge(name)]
        layer.button(
            area, self._controls.behaviour(command, command, tip.copy), style=theme.TILE_READY
        )
        y = area.centre[1]
        layer.picture(picture, (area.x + 23, y), 38 if verb == "combine" else 28)
        layer.label(title, (area.x + 46, y), theme.STRONG, colour, width=110)
        step = 81 / max(3, len(parts))
        for index, kind in enumerate(parts):
            layer.picture(tables.units[kind].sprite, (area.x + 172 + index * step, y), 30)

    def _goal(self, layer: Layer) -> None:
        controls, goal = self._controls, self._controls.battle.state.goal
        if goal is None:
            self._heading(layer, _GOAL, "pin", self._texts("defense.panel.no_goal"))
            self._hint(layer, _GOAL, "defense.panel.goal_hint")
            return
        self._heading(layer, _GOAL, "pin", controls.describe.name(goal))
        unpin = controls.behaviour(
            "unpin", "unpin", lambda: [Line(self._texts("defense.book.unpin"))]
        )
        layer.button(
            Area(_GOAL.right - 33, _GOAL.y + 5, 28, 28), unpin, icon=icon("close"), style=theme.TILE
        )
        missing = recipe_tree.tree(self._tables, goal, army.held(controls.battle)).missing()
        if not missing:
            self._hint(layer, _GOAL, "defense.panel.goal_in_reach")
            return
        layer.label(
            self._texts("defense.book.missing"),
            (_GOAL.x + 12, _GOAL.y + 42),
            theme.SMALL,
            theme.MUTED,
        )
        cells = Area(_GOAL.x + 6, _GOAL.y + 52, 244, 62).columns(max(_GOAL_CELLS, len(missing)), 0)
        for cell, kind in zip(
            cells, sorted(missing, key=list(self._tables.units).index), strict=False
        ):
            layer.picture(self._tables.units[kind].sprite, (cell.centre[0], cell.y + 19), 40)
            text = self._texts("defense.count", count=missing[kind])
            layer.label(
                text, (cell.centre[0], cell.y + 50), theme.STRONG, align="center", width=cell.width
            )
            layer.hotspot(cell, partial(controls.describe.unit, kind))


def ranked_combinations(controls: Controls) -> list[str]:
    """Steps toward the pinned goal first, then the highest tier; merges last."""
    battle, tables, goal = controls.battle, controls.tables, controls.battle.state.goal
    steps = recipe_tree.tree(tables, goal, army.held(battle)).walk() if goal else ()
    wanted = {step.kind for step in steps if step.parts}

    def order(command: str) -> tuple[bool, bool, int]:
        verb, name = command.split()
        kind = tables.recipes[name].result if verb == "combine" else name
        return verb == "merge", verb == "merge" or kind not in wanted, -tables.rank[kind]

    return sorted(possible_combinations(battle), key=order)
