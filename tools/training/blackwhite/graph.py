"""The public clues as a graph. A node is the start of a round, seen from its leader's side.

Lamps count from 0 here. A signal is what a bid shows: `colour * LAMPS + lamp after it`.
"""

from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from game.modes.blackwhite.book import BAND, LAMPS, SIGNALS, WHITE_FROM
from game.modes.blackwhite.clues import FOLLOWER_TAKES, LEADER_TAKES
from tools.training.blackwhite.rows import inner

Array = np.ndarray[Any, Any]

BIDS = LAMPS * BAND
PLAYED, LEADER_LAMP, FOLLOWER_LAMP = 0, 3, 4
"""Columns of `Graph.positions`."""
WON, DRAWN, LOST = range(3)
ENDS = 3
"""The first nodes are the three ends of a game."""


class Stage(NamedTuple):
    """The main rounds of a rule set, or its extra ones."""

    points: int
    rounds: int
    winner_leads: bool


class Position(NamedTuple):
    played: int
    leader_wins: int
    follower_wins: int
    leader_lamp: int
    follower_lamp: int

    def by_margin(self) -> "Position":
        """Only the margin decides who wins, so scores with the same one can share a node."""
        both = min(self.leader_wins, self.follower_wins)
        return self._replace(
            leader_wins=self.leader_wins - both, follower_wins=self.follower_wins - both
        )


class Graph(NamedTuple):
    positions: Array
    """A `Position` for each node, in rising order."""
    children: Array
    """[node, leader's signal, follower's signal, result]; -1 where that can't happen."""
    swaps: Array
    """For each result, 1 if the lead changes hands."""
    stage: Stage


@inner
def bid_range(lamp: int, signal: int) -> tuple[int, int]:
    """The least and the most that can show as this signal; the wrong way round if none can."""
    drop = (lamp - signal % LAMPS) * BAND
    if signal < LAMPS:
        return max(0, drop - BAND + 1), min(WHITE_FROM - 1, drop + BAND - 1)
    return max(WHITE_FROM, drop - BAND + 1), drop + BAND - 1


@inner
def signal_of(points: int, bid: int) -> int:
    return (bid >= WHITE_FROM) * LAMPS + (points - bid) // BAND


def strategy_for(nodes: int) -> Array:
    """[node, slot, bid, balance within its lamp], with the slots of a `Book`."""
    return np.zeros((nodes, SIGNALS + 1, BIDS, BAND), np.float32)


def plain_graph(stage: Stage, merge: Callable[[Position], Position] = Position.by_margin) -> Graph:
    """One node for each position, with no memory of the way there."""
    swaps = [0, 0, 1] if stage.winner_leads else [1, 1, 1]
    top = stage.points // BAND
    ranges = {key: bid_range(*key) for key in product(range(LAMPS), range(SIGNALS))}
    shown = [
        [s for s in range(SIGNALS) if ranges[n, s][0] <= ranges[n, s][1]] for n in range(LAMPS)
    ]
    layer, edges = {Position(0, 0, 0, top, top)}, {}
    nodes: list[Position] = []
    while layer:
        nodes += sorted(layer)
        following = set()
        for at in layer:
            for lead, follow, result in product(
                shown[at.leader_lamp], shown[at.follower_lamp], range(3)
            ):
                (least, most), (low, high) = (
                    ranges[at.leader_lamp, lead],
                    ranges[at.follower_lamp, follow],
                )
                if (most > low, least <= high and low <= most, high > least)[result]:
                    child = _after(stage, at, (lead, follow), result, swaps[result])
                    if isinstance(child, Position):
                        following.add(child := merge(child))
                    edges[at, lead, follow, result] = child
        layer = following
    number: dict[Position | int, int] = {end: end for end in range(ENDS)}
    number |= {at: index for index, at in enumerate(nodes, ENDS)}
    children = np.full((len(number), SIGNALS, SIGNALS, 3), -1, np.int32)
    for (at, lead, follow, result), child in edges.items():
        children[number[at], lead, follow, result] = number[child]
    positions = np.array([Position(-1, 0, 0, 0, 0)] * ENDS + nodes)
    return Graph(positions, children, np.array(swaps), stage)


def _after(
    stage: Stage, at: Position, signals: tuple[int, int], result: int, swap: int
) -> Position | int:
    wins = at.leader_wins + (result == LEADER_TAKES), at.follower_wins + (result == FOLLOWER_TAKES)
    margin, left = wins[swap] - wins[1 - swap], stage.rounds - at.played - 1
    if abs(margin) > left or not left:
        return WON if margin > 0 else LOST if margin else DRAWN
    lamps = signals[swap] % LAMPS, signals[1 - swap] % LAMPS
    return Position(at.played + 1, wins[swap], wins[1 - swap], *lamps)
