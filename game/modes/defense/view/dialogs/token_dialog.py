"""Spending a bad-luck token on a unit of the player's choice."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from game.engine.graphics.geometry import Area
from game.engine.gui import Dialog, Layer, PagedCells, theme
from game.engine.gui.layout import column, grid
from game.modes.defense.content import recipe_tree
from game.modes.defense.sim import army, prices
from game.modes.defense.view.advice import bonuses
from game.modes.defense.view.controls import Controls

_COLUMNS = 6
_MAX_ROWS = 3


@dataclass(eq=False)
class TokenDialog(Dialog):
    controls: Controls

    def build(self, layer: Layer) -> None:
        tables = self.controls.tables
        kinds = tables.drawable_by_tier[tables.lowest_tier]
        height = 78 + min(_MAX_ROWS, math.ceil(len(kinds) / _COLUMNS)) * 172
        body = self.frame(layer, 800, height, self.texts("defense.token.title"), "defense.token")
        cells = list(islice(grid(body, _COLUMNS, 164), _COLUMNS * _MAX_ROWS))
        PagedCells("units", self.texts, cells).fill(layer, kinds, self._tile)

    def _tile(self, layer: Layer, cell: Area, kind: str) -> None:
        controls, describe, command = self.controls, self.controls.describe, f"pick {kind}"
        held = army.held(controls.battle, locked_too=True)
        use = self._best_use(kind, held)
        behaviour = controls.behaviour(command, command, partial(describe.unit, kind))
        pick = replace(behaviour, action=partial(self._pick, command))
        layer.button(cell, pick, style=theme.TILE_READY if use else theme.TILE)
        picture, name, count, note = column(cell.padded(left=4, right=4), 96, 24, 16, 22)
        layer.picture(describe.sprite(kind), picture.centre, 92)
        layer.text(name, describe.name(kind), theme.STRONG, align="center")
        text = self.texts("defense.token.held", count=held[kind])
        layer.text(count, text, theme.SMALL, theme.MUTED, "center")
        if use:
            layer.text(note, use, theme.SMALL, theme.GOOD, "center")

    def _best_use(self, kind: str, held: Counter[str]) -> str | None:
        """The best thing that one more of this unit would do, if any, in words."""
        battle, tables = self.controls.battle, self.controls.tables
        goal, free, tier = battle.state.goal, army.held(battle), self.controls.describe.tier(kind)
        if goal and (count := recipe_tree.tree(tables, goal, held).missing()[kind]):
            return self.texts(
                f"defense.token.{'wanted_count' if count > 1 else 'wanted'}", count=count
            )
        if bonuses.swing(tables, held, [*held, kind]).gained:
            return self.texts("defense.set.completes")
        if any(Counter(each.ingredients) - free == {kind: 1} for each in tables.recipes.values()):
            return self.texts("defense.token.recipe")
        merges = tier.merges_into and free[kind] + 1 == prices.merge_count(battle, kind)
        return self.texts("defense.token.merge") if merges else None

    def _pick(self, command: str) -> None:
        self.back()
        self.controls.send(command)
