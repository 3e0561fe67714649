"""Spending a bad-luck token on a chosen unit."""

from collections import Counter
from dataclasses import replace
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.screen import Screen
from game.modes.defense.content import recipe_tree
from game.modes.defense.sim import army
from game.modes.defense.view.controls import Controls

_COLUMNS = 6
_MOST_ROWS = 4


class TokenDialog(Dialog):
    def __init__(self, screen: Screen, controls: Controls) -> None:
        super().__init__(screen.dialogs)
        self.screen = screen
        self._controls = controls

    def build(self, layer: Layer) -> None:
        controls, tables = self._controls, self._controls.tables
        kinds = tables.units_by_tier[tables.lowest_tier]
        columns = max(_COLUMNS, -(-len(kinds) // _MOST_ROWS))
        rows = -(-len(kinds) // columns)
        room = self.frame(
            layer, 800, 78 + rows * 172, self.texts("defense.token.title"), "defense.token"
        )
        held = army.held(controls.battle, locked_too=True)
        for index, kind in enumerate(kinds):
            row, column = divmod(index, columns)
            cell = Area(room.x, room.y + row * 172, room.width, 164).columns(columns)[column]
            behaviour = controls.behaviour(
                f"pick {kind}", f"pick {kind}", partial(controls.describe.unit, kind)
            )
            use = self._use_of(kind)
            style = theme.TILE_READY if use else theme.TILE
            layer.button(cell, replace(behaviour, action=partial(self._pick, kind)), style=style)
            x, width = cell.centre[0], cell.width - 8
            layer.picture(tables.units[kind].sprite, (x, cell.y + 48), max(8, min(92, width)))
            layer.label(
                controls.describe.name(kind),
                (x, cell.y + 108),
                theme.STRONG,
                align="center",
                width=width,
            )
            count = self.texts("defense.token.held", count=held[kind])
            layer.label(count, (x, cell.y + 128), theme.SMALL, theme.MUTED, "center", width)
            if use:
                text = self.texts(f"defense.token.{use}")
                layer.label(text, (x, cell.y + 147), theme.SMALL, theme.GOOD, "center", width)

    def _use_of(self, kind: str) -> str | None:
        """The best thing that one more of this unit would do, if any."""
        battle, tables = self._controls.battle, self._controls.tables
        goal, free = battle.state.goal, army.held(battle)
        if (
            goal
            and kind in recipe_tree.tree(tables, goal, army.held(battle, locked_too=True)).missing()
        ):
            return "wanted"
        if any(Counter(each.ingredients) - free == {kind: 1} for each in tables.recipes.values()):
            return "recipe"
        tier = tables.tiers[tables.units[kind].tier]
        return "merge" if tier.merges_into and free[kind] + 1 == tier.merge_count else None

    def _pick(self, kind: str) -> None:
        self.back()
        self._controls.send(f"pick {kind}")
