"""Every way to change a battle.

A command is a function that first refuses what can't be done, changing nothing, and then returns
a function that executes it. Checking a command is planning it without executing it, so the reason
for a refusal, a disabled button and its tooltip can never disagree with the rules.
"""

from collections.abc import Callable

from game.engine.problems import suggest
from game.engine.sim.game import RefusedError
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.commands import combining, orders, spending, waiting
from game.modes.defense.sim.commands.arguments import Execute

# The usage of each command. [WORD] may be left out.
COMMANDS: dict[str, tuple[Callable[..., Execute], str]] = {
    "draw": (spending.draw, ""),
    "pick": (spending.pick, "UNIT"),
    "upgrade": (spending.upgrade, "odds|physical|magic"),
    "repair": (spending.repair, ""),
    "sell": (spending.sell, "SLOT"),
    "merge": (combining.merge, "UNIT [SLOT]"),
    "combine": (combining.combine, "RECIPE [SLOT]"),
    "move": (orders.move, "SLOT SLOT"),
    "target": (orders.target, "SLOT first|last|strong|weak"),
    "lock": (orders.lock, "SLOT"),
    "unlock": (orders.unlock, "SLOT"),
    "pin": (orders.pin, "UNIT"),
    "unpin": (orders.unpin, ""),
    "call": (waiting.call, ""),
    "wait": (waiting.wait, "SECONDS"),
}


def plan(battle: Battle, command: str) -> Execute:
    verb, *words = command.split() or [""]
    if verb.lower() not in COMMANDS:
        raise RefusedError("refusal.unknown_command", word=verb, mend=suggest(verb, COMMANDS))
    planner, usage = COMMANDS[verb.lower()]
    most = len(usage.split())
    if not most - usage.count("[") <= len(words) <= most:
        raise RefusedError("refusal.usage", usage=f"{verb.lower()} {usage}".strip())
    if battle.state.over:
        raise RefusedError("refusal.over")
    return planner(battle, *words)
