"""Moves an enemy from one lane to the next, round a loop, and back the way that it came."""

from collections.abc import Sequence

from game.modes.defense.content.field import Lane
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import PathFollower
from game.modes.defense.sim.lane_index import STOP_DISTANCE


def move(battle: Battle, entity: int, follower: PathFollower, tiles: float) -> None:
    """Negative `tiles` move it back."""
    battle.lane_index.leave(follower)
    follower.travelled += tiles
    if follower.travelled < 0:
        go_back(battle.field.lanes, follower)
    else:
        _go_on(battle, follower)
    battle.lane_index.enter(entity, follower)


def stop_of(battle: Battle, follower: PathFollower) -> float:
    """Where it stands to attack the wall, if its lane ends there."""
    return max(0, battle.field.lanes[follower.lane].length - STOP_DISTANCE)


def is_at_wall(battle: Battle, follower: PathFollower) -> bool:
    lane = battle.field.lanes[follower.lane]
    return lane.ends_at_wall and follower.travelled >= stop_of(battle, follower)


def walked(battle: Battle, follower: PathFollower) -> float:
    """The tiles from where it entered, with all its lanes and laps."""
    laps = follower.laps * battle.field.lanes[follower.lane].length
    return battle.routes.length_of(follower.passed) + laps + follower.travelled


def _go_on(battle: Battle, follower: PathFollower) -> None:
    lane = battle.field.lanes[follower.lane]
    while lane.branches and follower.travelled >= lane.length:
        follower.travelled -= lane.length
        follower.passed += (follower.lane,)
        odds = battle.routes.odds[follower.lane]
        follower.lane = battle.dice.weighted("branches", odds) if len(odds) > 1 else min(odds)
        lane = battle.field.lanes[follower.lane]
    if lane.is_loop:
        laps, follower.travelled = divmod(follower.travelled, lane.length)
        follower.laps += int(laps)
    elif lane.ends_at_wall:
        follower.travelled = min(follower.travelled, stop_of(battle, follower))


def go_back(lanes: Sequence[Lane], follower: PathFollower) -> None:
    """Turns a negative `travelled` into a place on an earlier lap or lane."""
    if follower.laps:
        length = lanes[follower.lane].length
        laps = min(follower.laps, -int(follower.travelled // length))
        follower.laps -= laps
        follower.travelled += laps * length
    while follower.travelled < 0 and follower.passed:
        follower.lane, follower.passed = follower.passed[-1], follower.passed[:-1]
        follower.travelled += lanes[follower.lane].length
    follower.travelled = max(0.0, follower.travelled)
