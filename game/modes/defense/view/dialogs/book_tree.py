"""A unit's recipe as a tree, two levels deep, showing which parts are in hand."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour
from game.modes.defense.content.recipe_tree import Branch
from game.modes.defense.sim import army
from game.modes.defense.view.controls import Controls

# For each level: how far down its nodes are, and their side.
_LEVELS: tuple[tuple[float, float], ...] = ((0, 128), (176, 84), (322, 64))
_LINK = theme.colour("#6b5a86")


def build_tree(
    layer: Layer, controls: Controls, root: Branch, area: Area, show: Callable[[str], None]
) -> None:
    held = army.held(controls.battle)

    def node(branch: Branch, column: Area, level: int, name: str) -> None:
        down, side = _LEVELS[level]
        side = min(side, column.width - 4)
        box = Area(column.centre[0] - side / 2, area.y + down, side, side)
        tip = partial(controls.describe.unit, branch.kind)
        style = theme.TILE_READY if branch.held else theme.TILE
        layer.button(box, Behaviour(name, partial(show, branch.kind), tip=tip), style=style)
        picture = layer.picture(
            controls.tables.units[branch.kind].sprite, box.centre, max(8, side - 6)
        )
        if branch.held:
            layer.picture(icon("check"), (box.right - 10, box.y + 10), 22)
        elif level:
            picture.alpha = 150
        below = box.bottom
        if level == 1:
            need = sum(part.kind == branch.kind for part in root.parts)
            values = {
                "name": controls.describe.name(branch.kind),
                "have": held[branch.kind],
                "need": need,
            }
            text, colour = (
                controls.texts("defense.book.have", **values),
                theme.GOOD if branch.held else theme.PAPER,
            )
            layer.label(
                text, (box.centre[0], below + 13), theme.STRONG, colour, "center", column.width - 6
            )
            below += 26
        if not branch.parts or level + 1 == len(_LEVELS):
            return
        columns = column.columns(len(branch.parts), 0)
        _links(
            layer,
            box.centre[0],
            below,
            [c.centre[0] for c in columns],
            area.y + _LEVELS[level + 1][0],
        )
        for index, (part, cell) in enumerate(zip(branch.parts, columns, strict=True)):
            node(part, cell.inset(4) if level == 0 else cell, level + 1, f"{name}.{index}")

    node(root, area, 0, "tree")
    if not root.parts:
        at = (area.centre[0], area.y + 220)
        layer.label(
            controls.texts("defense.book.no_recipe"), at, colour=theme.MUTED, align="center"
        )


def _links(layer: Layer, x: float, top: float, branches: list[float], bottom: float) -> None:
    fork = bottom - 12
    layer.fill(Area(x - 1, top, 2, fork - top), _LINK)
    layer.fill(Area(branches[0] - 1, fork - 1, branches[-1] - branches[0] + 2, 2), _LINK)
    for branch in branches:
        layer.fill(Area(branch - 1, fork, 2, bottom - fork), _LINK)
