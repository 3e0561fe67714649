"""The steps that make one book, and the stages that need one."""

import numpy as np

from game.modes.blackwhite.mode import MODE
from game.modes.blackwhite.schema import RuleSet
from tools.training.blackwhite.graph import Array, Graph, Stage, plain_graph
from tools.training.blackwhite.memory import with_memory
from tools.training.blackwhite.selfplay import first_strategy, improved
from tools.training.blackwhite.sparring import sparred

_PLAIN_SWEEPS, _SWEEPS = 200, 160
_MEMORIES = 100  # further nodes in each round


def stages_of(rules: RuleSet) -> list[Stage]:
    lengths = (rules.points, rules.rounds), (rules.extra_points, rules.extra_rounds)
    return [Stage(points, rounds, rules.lead == "winner") for points, rounds in lengths if rounds]


def built_in_stages() -> list[Stage]:
    rule_sets = MODE.load()[0].bidding_rules.values()
    return [stage for rule_set in rule_sets for stage in stages_of(rule_set)]


def trained(stage: Stage, games: int, seed: int) -> tuple[Graph, Array, Array]:
    """A graph, its strategy, and how often the exploiter brought each choice about."""
    graph = plain_graph(stage)
    strategy = improved(graph, first_strategy(graph), _PLAIN_SWEEPS)
    graph, strategy = with_memory(graph, strategy, _MEMORIES)
    strategy = improved(graph, strategy, _SWEEPS)
    return graph, *sparred(graph, strategy, games, np.random.default_rng(seed))
