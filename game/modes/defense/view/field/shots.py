"""Draws the shots in flight, each along its arc from a slot to the place where it will land."""

import math

from game.engine.graphics.sprite_batch import SpriteBatch
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Shot
from game.modes.defense.view.field.ground import Ground


def paint_shots(batch: SpriteBatch, battle: Battle, ground: Ground, fraction: float) -> None:
    tables, field, now = battle.tables, battle.field, battle.state.tick + fraction
    for _, shot in battle.world.query(Shot):
        look = tables.effects[tables.units[shot.kind].effect]
        if not look.sprite:
            continue
        flown = min(1, (now - shot.fired_at) / max(1, shot.lands_at - shot.fired_at))
        start_x, start_y = ground.camera.to_world(field.slots[shot.slot])
        end_x, end_y = ground.camera.to_world(field.lanes[shot.lane].point_at(shot.travelled))
        start_y -= 0.15
        across, down, rise = end_x - start_x, end_y - start_y, look.arc * 4
        x, y = start_x + across * flown, start_y + down * flown - rise * flown * (1 - flown)
        angle = math.degrees(math.atan2(down - rise * (1 - 2 * flown), across))
        batch.put(ground.texture(look.sprite, look.size), x, y, look.size, look.size, angle=angle)
