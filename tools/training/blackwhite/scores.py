"""Writes what the leader can expect at each node of the shipped books, if both sides follow them.

The review reads it. It is exact, and must be written again whenever the books are.
"""

from array import array

import numpy as np
from numba import njit

from game.engine.content.weights import Weights, read_weights, weights_file, write_weights
from game.modes.blackwhite.book import BAND, LEADING, WEIGHTS
from game.modes.blackwhite.prospects import FULL_SCORE, SCORES
from tools.training.blackwhite.graph import (
    ENDS,
    FOLLOWER_LAMP,
    LEADER_LAMP,
    PLAYED,
    Array,
    Graph,
    signal_of,
)
from tools.training.blackwhite.packing import name_of, unpacked
from tools.training.blackwhite.recipe import built_in_stages


@njit
def _leader_scores(graph: Graph, strategy: Array) -> Array:
    """[node, leader's balance, follower's balance]"""
    scores = np.zeros((len(strategy), BAND, BAND))
    for end in range(ENDS):
        scores[end] = 1 - end / 2
    for node in range(len(strategy) - 1, ENDS - 1, -1):
        at = graph.positions[node]
        for first, second in np.ndindex(BAND, BAND):
            own, other = at[LEADER_LAMP] * BAND + first, at[FOLLOWER_LAMP] * BAND + second
            is_last = at[PLAYED] == graph.stage.rounds - 1
            for lead in range(own * is_last, own + 1):
                share = 1.0 if is_last else strategy[node, LEADING, lead, first]
                signal = signal_of(own, lead)
                for answer in range(other * is_last, other + 1 if share else 0):
                    chance = share * (1.0 if is_last else strategy[node, signal, answer, second])
                    if chance:
                        result = 1 + np.sign(answer - lead)
                        child = graph.children[node, signal, signal_of(other, answer), result]
                        left, their_left = (own - lead) % BAND, (other - answer) % BAND
                        score = scores[child, left, their_left]
                        if graph.swaps[result]:
                            score = 1 - scores[child, their_left, left]
                        scores[node, first, second] += chance * score
    return scores


def main() -> None:
    books = read_weights(weights_file(WEIGHTS))
    arrays: Weights = {}
    for stage in built_in_stages():
        name = name_of(stage)
        scores = _leader_scores(*unpacked(books, stage))[ENDS:][: len(books[f"{name}/starts"])]
        whole = np.rint(scores * FULL_SCORE).astype(int).reshape(len(scores), -1)
        arrays[name] = array("B", (np.diff(whole, prepend=0) % 256).ravel().tolist())
        start = stage.points % BAND
        print(f"{stage}: the first leader scores {scores[0, start, start]:.1%}")
    write_weights(weights_file(SCORES), arrays)


if __name__ == "__main__":
    main()
