"""The wall's wounds: cracks that follow its health, and its shudder under a blow.

All of it is placed from the map's lanes and wall rectangle, so it needs no art of the map's own.
"""

import math
from collections.abc import Iterator
from itertools import cycle, product
from typing import NamedTuple

from game.engine.graphics.easing import variation, with_alpha
from game.engine.graphics.geometry import Area
from game.engine.graphics.screen_shake import ScreenShake
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect
from game.engine.gui import theme
from game.modes.defense.content.field import Field, Point, Segment, distance
from game.modes.defense.sim.battle import Battle
from game.modes.defense.view.effects.field_effects import FieldEffects
from game.modes.defense.view.field.ground import FIELD, Ground

STAGES = (0.95, 0.7, 0.45, 0.2)
"""The cracks grow as the wall's share of health falls below each."""
MOST_CRACKS = 24
CRACK_SPACING = 1.4
LARGEST_CRACK = 2.0
ALARM_SECONDS = 0.7
FLAME_GAP_SECONDS = 0.12
_WOUND = theme.colour("#ff4a3a")


class Crack(NamedTuple):
    at: Point
    size: float
    angle: float
    lag: int
    """The stages by which it trails the cracks where the lanes end."""


def stage_of(share: float) -> int:
    return sum(share < limit for limit in STAGES)


def cracks_of(field: Field) -> list[Crack]:
    corner, along, *_, across = field.wall
    thickness = min(distance(corner, along), distance(corner, across))
    size, vary = max(0.9, min(LARGEST_CRACK, 1.1 * thickness)), variation()
    gates = sorted({_beyond(leg, 0.42 * size) for leg in _last_legs(field)})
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


def _last_legs(field: Field) -> Iterator[Segment]:
    return (lane.segments[-1] for lane in field.lanes)


def _beyond(leg: Segment, depth: float) -> Point:
    return leg.x + leg.across * (leg.length + depth), leg.y + leg.down * (leg.length + depth)


class Wall:
    def __init__(self, battle: Battle, ground: Ground, effects: FieldEffects) -> None:
        self._battle = battle
        self._ground = ground
        self._host = ground.host
        self._effects = effects
        self._cracks = cracks_of(battle.field)
        self._tremor = ScreenShake(ground.host.canvas)
        self.trail = self.share
        """Follows `share` down, so that the bar shows what the last blows took."""
        self._stage = self.stage
        self._alarm = self._until_flame = 0.0
        self._hearths = cycle([crack for crack in self._cracks if crack.lag < 2])
        self._blows: dict[Segment, int] = {}
        """The damage at each lane's end that is not yet shown."""

    @property
    def share(self) -> float:
        return self._battle.state.wall / self._battle.scenario.stage.wall

    @property
    def stage(self) -> int:
        return stage_of(self.share)

    def strike(self, at: Point, damage: int) -> None:
        """`at` is where the enemy stands."""
        leg = min(_last_legs(self._battle.field), key=lambda leg: distance(_beyond(leg, 0), at))
        self._blows[leg] = self._blows.get(leg, 0) + damage

    def _show_blows(self) -> None:
        effects = self._effects
        for leg, damage in self._blows.items():
            face = _beyond(leg, 0.15)
            self._tremor.start((5 * leg.across, 5 * leg.down), 0.3)
            effects.highlights.add(effects.burst(effect("dust"), face, 1.1))
            effects.scatter(effect("stone"), face, 3, 1)
            effects.highlights.add(effects.number(f"-{damage}", face, theme.BAD, 28))
        self._blows, self._alarm = {}, 1

    def update(self, seconds: float) -> None:
        self._tremor.update(seconds)
        self._alarm = max(0, self._alarm - seconds / ALARM_SECONDS)
        if self._blows and self._alarm < 0.5:  # a crowd's blows are shown as one
            self._show_blows()
        if self._alarm < 0.5:
            self.trail = max(self.share, self.trail - seconds / 2)
        if self.stage > self._stage:
            self._crumble()
        self._stage = self.stage
        self._smoulder(seconds)

    def _smoulder(self, seconds: float) -> None:
        """A wall that is about to fall burns."""
        self._until_flame -= seconds
        if self._until_flame <= 0 and self.stage == len(STAGES) and self._host.canvas.motion:
            self._until_flame = FLAME_GAP_SECONDS
            x, y = next(self._hearths).at
            self._effects.glows.add(self._effects.burst(effect("flame"), (x, y - 0.2), 1.1, 0.6))

    def _crumble(self) -> None:
        effects = self._effects
        effects.screen_shake.start((2 * self.stage, self.stage), 0.45)
        for index, crack in enumerate(self._cracks[:8]):
            if crack.lag < self.stage:
                effects.highlights.add(effects.burst(effect("dust"), crack.at, 1.5), 0.04 * index)
                effects.scatter(effect("stone"), crack.at, 3, 1.4, delay=0.04 * index)

    def paint(self, brush: SpriteBatch) -> None:
        if not (stage := self.stage):
            return
        ground = self._ground
        frames = self._host.canvas.textures.frames(effect("cracks"), LARGEST_CRACK * ground.tile)
        for at, size, angle, lag in self._cracks:
            if stage > lag:
                frame, side = frames[min(stage - lag, len(frames)) - 1], size * ground.tile
                brush.put(frame, *ground.to_page(at), side, side, theme.WHITE, angle)

    def paint_alarm(self, brush: SpriteBatch) -> None:
        """Red at the field's edges, for a player who is looking elsewhere."""
        if self._alarm and self._host.canvas.motion:
            edges = self._host.canvas.textures.picture(effect("vignette"), 128)
            colour = with_alpha(_WOUND, math.sqrt(self._alarm) * (0.15 + 0.08 * self.stage))
            brush.put(edges, *FIELD.centre, FIELD.width, FIELD.height, colour)

    def shaken_part(self, shake: Point) -> list[tuple[Area, Point]]:
        """Where on the page the wall must be drawn again while it shudders, and how far moved."""
        across, down = self._tremor.offset
        offset = shake[0] + across, shake[1] + down
        xs, ys = zip(*map(self._ground.to_page, self._battle.field.wall), strict=True)
        wall = Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        room = wall.overlap(FIELD).moved(offset).overlap(FIELD)
        return [(room, offset)] if (across or down) and min(room.width, room.height) > 2 else []
