"""Computer players. They all explore in the same way, and differ only in how they fight."""

from collections.abc import Callable
from functools import partial

from game.engine.sim.dice import Dice
from game.engine.sim.game import Bot, Json
from game.engine.sim.game import Rules as Rules
from game.modes.rpg.bots.battle_ai import best_command
from game.modes.rpg.bots.map_ai import MapAi
from game.modes.rpg.content.scenario import Scenario
from game.modes.rpg.content.schema import Tables
from game.modes.rpg.sim.rules import RpgRules


def _only_attack(tables: Tables, state: Json) -> str:
    """The weakest monster first, which is the best that plain attacks can do."""
    legal: list[str] = state["legal"]
    attacks = [command for command in legal if command.startswith("attack ")]
    if attacks and tables.skills["attack"].target != "foe":  # a mod has turned it on the party
        return attacks[0]
    return min(attacks, key=lambda c: state["monsters"][int(c[7:]) - 1]["hp"], default=legal[0])


def _pick_skill(state: Json) -> str | None:
    """By the state's `seed`, as `madang run` prints it, so that many games try both skills."""
    if not state["skill_choices"]:
        return None
    choice = state["skill_choices"][0]
    purpose = " ".join(["learn", *choice["skills"]])
    return f"learn {Dice(state.get('seed', 0)).choice(purpose, choice['skills'])} {choice['hero']}"


def _choose(fight: Callable[[Tables, Json], str], scenario: Scenario, state: Json) -> str:
    if pick := _pick_skill(state):
        return pick
    if state["phase"] == "battle":
        return fight(scenario.tables, state)
    return MapAi(scenario.tables, state, scenario.answers or ()).choose()


BOTS: dict[str, Callable[[RpgRules], Bot]] = {
    "casual": lambda rules: partial(_choose, _only_attack, rules.scenario),
    "planner": lambda rules: partial(_choose, best_command, rules.scenario),
}
