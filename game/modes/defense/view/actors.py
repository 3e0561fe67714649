"""Draws units, enemies and shots from the battle as it stands, between its last two ticks."""

import math
from bisect import bisect_left
from dataclasses import dataclass

from game.modes.defense.components import Charmed, Defender, Shot
from game.modes.defense.field import Point
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.ground import Ground
from game.modes.defense.view.horde import FEET, Horde, depth_of
from game.ui import theme
from game.ui.brush import Brush
from game.ui.textures import effect, icon

UNIT_SIZE = 1.16  # in tiles
LUNGE_SECONDS = 0.18
ARRIVAL_SECONDS = 0.3
STRIKE_SECONDS = 0.25

_CHARMED = (255, 170, 210, 255)


@dataclass
class Pose:
    """What a unit last did, by the view's own clock."""

    facing: int = -1
    fired_at: float = -1
    arrived_at: float = -1


class Actors:
    def __init__(self, controls: Controls, ground: Ground) -> None:
        self._controls = controls
        self._battle = controls.battle
        self._textures = controls.window.textures
        self._ground = ground
        self.clock = 0.0
        self.poses = [Pose() for _ in self._battle.field.slots]
        self.struck_at: dict[int, float] = {}

    @property
    def _tile(self) -> float:
        return self._ground.tile

    def paint(self, floor: Brush, bodies: Brush, over: Brush, lifted: int | None) -> None:
        """`lifted` is the slot of a unit that is being dragged."""
        world, slots = self._battle.world, self._battle.field.slots
        self.struck_at = {e: t for e, t in self.struck_at.items() if self.clock - t < 1}
        lunges = {e: _pulse((self.clock - t) / STRIKE_SECONDS) for e, t in self.struck_at.items()}
        horde, brushes, painted = self._horde(), (floor, bodies, over), 0
        # The nearer in front: before each unit come the enemies that are behind it.
        for entity, unit in sorted(world.each(Defender), key=lambda row: slots[row[1].slot][1]):
            behind = bisect_left(horde.stances, slots[unit.slot][1], key=depth_of)
            if behind > painted:
                horde.paint(horde.stances[painted:behind], brushes, self.clock, lunges)
                painted = behind
            self._unit(floor, bodies, over, entity, unit, unit.slot == lifted)
        horde.paint(horde.stances[painted:], brushes, self.clock, lunges)
        for _, shot in world.each(Shot):
            self._shot(over, shot)

    def _horde(self) -> Horde:
        return Horde(self._battle, self._ground, self._controls.pacer.fraction)

    def _unit(
        self, floor: Brush, bodies: Brush, over: Brush, entity: int, unit: Defender, lifted: bool
    ) -> None:
        tile, pose = self._tile, self.poses[unit.slot]
        x, y = self._ground.to_page(self._battle.field.slots[unit.slot])
        feet = y + FEET * tile
        base = self._textures.picture(effect("base"), tile)
        colour = self._controls.describe.colour(unit.kind)
        glow = self._textures.picture(effect("glow"), tile)
        if self._battle.tables.rank[unit.kind]:
            floor.put(glow, x, feet - 0.1 * tile, tile * 1.5, tile, colour)
        floor.put(base, x, feet - 0.04 * tile, tile * 0.92, tile * 0.42, colour)
        lunge = _pulse((self.clock - pose.fired_at) / LUNGE_SECONDS)
        swell = 1 + 0.3 * _pulse((self.clock - pose.arrived_at) / ARRIVAL_SECONDS)
        breath = 1 + 0.018 * math.sin(self.clock * 3 + unit.slot * 1.7)
        size = UNIT_SIZE * tile
        width, height = size * swell * (1 + 0.06 * lunge), size * swell * (breath - 0.06 * lunge)
        charmed = self._battle.world.find(entity, Charmed)
        tint = (255, 255, 255, 70) if lifted else _CHARMED if charmed else theme.WHITE
        texture = self._textures.picture(self._battle.tables.units[unit.kind].sprite, size)
        x_now = x + pose.facing * lunge * 0.08 * tile
        bodies.put(texture, x_now, feet - height * 0.43, width * pose.facing, height, tint)
        if unit.locked:
            over.picture(icon("lock"), x + 0.34 * tile, feet - 0.02 * tile, 0.34 * tile)
        if charmed:
            bob = 0.05 * tile * math.sin(self.clock * 6)
            over.picture(icon("charm"), x, y - 0.7 * tile + bob, 0.5 * tile)

    def _shot(self, over: Brush, shot: Shot) -> None:
        tables, field = self._battle.tables, self._battle.field
        look = tables.effects[tables.units[shot.kind].effect]
        if not look.sprite:
            return
        now = self._battle.state.tick + self._controls.pacer.fraction
        flown = min(1, (now - shot.fired_at) / max(1, shot.lands_at - shot.fired_at))
        start_x, start_y = self._ground.to_page(field.slots[shot.slot])
        end_x, end_y = self._ground.to_page(field.lanes[shot.lane].point_at(shot.travelled))
        start_y -= 0.15 * self._tile
        across, down, rise = end_x - start_x, end_y - start_y, look.arc * self._tile * 4
        x, y = start_x + across * flown, start_y + down * flown - rise * flown * (1 - flown)
        angle = math.degrees(math.atan2(down - rise * (1 - 2 * flown), across))
        size = look.size * self._tile
        over.put(self._textures.picture(look.sprite, size), x, y, size, size, angle=angle)

    def enemy_at(self, point: Point) -> int | None:
        return self._horde().enemy_at(point)


def _pulse(progress: float) -> float:
    """Rises from 0 to 1 and falls back while progress runs from 0 to 1."""
    return math.sin(math.pi * progress) if 0 < progress < 1 else 0
