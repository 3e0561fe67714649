"""Every way to change a battle. engine/sim/commands.py explains how a command is written."""

from collections.abc import Callable
from functools import partial

from game.engine.problems import suggest as suggest
from game.engine.sim.commands import Execute, check_usage, one_of
from game.engine.sim.game import RefusedError
from game.modes.defense.sim.abilities import harm, modifiers
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.commands import casting, combining, orders, sandbox, spending, waiting
from game.modes.defense.sim.systems.terrain import apply_terrain
from game.modes.defense.sim.systems.upkeep import update_modifiers
from game.modes.defense.sim.systems.waves import check_defeat

# The function and the usage of each command.
COMMANDS: dict[str, tuple[Callable[..., Execute], str]] = {
    "draw": (spending.draw, ""),
    "pick": (spending.pick, "UNIT"),
    "upgrade": (spending.upgrade, "odds|physical|magic"),
    "repair": (spending.repair, ""),
    "sell": (spending.sell, "SLOT"),
    "unsell": (spending.unsell, ""),
    "merge": (combining.merge, "UNIT [SLOT]"),
    "combine": (combining.combine, "RECIPE [SLOT]"),
    "move": (orders.move, "SLOT SLOT"),
    "target": (orders.target, "SLOT first|last|strong|weak"),
    "lock": (partial(orders.lock, locked=True), "SLOT"),
    "unlock": (partial(orders.lock, locked=False), "SLOT"),
    "pin": (orders.pin, "UNIT"),
    "unpin": (orders.unpin, ""),
    "cast": (casting.cast, "ABILITY [SLOT] [X] [Y]"),
    "call": (waiting.call, ""),
    "wait": (waiting.wait, "SECONDS"),
}
_ALL_VERBS = *COMMANDS, *sandbox.VERBS


def plan(battle: Battle, command: str) -> Execute:
    word, *words = command.split() or [""]
    is_free = battle.scenario.sandbox or word.lower() in sandbox.VERBS
    verb = one_of(word, _ALL_VERBS if is_free else COMMANDS, "refusal.unknown_command")
    if verb in sandbox.VERBS:
        battle.renew_work()
        return partial(_execute_and_settle, battle, sandbox.plan(battle, verb, *words))
    planner, usage = COMMANDS[verb]
    check_usage(verb, usage, words)
    if battle.state.over:
        raise RefusedError("refusal.over")
    battle.renew_work()
    execute = planner(battle, *words)
    return execute if verb == "wait" else partial(_execute_and_settle, battle, execute)


def _execute_and_settle(battle: Battle, execute: Execute) -> None:
    execute()
    settle_command(battle)


def settle_command(battle: Battle) -> None:
    """A command's rules fire at once, and see the stats that it has brought about."""
    if battle.field.terrain or battle.family_buffs is None:
        apply_terrain(battle)
    if battle.agenda.steady_is_stale:
        modifiers.update_steady(battle)
    harm.settle(battle)
    if battle.family_buffs is None:  # its rules have changed the army
        apply_terrain(battle)
        harm.settle(battle)
    update_modifiers(battle, battle.state.tick + 1)
    check_defeat(battle)
