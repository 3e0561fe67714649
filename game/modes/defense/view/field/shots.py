"""Draws the shots in flight, each along its arc from whoever fired it to where it will land."""

import math
from collections.abc import Iterator

from game.engine.graphics.sprite_batch import SpriteBatch
from game.modes.defense.content.field import Point
from game.modes.defense.sim.actor import NOBODY
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Delayed, Missile, Shot
from game.modes.defense.view.field.ground import Ground


def _in_flight(battle: Battle) -> Iterator[tuple[str, Point, Point, Shot | Missile]]:
    """The effect of each, where it started, and where it is heading."""
    field, world = battle.field, battle.world
    for _, shot in world.query(Shot):
        end = field.lanes[shot.lane].point_at(shot.travelled)
        yield battle.tables.units[shot.kind].effect, field.slots[shot.slot], end, shot
    for entity, missile in world.query(Missile):
        delayed = world.get(entity, Delayed)
        target = battle.actor(delayed.target)
        end = delayed.here if target is NOBODY else battle.place_of(target)
        yield missile.effect, missile.origin, end, missile


def paint_shots(batch: SpriteBatch, battle: Battle, ground: Ground, fraction: float) -> None:
    now = battle.state.tick + fraction
    for effect, start, end, shot in _in_flight(battle):
        look = battle.tables.effects[effect]
        if not look.sprite or not look.speed:
            continue
        flown = min(1, (now - shot.fired_at) / max(1, shot.lands_at - shot.fired_at))
        (start_x, start_y), (end_x, end_y) = map(ground.camera.to_world, (start, end))
        start_y -= 0.15
        across, down, rise = end_x - start_x, end_y - start_y, look.arc * 4
        x, y = start_x + across * flown, start_y + down * flown - rise * flown * (1 - flown)
        angle = math.degrees(math.atan2(down - rise * (1 - 2 * flown), across))
        batch.put(ground.texture(look.sprite, look.size), x, y, look.size, look.size, angle=angle)
