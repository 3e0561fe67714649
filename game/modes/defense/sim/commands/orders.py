"""Commands that cost no gold: where units stand, what they aim at, and the pinned goal."""

from typing import get_args

from game.engine.sim.commands import Execute, one_of
from game.engine.sim.game import RefusedError
from game.modes.defense.content.schema import Targeting
from game.modes.defense.sim import army, prices
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.commands.arguments import slot_number, unit_on
from game.modes.defense.sim.components import Defender, Summoned
from game.modes.defense.sim.events import UnitMoved

TARGETING_MODES: tuple[Targeting, ...] = get_args(Targeting)


def move(battle: Battle, origin: str, destination: str) -> Execute:
    """Onto another unit, it is a swap."""
    entity, mover = unit_on(battle, origin)
    start, end = mover.slot, slot_number(battle, destination)
    if start == end:
        raise RefusedError("defense.refusal.same_slot")
    other = army.by_slot(battle).get(end)
    price = prices.move(battle, mover, other[1] if other else None)
    if price and not prices.charges_left(battle):
        raise RefusedError("defense.refusal.no_charge")

    def step(entity: int, defender: Defender, slot: int) -> None:
        defender.slot = slot
        settled = battle.state.tick + ticks(battle.player.stats["move_seconds"])
        defender.ready_at = max(defender.ready_at, settled)
        battle.events.append(UnitMoved(slot))
        battle.agenda.steady_is_stale = True
        battle.announce("move", battle.units[entity], battle.units[entity])

    def execute() -> None:
        battle.state.charges_used += price
        mover.is_new = False
        if other:
            step(*other, start)
        step(entity, mover, end)

    return execute


def target(battle: Battle, slot: str, word: str) -> Execute:
    _, defender = unit_on(battle, slot)
    mode = one_of(word, TARGETING_MODES)

    def execute() -> None:
        defender.targeting = mode

    return execute


def lock(battle: Battle, slot: str, *, locked: bool) -> Execute:
    entity, defender = unit_on(battle, slot)
    if battle.world.find(entity, Summoned):
        raise RefusedError("defense.refusal.summoned", unit=battle.tables.units[defender.kind].name)

    def execute() -> None:
        defender.locked = locked

    return execute


def pin(battle: Battle, word: str) -> Execute:
    kind = one_of(word, battle.tables.units)
    if kind not in battle.tables.recipe_for:
        raise RefusedError("defense.refusal.no_recipe", unit=battle.tables.units[kind].name)
    return _set_goal(battle, kind)


def unpin(battle: Battle) -> Execute:
    return _set_goal(battle, None)


def _set_goal(battle: Battle, goal: str | None) -> Execute:
    def execute() -> None:
        battle.state.goal = goal

    return execute
