"""How buffs show on a unit or an enemy: a tint, and icons with their stacks."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import arcade

from game.engine.graphics.geometry import Point
from game.engine.graphics.sprite_batch import DIGIT_SPACING, SpriteBatch
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.text import abbreviate_numbers
from game.modes.defense.content.abilities import Buff as BuffRow
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Buff
from game.modes.defense.view.field.ground import Ground

MOST_ICONS = 5
_FEW = 4
_DIGIT_HEIGHT = 15  # on the page, to be legible on any map


class BuffLook(NamedTuple):
    tint: theme.Colour = theme.WHITE
    icons: tuple[str, ...] = ()
    counted: tuple[tuple[int, str], ...] = ()
    """The place among the icons, and the id, of each buff that can have several stacks."""
    kinds: frozenset[str] = frozenset()
    """The icons again, for comparing."""


NO_BUFFS = BuffLook()


def icon_of(row: BuffRow) -> str:
    return row.icon or icon("magic")


def stack_count(stacks: int) -> str:
    return abbreviate_numbers(f"{stacks:,}") if stacks > 1 else ""


def widespread_buffs(battle: Battle) -> dict[str, list[Actor]]:
    """Those that most units hold alike, with their holders.

    An icon on nearly every unit tells none apart, so such a buff is shown once for them all.
    """
    holders, rows = defaultdict[str, list[Actor]](list), battle.tables.buffs
    for unit in battle.units.values():
        for buff_id, buff in unit.buffs.items():
            if not buff.from_terrain:
                holders[buff_id].append(unit)
    most = max(_FEW, len(battle.units) / 2)
    return {
        key: units
        for key, units in holders.items()
        if len(units) > most and not rows[key].quiet and rows[key].max_stacks == 1
    }


class BuffPainter:
    def __init__(self, rows: Mapping[str, BuffRow], ground: Ground) -> None:
        self._rows, self._ground = rows, ground
        self.look = cache(self._look)
        """Given a tuple of ids. A crowd has only a few different ones."""
        self._textures = cache(self._load)

    def start_frame(self) -> None:
        """The zoom or a picture's file may have changed."""
        self._textures.cache_clear()

    def _load(self, icons: tuple[str, ...], size: float) -> list[arcade.Texture]:
        return [self._ground.texture(name, size) for name in icons]

    def _look(self, held: tuple[str, ...]) -> BuffLook:
        rows = {key: row for key, row in self._rows.items() if key in held}
        red, green, blue, alpha = theme.WHITE
        for r, g, b, _ in (theme.colour(row.tint) for row in rows.values() if row.tint):
            red, green, blue = red * r // 255, green * g // 255, blue * b // 255
        shown = [key for key, row in rows.items() if not row.quiet][:MOST_ICONS]
        counted = [(index, key) for index, key in enumerate(shown) if rows[key].max_stacks > 1]
        icons = tuple(icon_of(rows[key]) for key in shown)
        return BuffLook((red, green, blue, alpha), icons, tuple(counted), frozenset(icons))

    def paint(
        self, batch: SpriteBatch, look: BuffLook, buffs: Mapping[str, Buff], at: Point, size: float
    ) -> None:
        """A row of icons, centred on `at`."""
        ground = self._ground
        batch.row(self._textures(look.icons, size), at, size)
        for index, buff_id in look.counted:
            if digits := stack_count(buffs[buff_id].stacks):
                glyphs = [ground.canvas.textures.glyph(each, _DIGIT_HEIGHT) for each in digits]
                x = at[0] + (index - (len(look.icons) - 1) / 2 + 0.25) * size
                height = _DIGIT_HEIGHT / ground.camera.tile
                batch.row(glyphs, (x, at[1] - 0.45 * size), height, spacing=DIGIT_SPACING)
