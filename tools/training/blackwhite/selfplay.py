"""Counterfactual regret minimisation over a graph of public clues."""

import numpy as np

from game.modes.blackwhite.book import BAND, LEADING, SIGNALS
from tools.training.blackwhite.chances import flow_forward
from tools.training.blackwhite.graph import BIDS, ENDS, Array, Graph, bid_range, strategy_for
from tools.training.blackwhite.regrets import final_values, learn_backward

_REGRET_POWER, _AVERAGE_POWER = 3.0, 2.0  # later sweeps count for more, by these powers
# Most sweeps pass over what is rare: (one sweep in so many, the least chance that it visits).
_RARE = ((32, 0.0), (8, 1e-7), (2, 1e-5), (1, 1e-4))


def first_strategy(graph: Graph) -> Array:
    """Small bids are likelier, as in real play. The last round takes all that is left."""
    strategy, bids = strategy_for(len(graph.positions)), np.arange(BIDS)[:, None]
    for node, (played, _, _, *lamps) in enumerate(graph.positions[ENDS:], ENDS):
        for slot in range(SIGNALS + 1):
            points = lamps[slot != LEADING] * BAND + np.arange(BAND)
            least, most = (0, BIDS) if slot == LEADING else bid_range(lamps[0], slot)
            if least > most:
                continue
            if played == graph.stage.rounds - 1:
                strategy[node, slot] = bids == points
                continue
            allowed = (bids <= np.minimum(points, most + 1)) & ((bids == 0) | (bids >= least))
            weights = allowed * np.exp(-bids / 12)
            strategy[node, slot] = weights / weights.sum(axis=0)
    return strategy


def chances_in_self_play(graph: Graph, strategy: Array) -> Array:
    """[node, slot, balance]: how often each choice comes up."""
    reach = np.empty((len(strategy), 2, BAND, BAND), np.float32)
    met = np.zeros((len(strategy), SIGNALS + 1, BAND), np.float32)
    flow_forward(graph, strategy, strategy, reach, met, 0.0)
    return met


def improved(graph: Graph, strategy: Array, sweeps: int) -> Array:
    """The average strategy. A player's own earlier bids are weighed by it, since a node forgets."""
    current, regrets, average = strategy.copy(), strategy_for(len(strategy)), strategy.copy()
    reach = np.empty((len(strategy), 2, BAND, BAND), np.float32)
    met = np.zeros((len(strategy), SIGNALS + 1, BAND), np.float32)
    tables, values, weight = (current, regrets, average), final_values(graph), np.zeros_like(met)
    for sweep in range(1, sweeps + 1):
        rare = next(chance for every, chance in _RARE if (sweep - 1) % every == 0)
        flow_forward(graph, average, current, reach, met, rare)
        age = sweep / (sweep + 1)
        weight = weight * age**_AVERAGE_POWER + met + 1e-20
        learn_backward(graph, tables, values, reach, met / weight, age**_REGRET_POWER, rare)
    return average
