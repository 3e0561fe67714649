"""Spending a bad-luck token on a chosen unit."""

from dataclasses import replace
from functools import partial

from game.modes.defense import army, book
from game.modes.defense.view.controls import Controls
from game.ui import theme
from game.ui.geometry import Area
from game.ui.layer import Layer
from game.ui.screen import Dialog, Screen

_COLUMNS = 6
_MOST_ROWS = 4


class TokenDialog(Dialog):
    def __init__(self, screen: Screen, controls: Controls) -> None:
        super().__init__(screen)
        self._controls = controls

    def build(self, layer: Layer) -> None:
        controls, tables = self._controls, self._controls.tables
        kinds = tables.units_by_tier[tables.lowest_tier]
        columns = max(_COLUMNS, -(-len(kinds) // _MOST_ROWS))
        rows = -(-len(kinds) // columns)
        room = self.frame(
            layer, 800, 78 + rows * 154, self.texts("defense.token.title"), "defense.token"
        )
        held, goal = army.held(controls.battle, locked_too=True), controls.battle.state.goal
        wanted = book.tree(tables, goal, held).missing() if goal else {}
        for index, kind in enumerate(kinds):
            row, column = divmod(index, columns)
            cell = Area(room.x, room.y + row * 154, room.width, 146).columns(columns)[column]
            behaviour = controls.behaviour(
                f"pick {kind}", f"pick {kind}", partial(controls.describe.unit, kind)
            )
            style = theme.TILE_READY if kind in wanted else theme.TILE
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
            key = "defense.token.wanted" if kind in wanted else "defense.token.held"
            colour = theme.GOOD if kind in wanted else theme.MUTED
            layer.label(
                self.texts(key, count=held[kind]),
                (x, cell.y + 128),
                theme.SMALL,
                colour,
                "center",
                width,
            )

    def _pick(self, kind: str) -> None:
        self.back()
        self._controls.send(f"pick {kind}")
