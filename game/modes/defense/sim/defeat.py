"""The three ways to lose a battle, and how near the player is to each."""

from typing import Literal

from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import TICKS_PER_SECOND, ticks

Cause = Literal["wall", "crowd", "boss"]


def cause(battle: Battle) -> Cause | None:
    """What loses the battle as it stands, if anything does."""
    limit = battle.scenario.stage.lose_at
    if battle.state.wall <= 0:
        return "wall"
    if limit and living(battle) >= limit:
        return "crowd"
    return "boss" if boss_seconds_left(battle) == 0 else None


def living(battle: Battle) -> int:
    return len(battle.lane_index.entity_of)


def boss_seconds_left(battle: Battle) -> float | None:
    """For the boss that came first. None if no boss is on the field, or bosses have no limit."""
    limit = battle.scenario.stage.boss_seconds
    if not (limit and battle.bosses):
        return None
    came_at = min(
        enemy.spawned_at for boss in battle.bosses if (enemy := battle.actors[boss].enemy)
    )
    return max(0, came_at + ticks(limit) - battle.state.tick) / TICKS_PER_SECOND


def margin(battle: Battle) -> float:
    """The share that is left of the wall, or of the room for enemies, whichever is less."""
    stage = battle.scenario.stage
    room = max(0, 1 - living(battle) / stage.lose_at) if stage.lose_at else 1
    return min(room, battle.state.wall / stage.wall)
