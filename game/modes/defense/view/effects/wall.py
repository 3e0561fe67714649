"""The wall's damage: cracks that follow its health, and its shake under a blow.

All of it is placed from the map's lanes and wall rectangle, so it needs no art of the map's own.
"""

import math
from collections import Counter
from itertools import cycle, product
from typing import NamedTuple

import arcade

from game.engine.graphics.canvas import new_sprite
from game.engine.graphics.easing import variation, with_alpha
from game.engine.graphics.geometry import Area
from game.engine.graphics.screen_shake import ScreenShake
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect
from game.engine.gui import theme
from game.modes.defense.content.field import Field, Lane, Point, Segment, distance
from game.modes.defense.sim.battle import Battle
from game.modes.defense.view.effects.particle_system import ParticleSystem
from game.modes.defense.view.effects.particles import Particle
from game.modes.defense.view.field.ground import FIELD, Ground

STAGES = (0.95, 0.7, 0.45, 0.2)
"""The cracks grow as the wall's share of health falls below each."""
MOST_CRACKS = 24
CRACK_SPACING = 1.4
LARGEST_CRACK = 2.0
ALARM_SECONDS = 0.7
FLAME_GAP_SECONDS = 0.12
_ALARM = theme.colour("#ff4a3a")


class Crack(NamedTuple):
    at: Point
    size: float
    angle: float
    lag: int
    """The stages by which it trails the cracks where the lanes end."""


def _place_cracks(field: Field) -> list[Crack]:
    if not field.has_wall:
        return []
    corner, along, *_, across = field.wall
    thickness = min(distance(corner, along), distance(corner, across))
    size, vary = max(0.9, min(LARGEST_CRACK, 1.1 * thickness)), variation()
    gates = sorted({_beyond(lane.segments[-1], 0.42 * size) for lane in _to_wall(field)})
    cracks = [Crack(at, size, vary(-40, 40), 0) for at in gates]

    def steps(end: Point) -> list[float]:
        count = max(1, min(MOST_CRACKS, round(distance(corner, end) / CRACK_SPACING)))
        return [(step + 0.5) / count for step in range(count)]

    def gap(at: Point) -> float:
        return min(distance(at, gate) for gate in gates)

    spots = [
        (
            corner[0] + u * (along[0] - corner[0]) + v * (across[0] - corner[0]),
            corner[1] + u * (along[1] - corner[1]) + v * (across[1] - corner[1]),
        )
        for u, v in product(steps(along), steps(across))
    ]
    for index, (x, y) in enumerate(sorted((at for at in spots if gap(at) > 0.5 * size), key=gap)):
        at = x + size * vary(-0.1, 0.1), y + size * vary(-0.1, 0.1)
        lag = 0 if index < 2 else 1 + (index % 3 == 2)
        cracks.append(Crack(at, 0.85 * size, vary(-70, 70), lag))
    return cracks[:MOST_CRACKS]


def _to_wall(field: Field) -> list[Lane]:
    return [lane for lane in field.lanes if lane.ends_at_wall]


def _beyond(last: Segment, depth: float) -> Point:
    """The point that lies this far past the end of a lane's last segment."""
    return last.x + last.across * (last.length + depth), last.y + last.down * (last.length + depth)


