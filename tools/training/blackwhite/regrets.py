"""The pass in which values and regrets flow back through a graph. A win is 1, and a loss -1."""

import numpy as np

from game.modes.blackwhite.book import BAND, LAMPS, LEADING, SIGNALS, WHITE_FROM
from game.modes.blackwhite.clues import FOLLOWER_TAKES, LEADER_TAKES, TIE
from tools.training.blackwhite.chances import (
    LEGAL,
    arrivals,
    grid_total,
    lead_chance,
    new_outcomes,
    next_bid,
    signal_chance,
)
from tools.training.blackwhite.graph import (
    BIDS,
    ENDS,
    FOLLOWER_LAMP,
    LEADER_LAMP,
    LOST,
    PLAYED,
    WON,
    Array,
    Graph,
    bid_range,
)
from tools.training.blackwhite.rows import Row, inner, kernel, load, positive, same, store, total

# Both players slip this often, which teaches an answer to bad play too.
TREMBLE = 0.002
_TINY = 1e-30


@inner
def _match_regrets(
    place: tuple[int, int],
    bids: tuple[int, int, int],
    gains: Array,
    tables: tuple[Array, Array, Array],
    step: Row,
    keep: float,
) -> None:
    """Predictive regret matching+, for the 20 balances of one slot; and a step of the average."""
    (node, slot), (least, most, floor), (current, regrets, average) = place, bids, tables
    expected, count, bid = same(0), same(0), 0
    while bid <= most:
        index = (node, slot, bid, 0)
        share, mean = load(current, index), load(average, index)
        expected = expected + share * load(gains, (bid, 0))
        count = count + load(LEGAL, (0, BIDS + floor - bid))
        store(average, index, mean + step * (share - mean))
        bid = next_bid(bid, least)
    weight, bid = same(0), 0
    while bid <= most:
        index, legal = (node, slot, bid, 0), load(LEGAL, (0, BIDS + floor - bid))
        regret = (load(gains, (bid, 0)) - expected) * legal
        summed = positive(load(regrets, index) * same(keep) + regret)
        share = positive(summed + regret) + same(_TINY) * legal
        store(regrets, index, summed)
        store(current, index, share)
        weight, bid = weight + share, next_bid(bid, least)
    scale, slip, bid = same(1 - TREMBLE) / weight, same(TREMBLE) / count, 0
    while bid <= most:
        index, legal = (node, slot, bid, 0), load(LEGAL, (0, BIDS + floor - bid))
        store(current, index, load(current, index) * scale + slip * legal)
        bid = next_bid(bid, least)


@kernel
def _follower_gains(
    at: Array, node: int, signal: int, grid: Array, leads: Array, worth: Array, gains: Array
) -> None:
    (least, most), drop = (
        bid_range(at[LEADER_LAMP], signal),
        (at[LEADER_LAMP] - signal % LAMPS) * BAND,
    )
    sides = np.empty((2, BAND, BAND), np.float32)
    arrivals(grid, leads, node, at[LEADER_LAMP], signal, sides)
    bid = 0
    while bid <= min(most + 1, at[FOLLOWER_LAMP] * BAND + BAND - 1):
        colour, left, loss = int(bid >= WHITE_FROM), BIDS + at[FOLLOWER_LAMP] * BAND - bid, same(0)
        for after in range(BAND):
            before = after + bid - drop if least <= bid <= most else -1
            equal, below = lead_chance(grid, leads, node, before, bid), load(sides, (1, after, 0))
            above = load(sides, (0, after, 0)) - equal
            store(sides, (0, after, 0), above)
            store(sides, (1, after, 0), below + equal)
            loss = loss + (
                above * load(worth, (colour, LEADER_TAKES, after, left))
                + equal * load(worth, (colour, TIE, after, left))
                + below * load(worth, (colour, FOLLOWER_TAKES, after, left))
            )
        store(gains, (bid, 0), same(0) - loss)
        bid = next_bid(bid, least)


