"""The pass in which chances flow forward through a graph.

Nothing is sampled. A node holds a 20 by 20 grid, [leader's balance, follower's balance].
"""

import numpy as np

from game.modes.blackwhite.book import BAND, LAMPS, LEADING, SIGNALS, WHITE_FROM
from tools.training.blackwhite.graph import (
    BIDS,
    ENDS,
    FOLLOWER_LAMP,
    LEADER_LAMP,
    PLAYED,
    Array,
    Graph,
    bid_range,
)
from tools.training.blackwhite.rows import Row, inner, kernel, load, positive, same, store, total

# Every pair of balances keeps this chance, so that no node is left without an answer.
FLOOR = 1e-11
LEGAL = np.array([[0.0] * BIDS + [1.0] * (BIDS + BAND)], np.float32)
"""The row at `BIDS + a band's floor - bid` is 1 for the balances that can pay that bid."""


@kernel
def new_outcomes() -> Array:
    """[follower's colour, result, leader's balance after, BIDS + follower's points after]."""
    return np.zeros((2, 3, BAND, 2 * BIDS), np.float32)


@inner
def next_bid(bid: int, least: int) -> int:
    """A follower bids 0, or enough to have a chance; never over what is sure to win."""
    return max(bid + 1, least)


@inner
def lead_chance(grid: Array, leads: Array, node: int, before: int, bid: int) -> Row:
    if 0 <= before < BAND:
        return load(grid, (before, 0)) * same(leads[node, LEADING, bid, before])
    return same(0)


@inner
def arrivals(grid: Array, leads: Array, node: int, lamp: int, signal: int, out: Array) -> None:
    """out[0, balance after] is the chance of the leader's signal; out[1] is cleared."""
    (least, most), drop = bid_range(lamp, signal), (lamp - signal % LAMPS) * BAND
    for after in range(BAND):
        chance = same(0)
        for bid in range(max(least, drop - after), min(most + 1, drop - after + BAND)):
            chance = chance + lead_chance(grid, leads, node, after + bid - drop, bid)
        store(out, (0, after, 0), chance)
        store(out, (1, after, 0), same(0))


@kernel
def spread(
    at: Array, node: int, signal: int, grid: Array, leads: Array, follows: Array, out: Array
) -> Array:
    """Fills `out` with the chance of each outcome. Returns that of each follower's balance."""
    (least, most), drop = (
        bid_range(at[LEADER_LAMP], signal),
        (at[LEADER_LAMP] - signal % LAMPS) * BAND,
    )
    sides = np.empty((2, BAND, BAND), np.float32)  # the leader's bid is above, or below, this one
    arrivals(grid, leads, node, at[LEADER_LAMP], signal, sides)
    seen, chance = np.empty(BAND, np.float32), same(0)
    for after in range(BAND):
        chance = chance + load(sides, (0, after, 0))
        for colour in range(2):
            for result in range(3):
                for lamp in range(at[FOLLOWER_LAMP] + 1):
                    store(out, (colour, result, after, BIDS + lamp * BAND), same(0))
    store(seen, (0,), chance)
    bid = 0
    while bid <= min(most + 1, at[FOLLOWER_LAMP] * BAND + BAND - 1):
        share, left = load(follows, (node, signal, bid, 0)), BIDS + at[FOLLOWER_LAMP] * BAND - bid
        colour = int(bid >= WHITE_FROM)
        for after in range(BAND):
            before = after + bid - drop if least <= bid <= most else -1
            equal, below = lead_chance(grid, leads, node, before, bid), load(sides, (1, after, 0))
            above = positive(load(sides, (0, after, 0)) - equal)
            store(sides, (0, after, 0), above)
            store(sides, (1, after, 0), below + equal)
            index = (colour, 0, after, left)
            store(out, index, load(out, index) + share * above)
            index = (colour, 1, after, left)
            store(out, index, load(out, index) + share * equal)
            index = (colour, 2, after, left)
            store(out, index, load(out, index) + share * below)
        bid = next_bid(bid, least)
    return seen


@inner
def grid_total(grid: Array) -> float:
    chance = same(0)
    for row in range(BAND):
        chance = chance + load(grid, (row, 0))
    return total(chance)


@inner
def signal_chance(lamp: int, node: int, signal: int, balances: Array, leads: Array) -> float:
    (least, most), drop = bid_range(lamp, signal), (lamp - signal % LAMPS) * BAND
    chance = same(0)
    for bid in range(least, most + 1):
        fits = load(LEGAL, (0, BIDS + drop - bid)) - load(LEGAL, (0, BIDS + drop - bid - BAND))
        chance = chance + load(leads, (node, LEADING, bid, 0)) * fits
    return total(chance * load(balances, (0,)))


@kernel
def flow_forward(
    graph: Graph, hero: Array, rival: Array, reach: Array, met: Array, rare: float
) -> None:
    """Fills `reach[node, 0 if the hero leads]`, and `met[node, slot]` for the rival's balances.

    What has a chance below `rare` is passed over.
    """
    out, start = new_outcomes(), graph.stage.points % BAND
    turned, balances = np.zeros_like(reach), np.empty(BAND, np.float32)
    reach.fill(FLOOR)
    met.fill(0)
    reach[ENDS, :, start, start] = 1
    for node in range(ENDS, len(reach)):
        at = graph.positions[node]
        for role in range(2 if at[PLAYED] < graph.stage.rounds - 1 else 0):
            grid = reach[node, role]
            if grid_total(grid) + grid_total(turned[node, role]) < rare:
                continue
            for row in range(BAND):
                for column in range(BAND):
                    grid[row, column] += turned[node, role, column, row]
                balances[row] = total(load(grid, (row, 0)))
            if role:
                met[node, LEADING] = balances
            leads, follows = (rival, hero) if role else (hero, rival)
            for signal in range(SIGNALS):
                if signal_chance(at[LEADER_LAMP], node, signal, balances, leads) <= rare:
                    continue
                seen = spread(at, node, signal, grid, leads, follows, out)
                if not role:
                    store(met, (node, signal, 0), load(seen, (0,)))
                for result in range(3 if at[PLAYED] < graph.stage.rounds - 2 else 0):
                    swap = graph.swaps[result]
                    target = turned if swap else reach
                    for answer in range(SIGNALS):
                        child = graph.children[node, signal, answer, result]
                        left = BIDS + answer % LAMPS * BAND
                        for row in range(BAND if child >= ENDS else 0):
                            index = (child, role ^ swap, row, 0)
                            chance = load(out, (answer // LAMPS, result, row, left))
                            store(target, index, load(target, index) + chance)
