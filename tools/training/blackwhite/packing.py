"""Turns a strategy into the arrays of a `Book`, and a `Book` back into a strategy."""

from array import array

import numpy as np

from game.engine.content.weights import Weights
from game.modes.blackwhite.book import BAND, LEADING, SIGNALS, Book, book_name
from tools.training.blackwhite.graph import (
    ENDS,
    LEADER_LAMP,
    PLAYED,
    Array,
    Graph,
    Stage,
    bid_range,
    plain_graph,
)
from tools.training.blackwhite.selfplay import chances_in_self_play, first_strategy

# A choice that comes up in a share s of games gets about this many tickets, times the root of s.
_TICKETS = 8000
_FEWEST, _MOST = 4, 200


def name_of(stage: Stage) -> str:
    return book_name(stage.points, stage.rounds, "winner" if stage.winner_leads else "alternate")


def _slots(leader_lamp: int) -> list[int]:
    ranges = [bid_range(leader_lamp, signal) for signal in range(SIGNALS)]
    return [signal for signal, (least, most) in enumerate(ranges) if least <= most] + [LEADING]


def _tickets(shares: Array, count: int) -> Array:
    """The bids at evenly spaced quantiles, in as few tickets as give the same mix."""
    sums = np.cumsum(shares, dtype=float)
    counts = np.bincount(np.searchsorted(sums, (np.arange(count) + 0.5) / count * sums[-1]))
    return np.repeat(np.arange(len(counts)), counts // np.gcd.reduce(counts))


def packed(graph: Graph, strategy: Array, visits: Array) -> Weights:
    """The last round needs no book."""
    count = int(np.searchsorted(graph.positions[:, PLAYED], graph.stage.rounds - 1))
    loose = 0.8 * strategy + 0.2 * first_strategy(graph)  # people stray further than the exploiter
    often = np.maximum(visits, 0.1 * chances_in_self_play(graph, loose))
    wanted = np.clip(_TICKETS * np.sqrt(often), _FEWEST, _MOST).astype(int)
    sizes, gaps, starts = np.zeros(visits.shape, np.uint8), array("B"), array("I")
    for node in range(ENDS, count):
        starts.append(len(gaps))
        for slot in _slots(graph.positions[node, LEADER_LAMP]):
            for balance in range(BAND):
                bids = _tickets(strategy[node, slot, :, balance], wanted[node, slot, balance])
                sizes[node, slot, balance] = len(bids)
                gaps.extend([bids[0], *(bids[1:] - bids[:-1])])
    _, first, kinds = np.unique(graph.positions, axis=0, return_index=True, return_inverse=True)
    ranks = np.arange(len(kinds)) - first[kinds]
    children = graph.children[ENDS:count]
    played, won, lost, lamp, other = graph.positions[ENDS:count].T
    arrays = {
        "positions": array("b", np.stack([played, won - lost, lamp, other], axis=1).ravel()),
        "ways": array("B", np.where(children >= ENDS, ranks[children], 0).ravel()),
        "sizes": array("B", sizes[ENDS:count].tobytes()),
        "gaps": gaps,
        "starts": starts,
    }
    return {f"{name_of(graph.stage)}/{name}": values for name, values in arrays.items()}


def unpacked(arrays: Weights, stage: Stage) -> tuple[Graph, Array]:
    """Exactly what the game plays, read through the game's own `Book`."""
    name, plain = name_of(stage), plain_graph(stage)
    book = Book(arrays, name)
    stored = [
        (played, max(margin, 0), max(-margin, 0), lamp, other)
        for played, margin, lamp, other in np.reshape(arrays[f"{name}/positions"], (-1, 4))
    ]
    plain_nodes = {tuple(position): node for node, position in enumerate(plain.positions)}
    last = np.flatnonzero(plain.positions[:, PLAYED] == stage.rounds - 1)
    origins = np.array([*range(ENDS), *(plain_nodes[position] for position in stored), *last])
    children = plain.children[origins]
    children = np.where(children >= 0, np.searchsorted(origins, children), -1).astype(np.int32)
    in_book = slice(ENDS, ENDS + len(stored))
    children[in_book] += np.reshape(arrays[f"{name}/ways"], children[in_book].shape)
    graph = plain._replace(positions=plain.positions[origins], children=children)
    strategy = first_strategy(graph)
    strategy[in_book] = 0
    for node, position in enumerate(stored):
        for slot in _slots(position[LEADER_LAMP]):
            for balance in range(BAND):
                mix = book.mix(node, slot, balance)
                tickets = sum(mix.values())
                for bid, count in mix.items():
                    strategy[ENDS + node, slot, bid, balance] = count / tickets
    return graph, strategy
