"""Gives a graph a memory: several nodes for a position, by what the way there tells.

Each way into a position leaves a grid of chances over the two balances. Ways with like grids share
a node, and likely positions get the most nodes.
"""

import heapq
from collections import defaultdict
from itertools import count

import numpy as np

from game.modes.blackwhite.book import BAND, LAMPS, SIGNALS
from tools.training.blackwhite.chances import FLOOR, new_outcomes, spread
from tools.training.blackwhite.graph import BIDS, ENDS, Array, Graph

# Below 1, since a rival may steer into what self-play seldom sees.
_WEIGHT_POWER = 0.6
_LEAST_GAIN = 1e-5
Way = tuple[int, int, int, int]
"""An index of `Graph.children`."""


def with_memory(graph: Graph, strategy: Array, per_round: int) -> tuple[Graph, Array]:
    """A graph with up to `per_round` more nodes than positions in each round, and its strategy."""
    start, out = graph.stage.points % BAND, new_outcomes()
    origins, children = list(range(ENDS + 1)), list(graph.children[: ENDS + 1].copy())
    grids = {ENDS: np.zeros((BAND, BAND), np.float32)}
    grids[ENDS][start, start] = 1
    for played in range(1, graph.stage.rounds):
        arrivals: dict[tuple[int, ...], dict[Way, Array]] = defaultdict(dict)
        for node, grid in grids.items():
            old, at = origins[node], graph.positions[origins[node]]
            for signal in range(SIGNALS):
                onward = np.argwhere(children[node][signal] >= ENDS)
                if len(onward):
                    spread(at, old, signal, grid + np.float32(FLOOR), strategy, strategy, out)
                for answer, result in onward:
                    left = BIDS + answer % LAMPS * BAND
                    chances = out[answer // LAMPS, result, :, left : left + BAND]
                    chances = chances.T if graph.swaps[result] else chances
                    position = tuple(graph.positions[children[node][signal, answer, result]])
                    arrivals[position][node, signal, answer, result] = chances.copy()
        listed = [
            (list(ways), np.array(list(ways.values()))) for _, ways in sorted(arrivals.items())
        ]
        extra = per_round if played < graph.stage.rounds - 1 else 0
        grids = {}
        for (ways, chances), groups in zip(
            listed, _group([c for _, c in listed], extra), strict=True
        ):
            for group in groups:
                node, *step = ways[group[np.argmax(chances[group].sum(axis=(1, 2)))]]
                origins.append(graph.children[origins[node], *step])
                grids[len(children)] = chances[group].sum(axis=0)
                for node, *step in (ways[index] for index in group):
                    children[node][*step] = len(children)
                children.append(graph.children[origins[-1]].copy())
    refined = graph._replace(positions=graph.positions[origins], children=np.array(children))
    return refined, strategy[origins]


def _describe(chances: Array) -> tuple[Array, Array]:
    """Each grid as its two cumulative distributions, whose distances grow with the points."""
    masses = chances.sum(axis=(1, 2), dtype=float)
    shares = (chances + 1e-30) / (masses[:, None, None] + 1e-30 * BAND * BAND)
    features = np.hstack([shares.sum(axis=axis).cumsum(axis=1) for axis in (1, 2)])
    return features, masses**_WEIGHT_POWER + 1e-15


def _nearest(features: Array, weights: Array, labels: Array) -> Array:
    """Weighted k-means, from these labels."""
    for _ in range(6):
        members = (labels == np.unique(labels)[:, None]) * weights
        centres = members @ features / members.sum(axis=1, keepdims=True)
        labels = np.argmin((centres**2).sum(axis=1) - 2 * features @ centres.T, axis=1)
    return labels


def _centred(features: Array, weights: Array) -> Array:
    return (features - weights @ features / weights.sum()) * np.sqrt(weights)[:, None]


def _halves(features: Array, weights: Array) -> tuple[float, Array]:
    """How much a split would lessen the spread, and which ways go to its second half."""
    centred = _centred(features, weights)
    widest = np.linalg.eigh(centred.T @ centred)[1][:, -1]
    second = _nearest(features, weights, centred @ widest > 0) == 1
    if second.all() or not second.any():
        return 0, second
    after = sum((_centred(features[half], weights[half]) ** 2).sum() for half in (second, ~second))
    return (centred**2).sum() - after, second


def _group(positions: list[Array], extra: int) -> list[list[Array]]:
    """For each position, the indexes of its ways in groups, the likeliest group first."""
    described = [_describe(chances) for chances in positions]
    labels = [np.zeros(len(chances), int) for chances in positions]
    splits: list[tuple[float, int, int, Array, Array]] = []
    order = count()

    def offer(position: int, ways: Array) -> None:
        gain, second = _halves(*(each[ways] for each in described[position]))
        if gain > _LEAST_GAIN:
            heapq.heappush(splits, (-gain, next(order), position, ways[~second], ways[second]))

    for position in range(len(positions) if extra else 0):
        offer(position, np.arange(len(labels[position])))
    for label in range(1, extra + 1):
        if splits:
            _, _, position, first, second = heapq.heappop(splits)
            labels[position][second] = label
            offer(position, first)
            offer(position, second)
    grouped = []
    for (features, weights), rough in zip(described, labels, strict=True):
        final = _nearest(features, weights, rough)
        groups = [np.flatnonzero(final == label) for label in np.unique(final)]
        grouped.append([groups[i] for i in np.argsort([-weights[g].sum() for g in groups])])
    return grouped
