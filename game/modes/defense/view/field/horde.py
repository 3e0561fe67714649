"""Draws the enemies. There may be thousands, so what they share is looked up once a frame."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

import arcade

from game.engine.graphics.flash import white_shape
from game.engine.graphics.geometry import Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import aspect, effect, icon
from game.engine.gui import theme
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import (
    ArmourBroken,
    Burning,
    Enemy,
    Health,
    PathFollower,
    Slowed,
    Stunned,
)
from game.modes.defense.view.field.ground import Ground

# Lengths are in tiles.
FEET = 0.3  # below the centre of the tile
FLIGHT_HEIGHT = 0.35
FRAMES_PER_TILE = 6

_LEFTWARD = -0.17
_SHADOW = (0, 0, 0, 80)
_SUBMERGED = (110, 170, 255, 90)
_CHILLED = (195, 228, 255, 255)
_STATUS_ICONS = {Slowed: icon("slow"), Burning: icon("burn"), ArmourBroken: icon("broken")}
# A crowd fans out a little, or it would look like one enemy.
_FAN = [((n * 7 % 5 - 2) * 0.04, (n * 3 % 7 - 3) * 0.05) for n in range(35)]


@dataclass(frozen=True, slots=True)
class _Look:
    frames: list[arcade.Texture]
    size: float
    width: float
    boss: bool


class Moves(NamedTuple):
    """What enemies do besides walking. Each measure runs from 0 to 1."""

    clock: float
    lunges: Mapping[int, float]
    """How far each that strikes the wall leans in."""
    flashes: Mapping[int, float]
    """How white each is that was just hit."""


Stance = tuple[float, int, float, float, int, float, _Look]
"""Depth, entity, x and feet on the page, facing, the way walked, and its kind's look."""
depth_of = itemgetter(0)


def facing_of(across: float) -> int:
    return -1 if across < _LEFTWARD else 1


class Horde:
    """One frame's enemies, `fraction` of the way from the last tick but one to the last."""

    def __init__(self, battle: Battle, ground: Ground, fraction: float) -> None:
        self._battle = battle
        self._ground = ground
        self._textures = ground.host.canvas.textures
        self._icons = self._status_icons()
        self.stances = sorted(self._stances(fraction), key=depth_of)
        """The furthest back first."""

    def _stances(self, fraction: float) -> Iterator[Stance]:
        ground, enemies, looks = self._ground, self._battle.world.lookup(Enemy), {}
        tile, tile_height, behind = ground.tile, ground.tile_height, 1 - fraction
        left, top = ground.to_page((0, 0))
        segments_at = [lane.segment_at for lane in self._battle.field.lanes]
        for entity, follower in self._battle.world.query(PathFollower):
            kind = enemies[entity].kind
            if kind not in looks:
                looks[kind] = self._look(kind)
            look, travelled = looks[kind], follower.travelled - follower.last_step * behind
            start, _, x, y, across, down = segments_at[follower.lane](travelled)
            aside, below = _FAN[entity % len(_FAN)]
            x, y = x + across * (travelled - start) + aside, y + down * (travelled - start) + below
            depth = y + 2 if look.boss else y  # a boss is never hidden by its escort
            x, feet = left + x * tile, top + y * tile_height + FEET * tile
            yield depth, entity, x, feet, -1 if across < _LEFTWARD else 1, travelled, look

    def enemy_at(self, point: Point) -> int | None:
        """The one in front, where several overlap."""
        for _, entity, x, feet, _, _, look in reversed(self.stances):
            if abs(point[0] - x) < look.size / 2 and 0 < feet - point[1] < look.size:
                return entity
        return None

    def _look(self, kind: str) -> _Look:
        enemy = self._battle.tables.enemies[kind]
        size = enemy.size * self._ground.tile
        frames = self._textures.frames(enemy.sprite, size)
        return _Look(frames, size, size * aspect(frames[0]), enemy.boss)

    def paint(
        self,
        stances: list[Stance],
        brushes: tuple[SpriteBatch, SpriteBatch, SpriteBatch],
        moves: Moves,
    ) -> None:
        clock, lunges, flashes = moves
        (floor, figures, over), world, tile = brushes, self._battle.world, self._ground.tile
        healths, slowed, icons = world.lookup(Health), world.lookup(Slowed), self._icons
        shadow = self._textures.picture(effect("shadow"), tile)
        highest = self._ground.area.y + 0.35 * tile
        for _, entity, x, feet, facing, travelled, look in stances:
            health, frames, size = healths[entity], look.frames, look.size
            floor.put(shadow, x, feet, size * 0.8, size * 0.3, _SHADOW)
            # Feet keep step with the ground, so a slowed enemy looks slow; wings never stop.
            beat = travelled * FRAMES_PER_TILE
            if health.flying:
                feet, beat = feet - FLIGHT_HEIGHT * tile, clock * 9
            if entity in lunges:
                x += facing * 0.25 * tile * lunges[entity]
            tint = _SUBMERGED if health.hidden else _CHILLED if entity in slowed else theme.WHITE
            texture = frames[(int(beat) + entity) % len(frames)]
            if entity in flashes:
                _flinch(figures, texture, x, feet, facing, look, flashes[entity])
            else:
                figures.put(texture, x, feet - size * 0.43, look.width * facing, size, tint)
            head = feet - size * 0.95
            if head < highest:
                head = highest
            if health.current < health.maximum:
                width = tile * (1.3 if look.boss else 0.62)
                self._health(over, x, head, width, health.current / health.maximum)
            if look.boss:
                guard = icon("armour" if health.armour > health.ward else "ward")
                names = icons.get(entity, []) + [guard] * (health.armour != health.ward)
                _icon_row(over, names, x, head, tile * 0.42)
            elif entity in icons:
                _icon_row(over, icons[entity], x, head, tile * 0.26)

    def _health(self, over: SpriteBatch, x: float, y: float, width: float, share: float) -> None:
        colour = theme.GOOD if share > 0.5 else theme.GOLD if share > 0.25 else theme.BAD
        white, filled = self._textures.white, (width - 2) * share
        over.put(white, x, y, width, 6.0, theme.INK)
        over.put(white, x + 1 + (filled - width) / 2, y, filled, 4.0, colour)

    def _status_icons(self) -> dict[int, list[str]]:
        world, icons = self._battle.world, dict[int, list[str]]()
        for kind, name in _STATUS_ICONS.items():
            for entity in world.lookup(kind):
                icons.setdefault(entity, []).append(name)
        for entity, stunned in world.query(Stunned):
            if stunned.until >= self._battle.state.tick:
                icons.setdefault(entity, []).append(icon("stun"))
        return icons


def _flinch(
    brush: SpriteBatch,
    frame: arcade.Texture,
    x: float,
    feet: float,
    facing: int,
    look: _Look,
    hit: float,
) -> None:
    hit *= 0.5 if look.boss else 1  # it is hit all the time, and must still be seen
    width, height = look.width * (1 + 0.14 * hit) * facing, look.size * (1 - 0.12 * hit)
    x, y = x - 0.08 * width * hit, feet - height * 0.43
    brush.put(frame, x, y, width, height)
    brush.put(white_shape(frame), x, y, width, height, (255, 255, 255, min(235, int(330 * hit))))


def _icon_row(over: SpriteBatch, names: list[str], x: float, y: float, size: float) -> None:
    x -= (len(names) - 1) / 2 * size
    for name in names:
        over.picture(name, x, y - 3 - size / 2, size)
        x += size
