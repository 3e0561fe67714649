"""Computer players. They all explore in the same way, and differ only in how they fight."""

from collections.abc import Callable
from typing import Any

from game.engine.sim.game import Bot, Json, Rules
from game.modes.rpg.bots.battle_ai import best_command
from game.modes.rpg.bots.map_ai import MapAi
from game.modes.rpg.content.schema import Tables
from game.modes.rpg.sim.rules import RpgRules


def _only_attack(tables: Tables, state: Json) -> str:
    """The weakest monster first, which is the best that plain attacks can do."""
    legal: list[str] = state["legal"]
    attacks = [command for command in legal if command.startswith("attack ")]
    return min(attacks, key=lambda c: state["monsters"][int(c[7:]) - 1]["hp"], default=legal[0])


def _bot(rules: Rules[Any], fight: Callable[[Tables, Json], str]) -> Bot:
    assert isinstance(rules, RpgRules)
    tables = rules.scenario.tables

    def choose(state: Json) -> str:
        return fight(tables, state) if state["phase"] == "battle" else MapAi(tables, state).choose()

    return choose


def casual(rules: Rules[Any]) -> Bot:
    return _bot(rules, _only_attack)


def planner(rules: Rules[Any]) -> Bot:
    return _bot(rules, best_command)


BOTS: dict[str, Callable[[Any], Bot]] = {"casual": casual, "planner": planner}
