"""Measures the shipped players on the real rules, with 95% intervals."""

import argparse
import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from statistics import fmean, stdev

import numpy as np

from game.engine.board.levels import LEVELS
from game.engine.content.weights import shipped_weights
from game.engine.sim.game import Bot, Json
from game.modes.blackwhite.book import BAND, LAMPS, LEADING, SIGNALS, WEIGHTS
from game.modes.blackwhite.bots import player
from game.modes.blackwhite.clues import read_clues
from game.modes.blackwhite.mode import MODE
from game.modes.blackwhite.rules import BlackWhiteRules
from game.modes.blackwhite.schema import RuleSet
from tools.training.blackwhite.exploiter import (
    DOUBT,
    FOLLOWS,
    LEADS,
    Exploiter,
    beliefs_after,
    child_of,
    new_exploiter,
    plan_again,
    planned_scores,
    weigh_bids,
)
from tools.training.blackwhite.graph import ENDS, Array, Graph, Stage, plain_graph, strategy_for
from tools.training.blackwhite.packing import unpacked
from tools.training.blackwhite.recipe import stages_of
from tools.training.blackwhite.sparring import practise
from tools.training.blackwhite.yardsticks import YARDSTICKS, Sight, Yardstick, scores, yardstick_bot

# Practice explores widely at first, to find what master is weak against off its usual paths.
_BLURS = (0.12, 0.04, 0.02, 0.01)
_PLANS, _ALIKE = 64, 0.015


def exploiting_bid(rules: RuleSet, exploiters: list[Exploiter], view: Json) -> str:
    """From the seat's view alone. There is an exploiter for the main rounds, and may be another."""
    clues, extra = read_clues(rules, view), view["round"] > rules.rounds
    if extra and (clues.wins_needed == 1 or len(exploiters) == 1):
        return f"bid {view['points']}"
    e, seat = exploiters[extra], view["seat"]
    first_leader = clues.played[0].leader if clues.played else view["leader"]
    node, role, points = ENDS, LEADS if first_leader == seat else FOLLOWS, clues.points
    belief = np.full(BAND, DOUBT, np.float32)
    belief[points % BAND] = 1
    for clue, bid in zip(clues.played, view["own_bids"][extra * rules.rounds :], strict=True):
        own, other, verdict = clue.lead, clue.answer, clue.result
        if role == FOLLOWS:
            own, other, verdict = other, own, 2 - verdict
        chances = beliefs_after(e, node, role, points, belief, bid)[other, verdict] + 1e-20
        belief, points = chances / chances.sum() + np.float32(DOUBT), points - bid
        node, role = child_of(e.graph, node, role, own, other, verdict)
        if node < ENDS:
            return "bid 0"  # the winner is certain
    worth = weigh_bids(e, node, role, points, belief, False)
    return f"bid {np.argmax(worth.sum(axis=0) if role == LEADS else worth[clues.lead])}"


def as_strategy(stage: Stage, wins: int, yardstick: Yardstick) -> tuple[Graph, Array]:
    graph = plain_graph(stage, merge=lambda position: position)
    strategy = strategy_for(len(graph.positions))
    for node, (played, *won, lamp, other) in enumerate(graph.positions[ENDS:].tolist(), ENDS):
        for slot in range(SIGNALS + 1):
            follows = slot != LEADING
            colour = ("black", "white")[slot // LAMPS] if follows else None
            for balance in range(BAND):
                points = (other if follows else lamp) * BAND + balance
                bids = yardstick(Sight(points, stage.rounds - played, wins - won[follows], colour))
                strategy[node, slot, bids.start : bids.stop, balance] = 1 / len(bids)
    return graph, strategy


def _practised(graph: Graph, strategy: Array, games: int) -> Exploiter:
    e, random, planned = (
        new_exploiter(graph, strategy, _PLANS, _ALIKE),
        np.random.default_rng(2),
        [],
    )
    for blur in _BLURS:
        practise(e, games // len(_BLURS), blur, random)
        plan_again(e)
        planned.append(f"{fmean(planned_scores(e)):.2%}")
    print(f"  {graph.stage.rounds} rounds, planned as practice goes on: {', '.join(planned)}")
    return e


def _report(
    title: str,
    rules: BlackWhiteRules,
    one: Callable[[int], Bot],
    other: Callable[[int], Bot],
    games: int,
) -> None:
    results = scores(rules, one, other, games)
    margin = 1.96 * stdev(results) / math.sqrt(games)
    print(f"{rules.rules_id}: {title}: {fmean(results):.1%} ± {margin:.1%}", flush=True)


def _exploiting(rules: RuleSet, exploiters: list[Exploiter], _seed: int) -> Bot:
    return partial(exploiting_bid, rules, exploiters)


def exploit_master(rules: BlackWhiteRules, games: int, practice: int) -> None:
    books = [unpacked(shipped_weights(WEIGHTS), stage) for stage in stages_of(rules.rule_set)]
    exploiter = partial(
        _exploiting, rules.rule_set, [_practised(*book, practice) for book in books]
    )
    _report("exploiter against master", rules, exploiter, partial(player, rules, "master"), games)


def exploit_yardsticks(rules: BlackWhiteRules, games: int, practice: int) -> None:
    rule_set = rules.rule_set
    for name, yardstick in YARDSTICKS.items():
        e = _practised(*as_strategy(stages_of(rule_set)[0], rule_set.wins, yardstick), practice)
        exploiter, bot = (
            partial(_exploiting, rule_set, [e]),
            partial(yardstick_bot, rule_set, yardstick),
        )
        _report(f"exploiter against {name}", rules, exploiter, bot, games)


def ladder(rules: BlackWhiteRules, games: int, _practice: int) -> None:
    levels = {level: partial(player, rules, level) for level in LEVELS}
    for below, level in pairwise(LEVELS):
        _report(f"{level} against {below}", rules, levels[level], levels[below], games)
    for name, yardstick in YARDSTICKS.items():
        bot = partial(yardstick_bot, rules.rule_set, yardstick)
        _report(f"master against {name}", rules, levels["master"], bot, games)


def main() -> None:
    measures = {"ladder": ladder, "master": exploit_master, "yardsticks": exploit_yardsticks}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--rules", nargs="+", default=["classic", "broadcast"])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--practice", type=int, default=60_000, help="the exploiter's games")
    options = parser.parse_args()
    for name in options.rules:
        measures[options.measure](MODE.load(rules=name)[0], options.games, options.practice)


if __name__ == "__main__":
    main()
