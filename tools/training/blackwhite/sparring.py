"""Practice games of the exploiter, and regret minimisation against it while it keeps up.

In self-play both sides forget alike, so neither learns what a perfect memory could do to it.
"""

import numpy as np

from game.modes.blackwhite.book import BAND, LEADING, SIGNALS
from tools.training.blackwhite.chances import LEGAL, next_bid
from tools.training.blackwhite.exploiter import (
    DOUBT,
    FOLLOWS,
    LEADS,
    Exploiter,
    add_plan,
    beliefs_after,
    child_of,
    new_exploiter,
    plan_again,
    weigh_bids,
)
from tools.training.blackwhite.graph import (
    BIDS,
    ENDS,
    FOLLOWER_LAMP,
    LEADER_LAMP,
    PLAYED,
    Array,
    Graph,
    bid_range,
    signal_of,
)
from tools.training.blackwhite.rows import inner, kernel, load, positive, same, store

_BLUR = 0.02  # to explore, the exploiter misjudges each bid's score by up to about this much
_BOUT = 20_000  # games, after which every plan is made anew
_INERTIA = 6.0  # the regret that the first strategy starts with
Tables = tuple[Array, Array, Array, Array]
"""The current strategy, its regrets, its average, and the weight of that average."""


@kernel
def _draw(weights: Array, random: np.random.Generator) -> int:
    sums = np.cumsum(weights)
    return int(np.searchsorted(sums, random.random() * sums[-1] * 0.99999, side="right"))


@kernel
def _practice_game(
    e: Exploiter, role: int, thrifty: bool, blur: float, random: np.random.Generator
) -> list[tuple[int, int, int, Array, Array]]:
    """Each round's node, role, points, belief and scores; the last round first."""
    node, points, belief = ENDS, e.graph.stage.points, np.zeros(BAND, np.float32)
    belief[points % BAND] = 1
    path, blur = [], blur * random.random()
    while node >= ENDS:
        belief = belief + np.float32(DOUBT)
        scores, other = weigh_bids(e, node, role, points, belief, thrifty), -1
        path.append((node, role, points, belief, scores))
        worth = scores.sum(axis=0)
        if role == FOLLOWS:
            shown = beliefs_after(e, node, role, points, belief, 0).sum(axis=2).sum(axis=1)
            other = _draw(shown, random)
            worth = scores[other] / shown[other]
        bid = int(np.argmax(worth - blur * np.log(random.standard_exponential(points + 1))))
        chances = beliefs_after(e, node, role, points, belief, bid)
        if role == LEADS:
            other = _draw(chances.sum(axis=2).sum(axis=1), random)
        verdict = _draw(chances[other].sum(axis=1), random)
        belief = chances[other, verdict] / chances[other, verdict].sum()
        node, role = child_of(e.graph, node, role, signal_of(points, bid), other, verdict)
        points -= bid
    return path[::-1]


@inner
def _learn(
    at: Array,
    node: int,
    slot: int,
    belief: Array,
    replies: Array,
    tables: Tables,
    weight: float,
) -> None:
    """Regret matching+, for every bid and balance of one slot at once."""
    current, regrets, average, weights = tables
    least, most, floor = 0, BIDS, at[LEADER_LAMP] * BAND
    if slot != LEADING:
        (least, most), floor = bid_range(at[LEADER_LAMP], slot), at[FOLLOWER_LAMP] * BAND
    most, chances = min(most + 1, floor + BAND - 1), load(belief, (0,))
    seen = load(weights, (node, slot, 0)) + chances * same(weight)
    store(weights, (node, slot, 0), seen)
    expected, step, bid = same(0), chances * same(weight) / seen, 0
    while bid <= most:
        index = (node, slot, bid, 0)
        share, mean = load(current, index), load(average, index)
        expected = expected + share * load(replies, (bid, 0))
        store(average, index, mean + step * (share - mean))
        bid = next_bid(bid, least)
    summed, bid = same(0), 0
    while bid <= most:
        index, legal = (node, slot, bid, 0), load(LEGAL, (0, BIDS + floor - bid))
        regret = positive(load(regrets, index) + chances * (expected - load(replies, (bid, 0))))
        regret = (regret + same(1e-9)) * legal
        store(regrets, index, regret)
        summed, bid = summed + regret, next_bid(bid, least)
    scale, bid = same(1) / summed, 0
    while bid <= most:
        store(current, (node, slot, bid, 0), load(regrets, (node, slot, bid, 0)) * scale)
        bid = next_bid(bid, least)


@kernel
def _play(
    e: Exploiter,
    tables: Tables,
    games: int,
    weight: float,
    blur: float,
    random: np.random.Generator,
) -> None:
    """With a weight of 0, only the exploiter learns."""
    replies, last = np.zeros((BIDS, BAND), np.float32), e.graph.stage.rounds - 1
    for game in range(games):
        thrifty = weight > 0 and random.random() < 0.8
        for node, role, points, belief, scores in _practice_game(
            e, game % 2, thrifty, blur, random
        ):
            slot, at = (
                add_plan(e, node, role, points, belief, scores, replies),
                e.graph.positions[node],
            )
            if weight > 0 and at[PLAYED] < last:
                _learn(at, node, slot, belief, replies, tables, weight)


def practise(e: Exploiter, games: int, blur: float, random: np.random.Generator) -> None:
    _play(e, (e.rival, e.rival, e.rival, e.rival[:, 0].copy()), games, 0.0, blur, random)


def sparred(
    graph: Graph, strategy: Array, games: int, random: np.random.Generator
) -> tuple[Array, Array]:
    """The average strategy, and [node, slot, balance]: how often a game came to each choice."""
    e, bouts = new_exploiter(graph, strategy.copy()), max(1, games // _BOUT)
    weights = np.full((len(strategy), SIGNALS + 1, BAND), 0.1, np.float32)
    tables = e.rival, strategy * np.float32(_INERTIA), strategy.copy(), weights
    practise(e, min(games, _BOUT) // 10, _BLUR, random)
    for bout in range(1, bouts + 1):
        _play(e, tables, games // bouts, float(bout), _BLUR, random)
        if bout < bouts:
            plan_again(e)
    return tables[2], (weights - np.float32(0.1)) / (games * (bouts + 1) / 2)
