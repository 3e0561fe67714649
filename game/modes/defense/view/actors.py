"""Draws units, enemies and shots from the battle as it stands, between its last two ticks."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from operator import itemgetter

from game.modes.defense import components as parts
from game.modes.defense.components import Body, Charmed, Defender, Invader, Shot, Walker
from game.modes.defense.field import Point
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.ground import Ground
from game.ui import theme
from game.ui.brush import Brush
from game.ui.geometry import Area
from game.ui.textures import effect, icon

# Lengths are in tiles.
UNIT_SIZE = 1.16
FEET = 0.3  # below the centre of the tile
FLIGHT_HEIGHT = 0.35
FRAMES_PER_TILE = 6
LUNGE_SECONDS = 0.18
ARRIVAL_SECONDS = 0.3

_SHADOW = (0, 0, 0, 80)
_SUBMERGED = (110, 170, 255, 90)
_CHILLED = (195, 228, 255, 255)
_CHARMED = (255, 170, 210, 255)
_STATUS_ICONS = {parts.Slowed: "slow", parts.Burning: "burn", parts.Broken: "broken"}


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
        rows: list[tuple[float, Callable[[], None]]] = []
        for entity, unit in world.each(Defender):
            paint = partial(self._unit, floor, bodies, over, entity, unit, unit.slot == lifted)
            rows.append((slots[unit.slot][1], paint))
        for entity, walker in world.each(Walker):
            at = self._walker_at(entity, walker)
            # A boss is never hidden by its escort.
            depth = at[1] + 2 * self._battle.tables.enemies[world.get(entity, Invader).kind].boss
            rows.append((depth, partial(self._enemy, floor, bodies, over, entity, walker, at)))
        for _, paint_one in sorted(rows, key=itemgetter(0)):  # the nearer in front
            paint_one()
        for _, shot in world.each(Shot):
            self._shot(over, shot)
        self.struck_at = {e: t for e, t in self.struck_at.items() if self.clock - t < 1}

    def _walker_at(self, entity: int, walker: Walker) -> Point:
        travelled = walker.travelled - walker.stepped * (1 - self._controls.pacer.fraction)
        x, y = self._battle.field.lanes[walker.lane].point_at(travelled)
        # A crowd fans out a little, or it would look like one enemy.
        return x + (entity * 7 % 5 - 2) * 0.04, y + (entity * 3 % 7 - 3) * 0.05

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

    def _enemy(
        self, floor: Brush, bodies: Brush, over: Brush, entity: int, walker: Walker, at: Point
    ) -> None:
        world, tile = self._battle.world, self._tile
        enemy = self._battle.tables.enemies[world.get(entity, Invader).kind]
        body, size = world.get(entity, Body), enemy.size * tile
        x, y = self._ground.to_page(at)
        feet = y + FEET * tile
        floor.put(
            self._textures.picture(effect("shadow"), tile), x, feet, size * 0.8, size * 0.3, _SHADOW
        )
        if body.flying:
            feet -= FLIGHT_HEIGHT * tile
        frames = self._textures.frames(enemy.sprite, size)
        # Feet keep step with the ground, so a slowed enemy looks slow; wings never stop.
        beat = self.clock * 9 if body.flying else walker.travelled * FRAMES_PER_TILE
        lane = self._battle.field.lanes[walker.lane]
        ahead = lane.point_at(walker.travelled + 0.3)[0] - lane.point_at(walker.travelled)[0]
        facing = -1 if ahead < -0.05 else 1
        x += facing * 0.25 * tile * _pulse((self.clock - self.struck_at.get(entity, -1)) / 0.25)
        tint = (
            _SUBMERGED
            if body.hidden
            else _CHILLED
            if world.find(entity, parts.Slowed)
            else theme.WHITE
        )
        texture = frames[int(beat + entity) % len(frames)]
        bodies.put(texture, x, feet - size * 0.43, size * facing, size, tint)
        top = max(self._ground.area.y + 0.35 * tile, feet - size * 0.95)
        self._condition(over, entity, body, x, top, enemy.boss)

    def _condition(
        self, over: Brush, entity: int, body: Body, x: float, y: float, boss: bool
    ) -> None:
        world, tile = self._battle.world, self._tile
        if body.health < body.full_health:
            share, width = body.health / body.full_health, tile * (1.3 if boss else 0.62)
            bar = Area(x - width / 2, y - 3, width, 6)
            over.fill(bar, theme.INK)
            filling = bar.inset(1)._replace(width=(width - 2) * share)
            over.fill(
                filling, theme.GOOD if share > 0.5 else theme.GOLD if share > 0.25 else theme.BAD
            )
        icons = [name for kind, name in _STATUS_ICONS.items() if world.find(entity, kind)]
        stunned = world.find(entity, parts.Stunned)
        if stunned and stunned.until >= self._battle.state.tick:
            icons.append("stun")
        if boss and body.armour != body.ward:
            icons.append("armour" if body.armour > body.ward else "ward")
        size = tile * (0.42 if boss else 0.26)
        for index, name in enumerate(icons):
            over.picture(
                icon(name), x + (index - (len(icons) - 1) / 2) * size, y - 3 - size / 2, size
            )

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
        x, y = self._ground.to_field(point)
        for entity, walker in self._battle.world.each(Walker):
            size = self._battle.tables.enemies[self._battle.world.get(entity, Invader).kind].size
            at = self._walker_at(entity, walker)
            if abs(x - at[0]) < size / 2 and -FEET < at[1] - y < size - FEET:
                return entity
        return None


def _pulse(progress: float) -> float:
    """Rises from 0 to 1 and falls back while progress runs from 0 to 1."""
    return math.sin(math.pi * progress) if 0 < progress < 1 else 0