class WallEffect:
    def __init__(self, battle: Battle, ground: Ground, particles: ParticleSystem) -> None:
        self._battle, self._ground, self._particles = battle, ground, particles
        self._cracks = _place_cracks(battle.field)
        self._sprites = arcade.SpriteList[arcade.Sprite]()
        self._sprites_for: object = None
        self._shake = ScreenShake(ground.canvas)
        self.trail = self.share
        """Follows `share` down, so that the bar shows what the last blows took."""
        self._stage = self.stage
        self._alarm = self._until_flame = 0.0
        self._fires = cycle([crack for crack in self._cracks if crack.lag < 2])
        self._blows = Counter[Segment]()
        """The damage at each lane's end that is not yet shown."""

    @property
    def share(self) -> float:
        return self._battle.state.wall / self._battle.scenario.stage.wall

    @property
    def stage(self) -> int:
        return sum(self.share < limit for limit in STAGES) if self._cracks else 0

    def strike(self, at: Point, damage: int) -> None:
        """`at` is where the enemy stands."""
        lane = min(_to_wall(self._battle.field), key=lambda lane: distance(lane.corners[-1], at))
        self._blows[lane.segments[-1]] += damage

    def _show_blows(self) -> None:
        particles = self._particles
        for last, damage in self._blows.items():
            face = _beyond(last, 0.15)
            self._shake.start((5 * last.across, 5 * last.down), 0.3)
            particles.highlights.add(Particle(effect("dust"), face, 1.1))
            particles.scatter("stone", face, 3, 1)
            particles.number(f"-{damage}", face, theme.BAD, 28)
        self._blows, self._alarm = Counter(), 1

    def update(self, seconds: float) -> None:
        self._shake.update(seconds)
        self._alarm = max(0, self._alarm - seconds / ALARM_SECONDS)
        if self._blows and self._alarm < 0.5:  # a crowd's blows are shown as one
            self._show_blows()
        if self._alarm < 0.5:
            self.trail = max(self.share, self.trail - seconds / 2)
        if self.stage > self._stage:
            self._crumble()
        self._stage = self.stage
        self._burn(seconds)

    def _burn(self, seconds: float) -> None:
        """A wall that is about to fall burns."""
        self._until_flame -= seconds
        if self._until_flame <= 0 and self.stage == len(STAGES) and self._ground.canvas.motion:
            self._until_flame = FLAME_GAP_SECONDS
            x, y = next(self._fires).at
            self._particles.glows.add(Particle(effect("flame"), (x, y - 0.2), 1.1, seconds=0.6))

    def _crumble(self) -> None:
        particles = self._particles
        particles.screen_shake.start((2 * self.stage, self.stage), 0.45)
        for index, crack in enumerate(self._cracks[:8]):
            if crack.lag < self.stage:
                particles.highlights.add(Particle(effect("dust"), crack.at, 1.5), 0.04 * index)
                particles.scatter("stone", crack.at, 3, 1.4, delay=0.04 * index)

    def draw_cracks(self) -> None:
        ground, stage = self._ground, self.stage
        if self._sprites_for != (stage, ground.camera.tile):
            self._sprites_for = stage, ground.camera.tile
            self._sprites.clear()
            for at, size, angle, lag in self._cracks:
                if stage > lag:
                    frame = ground.frames(effect("cracks"), LARGEST_CRACK)[: stage - lag][-1]
                    sprite = new_sprite(frame, ground.camera.to_world(at), (size, size))
                    sprite.angle = angle
                    self._sprites.append(sprite)
        self._sprites.draw()

    def paint_alarm(self, batch: SpriteBatch) -> None:
        """Red at the field's edges, for a player who is looking elsewhere."""
        if self._alarm and self._ground.canvas.motion:
            edges = self._ground.canvas.textures.picture(effect("vignette"), 128)
            colour = with_alpha(_ALARM, math.sqrt(self._alarm) * (0.15 + 0.08 * self.stage))
            batch.put(edges, *FIELD.centre, FIELD.width, FIELD.height, colour)

    def shaken_part(self, shake: Point) -> tuple[Area, Point] | None:
        """Where on the page the wall must be drawn again while it shakes, and how far moved."""
        if not any(own := self._shake.offset):
            return None
        offset = shake[0] + own[0], shake[1] + own[1]
        xs, ys = zip(*map(self._ground.camera.to_page, self._battle.field.wall), strict=True)
        wall = Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        viewport = wall.overlap(FIELD).moved(offset).overlap(FIELD)
        return (viewport, offset) if min(viewport.width, viewport.height) > 2 else None
