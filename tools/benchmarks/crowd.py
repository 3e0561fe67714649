"""A battle far larger than any stage's: all kinds of unit against all ordinary kinds of enemy."""

import itertools
import random
from typing import Any

from game.modes.defense.content.field import Field, Lane, Point
from game.modes.defense.content.library import Library
from game.modes.defense.sim import army
from game.modes.defense.sim.components import PathFollower
from game.modes.defense.sim.rules import Defense, DefenseRules
from game.modes.defense.sim.systems.movement import STOP_DISTANCE

COLUMNS, ROWS, LANES, UNITS = 40, 24, 4, 100
TOUGHNESS = 12
"""Multiplies health, as in the middle of a stage."""


def _lane(top: float) -> Lane:
    """A square wave from the left edge to the wall."""
    corners: list[Point] = []
    for step, left in enumerate(range(0, COLUMNS, 8)):
        y = top + (4.5 if step % 2 else 1.5)
        corners += [(left, y), (min(left + 8, COLUMNS - 1), y)]
    return Lane(corners)


def crowded_rules() -> DefenseRules:
    tops = range(0, ROWS, ROWS // LANES)
    field = Field(
        COLUMNS,
        ROWS,
        [_lane(top) for top in tops],
        [(1.5 + 1.5 * step, top + 3) for top in tops for step in range(UNITS // LANES)],
        [(COLUMNS - 1, 0), (COLUMNS, 0), (COLUMNS, ROWS), (COLUMNS - 1, ROWS)],
    )
    scenario = Library.load().scenario()
    changes: dict[str, Any] = {"opening_seconds": 3600, "wall": 1_000_000_000}
    scenario.tables.stages[scenario.stage_id] = scenario.stage.model_copy(update=changes)
    return DefenseRules(type(scenario)(**{**dict(scenario), "field": field}))


class Crowd:
    """Keeps the number of enemies steady: each that dies or reaches the wall is replaced."""

    def __init__(self, game: Defense, enemies: int) -> None:
        self.game, self.battle, self.enemies = game, game.battle, enemies
        self._random = random.Random(1)
        tables = self.battle.tables
        self._kinds = itertools.cycle(k for k, enemy in tables.enemies.items() if not enemy.boss)
        for slot, kind in zip(range(UNITS), itertools.cycle(tables.units)):
            army.spawn_unit(self.battle, kind, slot, "draw")
        self.replenish()

    def replenish(self) -> int:
        """Returns how many were replaced."""
        battle, lanes = self.battle, self.battle.field.lanes
        for lane, followers in zip(lanes, battle.lane_index.lanes, strict=True):
            while followers and followers[-1].travelled >= lane.length - STOP_DISTANCE:
                battle.despawn_enemy(battle.lane_index.entity_of[followers[-1]])
        lacking = max(0, self.enemies - len(battle.world.lookup(PathFollower)))
        for _ in range(lacking):
            index = self._random.randrange(len(lanes))
            travelled = self._random.random() * (lanes[index].length - 1)
            battle.spawn_enemy(next(self._kinds), index, travelled, TOUGHNESS)
        return lacking

    def tick(self) -> int:
        self.game.apply("wait 0.05")
        return self.replenish()
