"""What a cast brings onto the field, found by casting it again and again on an empty one."""

from typing import NamedTuple

from game.engine.sim.game import refusal
from game.modes.defense.sim import army, prices
from game.modes.defense.sim.commands import plan
from game.modes.defense.trials.arena import Arena

TRIES = 24
_GOLD = 1_000_000


class Offer(NamedTuple):
    units: list[str]
    """All that the tries brought to stay."""
    bounty: int
    """What the enemies that they brought would pay."""


def offer_of(arena: Arena, ability: str) -> Offer:
    """For a cast of the player's own."""
    battle, units, bounty = arena.open(0), list[str](), 0
    command = f"cast {ability}"
    for _ in range(TRIES):
        battle.state.gold, battle.state.wave = _GOLD, 1
        battle.memory_of(battle.player).gates.clear()
        if refusal(plan, battle, command):
            break
        plan(battle, command)()
        units += army.lasting(battle)
        for actor in [each for each in battle.actors.values() if each is not battle.player]:
            bounty += prices.bounty(actor)
            battle.despawn(actor.entity)
    return Offer(units, bounty)