@inner
def _lead_values(
    at: Array, node: int, signal: int, follows: Array, worth: Array, values: Array
) -> None:
    """Fills `values[bid, leader's balance]` for the bids that show as this signal."""
    (least, most), drop = (
        bid_range(at[LEADER_LAMP], signal),
        (at[LEADER_LAMP] - signal % LAMPS) * BAND,
    )
    floor = BIDS + at[FOLLOWER_LAMP] * BAND
    for after in range(BAND):
        value, bid = same(0), 0
        while bid <= min(most + 1, BIDS - 1):
            result = LEADER_TAKES if bid < least else FOLLOWER_TAKES
            outcome = load(worth, (int(bid >= WHITE_FROM), result, after, floor - bid))
            value = value + load(follows, (node, signal, bid, 0)) * outcome
            bid = next_bid(bid, least)
        for bid in range(least, min(most + 1, drop - after + BAND)):
            share, colour = load(follows, (node, signal, bid, 0)), int(bid >= WHITE_FROM)
            value = value - share * load(worth, (colour, FOLLOWER_TAKES, after, floor - bid))
            if after + bid >= drop:
                tied = share * load(worth, (colour, TIE, after, floor - bid))
                store(values, (bid, after + bid - drop, 0), value + tied)
            value = value + share * load(worth, (colour, LEADER_TAKES, after, floor - bid))


def final_values(graph: Graph) -> Array:
    """[node, 0 for the leader's value or 1 for the follower's]; the last round takes all."""
    values, balances = np.zeros((len(graph.positions), 2, BAND, BAND), np.float32), np.arange(BAND)
    values[WON, 0], values[LOST, 0] = 1, -1
    for node, (played, won, lost, lamp, other) in enumerate(graph.positions):
        if played == graph.stage.rounds - 1:
            ahead = (lamp - other) * BAND + balances[:, None] - balances
            values[node, 0] = np.sign(won - lost + np.sign(ahead))
    values[:, 1] = -values[:, 0].transpose(0, 2, 1)
    return values


@kernel
def learn_backward(
    graph: Graph,
    tables: tuple[Array, Array, Array],
    values: Array,
    reach: Array,
    steps: Array,
    keep: float,
    rare: float,
) -> None:
    """Updates the current strategy, its regrets, its average and its values."""
    current, worth, balances = tables[0], new_outcomes(), np.empty(BAND, np.float32)
    gains, by_bid = np.zeros((BIDS, BAND), np.float32), np.zeros((BIDS, BAND, BAND), np.float32)
    for node in range(len(reach) - 1, ENDS - 1, -1):
        at = graph.positions[node]
        if (
            at[PLAYED] == graph.stage.rounds - 1
            or grid_total(reach[node, 0]) + grid_total(reach[node, 1]) < rare
        ):
            continue
        for row in range(BAND):
            balances[row] = total(load(reach, (node, 1, row, 0)))
        for signal in range(SIGNALS):
            least, most = bid_range(at[LEADER_LAMP], signal)
            if least > most:
                continue
            for result in range(3):
                swap = graph.swaps[result]
                for answer in range(SIGNALS):
                    child = graph.children[node, signal, answer, result]
                    for row in range(BAND if child >= 0 else 0):
                        index = (answer // LAMPS, result, row, BIDS + answer % LAMPS * BAND)
                        store(worth, index, load(values, (child, swap, row, 0)))
            step = load(steps, (node, signal, 0))
            if (
                total(step) > 0
                or signal_chance(at[LEADER_LAMP], node, signal, balances, current) > rare
            ):
                _follower_gains(at, node, signal, reach[node, 1], current, worth, gains)
                bids = (
                    least,
                    min(most + 1, at[FOLLOWER_LAMP] * BAND + BAND - 1),
                    at[FOLLOWER_LAMP] * BAND,
                )
                _match_regrets((node, signal), bids, gains, tables, step, keep)
            _lead_values(at, node, signal, current, worth, by_bid)
        floor = at[LEADER_LAMP] * BAND
        for row in range(BAND):
            chance = load(reach, (node, 0, row, 0))
            for bid in range(floor + row + 1):
                gains[bid, row] = total(chance * load(by_bid, (bid, row, 0)))
        step = load(steps, (node, LEADING, 0))
        _match_regrets((node, LEADING), (0, floor + BAND - 1, floor), gains, tables, step, keep)
        for row in range(BAND):
            value = same(0)
            for bid in range(floor + row + 1):
                value = value + same(current[node, LEADING, bid, row]) * load(by_bid, (bid, row, 0))
            store(values, (node, 0, row, 0), value)
            for column in range(BAND):
                values[node, 1, column, row] = -values[node, 0, row, column]
