"""A unit's recipe as a tree, two levels deep, showing which parts the player holds."""

from collections.abc import Callable

from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, theme
from game.modes.defense.content.recipe_tree import Branch
from game.modes.defense.sim import army
from game.modes.defense.view.controls import Controls

# For each level: how far down its nodes are, and their side.
_LEVELS: tuple[tuple[float, float], ...] = ((0, 128), (176, 84), (322, 64))
_NARROWEST = 40
_LINE = theme.colour("#6b5a86")


def build_tree(
    layer: Layer, area: Area, controls: Controls, kind: str, link: Callable[[str, str], Behaviour]
) -> None:
    """`link` makes the behaviour of a node from its button's name and its unit."""
    texts, root, held = controls.texts, controls.tree(kind), army.held(controls.battle)

    def node(branch: Branch, cell: Area, level: int, name: str) -> None:
        down, side = _LEVELS[level]
        side = min(side, cell.width - 4)
        box = Area(cell.centre[0] - side / 2, area.y + down, side, side)
        title, _, sprite = controls.describe.unit_portrait(branch.kind)
        style = theme.TILE_READY if branch.held else theme.TILE
        layer.button(box, link(name, branch.kind), style=style)
        picture = layer.picture(sprite, box.centre, max(8, side - 6))
        if branch.held:
            layer.picture(icon("check"), (box.right - 10, box.y + 10), 22)
        elif level:
            picture.alpha = 150
        caption = cell._replace(y=box.bottom, height=26 if level == 1 else 0)
        if level == 1:
            need = sum(part.kind == branch.kind for part in root.parts)
            text = texts("defense.book.have", name=title, have=held[branch.kind], need=need)
            colour = theme.GOOD if branch.held else theme.PAPER
            layer.text(caption.inset(3), text, theme.STRONG, colour, "center")
        # A part whose own parts have no room shows them when it is selected.
        has_room = cell.width >= _NARROWEST * len(branch.parts)
        if branch.parts and level + 1 < len(_LEVELS) and has_room:
            cells, top = cell.columns(len(branch.parts), 0), (box.centre[0], caption.bottom)
            _connect(layer, top, [c.centre[0] for c in cells], area.y + _LEVELS[level + 1][0])
            for index, (part, below) in enumerate(zip(branch.parts, cells, strict=True)):
                node(part, below if level else below.inset(4), level + 1, f"{name}.{index}")

    node(root, area, 0, "tree")
    if not root.parts:
        at = (area.centre[0], area.y + 220)
        is_drawn = controls.tables.units[kind].drawable
        text = texts("defense.book.no_recipe" if is_drawn else "ability.card.no_recipe")
        layer.label(text, at, colour=theme.MUTED, align="center")


def _connect(layer: Layer, parent: Point, children: list[float], bottom: float) -> None:
    """A line runs down from the parent and forks to the x of each child."""
    (x, top), fork = parent, bottom - 12
    layer.fill(Area(x - 1, top, 2, fork - top), _LINE)
    layer.fill(Area(children[0] - 1, fork - 1, children[-1] - children[0] + 2, 2), _LINE)
    for child in children:
        layer.fill(Area(child - 1, fork, 2, bottom - fork), _LINE)
