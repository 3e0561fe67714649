"""The move charges that are left, and what moving the unit in hand would cost."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, Line, theme
from game.engine.gui.layout import column
from game.modes.defense.sim import prices
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.ground import FIELD, Ground

MOVES_HEIGHT = 46
_MOST_PIPS = 4


def build_moves(layer: Layer, controls: Controls, area: Area) -> None:
    battle, texts, charges = controls.battle, controls.texts, controls.battle.economy.move_charges
    assert charges

    def now() -> tuple[int, bool]:
        return prices.charges_left(battle) or 0, prices.moves_are_free(battle)

    def tip() -> list[Line]:
        left, are_free = now()
        title = texts("defense.moves.left", left=left, most=charges.most)
        return [
            Line(title, theme.GOLD, theme.STRONG),
            *[Line(texts("defense.moves.free_now"), theme.GOOD)] * are_free,
            Line(texts("defense.moves.rule", count=charges.per_wave)),
        ]

    def build(part: Layer) -> None:
        left, are_free = now()
        colour = theme.GOOD if are_free else theme.PAPER if left else theme.BAD
        is_plain = left and not are_free
        part.box(area, theme.TOOLTIP if is_plain else replace(theme.TOOLTIP, border=colour))
        title, below = column(area.padded(3, 4, 3), 17, 21)
        text = texts("defense.moves.free" if are_free else "defense.moves.title")
        part.text(title, text, theme.SMALL, colour, "center")
        if not 0 < charges.most <= _MOST_PIPS:
            part.text(below, f"{left}/{charges.most}", theme.STRONG, theme.GOLD, "center")
            return
        side = min(20, below.width / charges.most)
        pips = below.centred(side * charges.most, side).columns(charges.most, 0)
        for index, pip in enumerate(pips):
            part.picture(icon("move"), pip.centre, side - 1).alpha = 255 if index < left else 55

    layer.hotspot(area, tip)
    layer.section(now, build)


def build_move_tag(
    layer: Layer, controls: Controls, ground: Ground, move: Callable[[], tuple[int, int] | None]
) -> None:
    """`move` gives the held unit's slot and where it would land. The tag clears its neighbours."""
    battle, camera = controls.battle, ground.camera

    def tag() -> tuple[str, theme.Colour, Area] | None:
        slots, left = move(), prices.charges_left(battle)
        if not slots or left is None or not (mover := controls.unit_on(slots[0])):
            return None
        if prices.move(battle, mover, controls.unit_on(slots[1])):
            key, colour = ("costs", theme.GOLD) if left else ("none", theme.BAD)
        else:
            key, colour = "clear" if prices.moves_are_free(battle) else "new", theme.GOOD
        x, y = camera.to_page(battle.field.slots[slots[1]])
        x = min(max(x, FIELD.x + 90), FIELD.right - 90)
        y = min(max(y + 1.5 * camera.tile_height, FIELD.y), FIELD.bottom - 24)
        return controls.texts(f"defense.moves.{key}", left=left), colour, Area(x - 84, y, 168, 22)

    def build(part: Layer) -> None:
        if shown := tag():
            text, colour, area = shown
            width = part.text(area, text, theme.SMALL, colour, "center").width + 14
            part.box(area.centred(width, area.height), replace(theme.TOOLTIP, border=colour))

    layer.section(tag, build)
