"""Every way to change a game. engine/sim/commands.py explains how a command is written."""

from collections.abc import Callable
from typing import NamedTuple, get_args

from game.engine.problems import suggest as suggest
from game.engine.sim.commands import Execute, check_usage, one_of
from game.engine.sim.game import RefusedError
from game.modes.rpg.content.terrain import STEPS
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.commands import exploring, fighting, learning, shopping
from game.modes.rpg.sim.state import Phase


class Command(NamedTuple):
    planner: Callable[..., Execute]
    phases: tuple[Phase, ...]
    usage: str = ""
    implied: tuple[str, ...] = ()
    """Arguments that the verb itself stands for."""


SHORTHANDS = ("attack", "magic", "guard")
"""The skills that are commands by themselves."""

COMMANDS: dict[str, Command] = {
    **{key: Command(fighting.skill, ("battle",), "[N]", implied=(key,)) for key in SHORTHANDS},
    "skill": Command(fighting.skill, ("battle", "explore"), "SKILL [N]"),
    "item": Command(fighting.item, ("battle", "explore"), "ITEM [N]"),
    "flee": Command(fighting.flee, ("battle",)),
    "retry": Command(fighting.retry, ("defeat",)),
    "return": Command(fighting.return_to_inn, ("defeat",)),
    **{key: Command(exploring.step, ("explore",), implied=(key,)) for key in STEPS},
    "go": Command(exploring.go, ("explore",), "COLUMN ROW"),
    "next": Command(exploring.advance, ("talk", "victory")),
    "skip": Command(exploring.skip, ("talk",)),
    "choose": Command(exploring.choose, ("talk",), "N"),
    "buy": Command(shopping.buy, ("shop",), "ITEM"),
    "sell": Command(shopping.sell, ("shop",), "ITEM"),
    "rest": Command(shopping.rest, ("inn",)),
    "leave": Command(shopping.leave, ("shop", "inn")),
    "equip": Command(shopping.equip, ("explore", "shop"), "ITEM N"),
    "unequip": Command(shopping.unequip, ("explore", "shop"), "weapon|armour|charm N"),
    "learn": Command(learning.learn, get_args(Phase), "SKILL [N]"),
}


def plan(adventure: Adventure, line: str) -> Execute:
    word, *words = line.split() or [""]
    verb = one_of(word, COMMANDS, "refusal.unknown_command")
    command, phase = COMMANDS[verb], adventure.phase
    if phase == "over":
        raise RefusedError("refusal.over")
    if phase not in command.phases:
        raise RefusedError(f"rpg.refusal.not_now.{phase}", verb=verb)
    check_usage(verb, command.usage, words)
    return command.planner(adventure, *command.implied, *words)
