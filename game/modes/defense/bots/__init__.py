"""Computer players. They see what a player sees, and name no unit, so they play mods too."""

from collections.abc import Callable

from game.engine.sim.game import Bot, Json
from game.modes.defense.bots.planner import Planner
from game.modes.defense.sim.rules import DefenseRules


def idle(state: Json) -> str:
    return "wait 10"


def casual(state: Json) -> str:
    """Combines and draws whatever it can, and does nothing else."""
    legal: list[str] = state["legal"]
    for verb in ("combine", "merge", "pick", "draw"):
        for command in legal:
            if command.partition(" ")[0] == verb:
                return command
    return "wait 1"


BOTS: dict[str, Callable[[DefenseRules], Bot]] = {
    "idle": lambda rules: idle,
    "casual": lambda rules: casual,
    "planner": Planner,
}
