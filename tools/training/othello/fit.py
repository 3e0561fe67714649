"""Fits the weights to examples, by gradient descent on the squared error.

Each weight is a part that holds all game long, plus a line through a few knots. A rare filling thus
learns from every phase in which it was seen.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.modes.othello.patterns import POWERS, SMALL, Layout, symmetries
from tools.training.othello.bitboards import CENTRES, COUNT, WORTHS, Indices, count, index
from tools.training.othello.self_play import Numbers, Tables

Floats = NDArray[np.float32]

_KNOTS, _EMPTIES_PER_KNOT = 7, 10
_WHOLE_GAME = _KNOTS
_VISITS = _KNOTS + 1
"""A filling's row holds its parts, and from here on how often each was changed."""
_OPENING_EMPTIES = range(55, 61)
_RATE, _TEMPO_RATE = 0.025, 0.0002


def _twins(layout: Layout) -> Indices:
    """For each filling, the first of itself and its mirror image, which share a weight."""
    twins = np.arange(layout.table_size, dtype=np.int32)
    for centre, cells in {centre: cells for cells, centre in layout.patterns}.items():
        configurations = np.arange(POWERS[len(cells)])
        start = centre - len(configurations) // 2
        for copy in zip(*map(symmetries, cells), strict=True):
            if set(copy) == set(cells):
                digits = [configurations // POWERS[cells.index(square)] % 3 for square in copy]
                mirrored = start + np.dot(POWERS[: len(cells)], digits)
                twins[start + configurations] = np.minimum(twins[start + configurations], mirrored)
    return twins


@njit
def _between_knots(empties: int) -> tuple[int, float]:
    knot = min(empties // _EMPTIES_PER_KNOT, _KNOTS - 2)
    return knot, empties / _EMPTIES_PER_KNOT - knot


@njit(error_model="numpy")
def _descend(
    parts: Floats, tempo: Floats, twins: Indices, patterns: int, examples: Numbers
) -> float:
    indices, squared = np.zeros((1, COUNT), np.int32), 0.0
    for example in range(len(examples)):
        own, foe = examples[example, 0], examples[example, 1]
        index(indices, 0, own, foe)
        empties = count(~(own | foe))
        knot, later = _between_knots(empties)
        error = examples[example, 2] - tempo[empties]
        for n in range(patterns):
            row = indices[0, n] = twins[indices[0, n]]
            error -= parts[row, _WHOLE_GAME]
            error -= (1 - later) * parts[row, knot] + later * parts[row, knot + 1]
        squared += error * error
        tempo[empties] += _TEMPO_RATE * error
        for n in range(patterns):
            row = indices[0, n]
            for part, share in ((_WHOLE_GAME, 1.0), (knot, 1 - later), (knot + 1, later)):
                visits = parts[row, _VISITS + part] = parts[row, _VISITS + part] + share
                parts[row, part] += _RATE * share * error / np.sqrt(np.float32(visits + 10))
    return np.sqrt(squared / len(examples))


def centre_opening(layout: Layout, tables: Tables, tempo: Numbers, examples: Numbers) -> None:
    """The first moves share a table made for later ones. `tempo` takes up their mean error."""
    bits = np.ascontiguousarray(examples[:, :2], "<i8").view(np.uint8)
    discs = np.unpackbits(bits, axis=1, bitorder="little").view(np.int8)
    boards = discs[:, :64] - discs[:, 64:]
    empties = (boards == 0).sum(axis=1)
    for left in _OPENING_EMPTIES:
        indices = (CENTRES + boards[empties == left] @ WORTHS)[:, : len(layout.patterns)]
        weights = tables[layout.phase(left)][indices].sum(axis=1)
        tempo[left] = round((examples[empties == left, 2] - weights).mean())


class Model:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._twins = _twins(layout)
        self._parts = np.zeros((layout.table_size, 2 * _VISITS), np.float32)
        self._tempo = np.zeros(65, np.float32)

    def start_from(self, small_tables: Tables, tempo: Numbers) -> None:
        """Takes over the weights of `SMALL`. Those of any other pattern stay at zero."""
        for knot in range(_KNOTS):
            sides = [SMALL.phase(knot * _EMPTIES_PER_KNOT + side) for side in (0, 1)]
            self._parts[: SMALL.table_size, knot] = small_tables[sides].mean(axis=0)
        self._tempo[:] = tempo

    def loosen(self, memory: float) -> None:
        """Steps shrink as a weight is visited. Better games deserve larger ones again."""
        self._parts[:, _VISITS:] *= memory

    def learn(self, examples: Numbers) -> float:
        """One pass. Returns the root of the mean squared error, each taken before its step."""
        return _descend(self._parts, self._tempo, self._twins, len(self.layout.patterns), examples)

    def rounded(self) -> tuple[Tables, Numbers]:
        """A table for each phase, and the worth of having the move at each count of empties."""
        parts, tables, span = self._parts[self._twins], [], self.layout.empties_per_phase
        for phase in range(self.layout.phases):
            knot, later = _between_knots(phase * span + (span + 1) // 2)
            line = (1 - later) * parts[:, knot] + later * parts[:, knot + 1]
            tables.append(parts[:, _WHOLE_GAME] + line)
        tempo = np.rint(self._tempo).astype(np.int64)
        return np.rint(tables).clip(-127, 127).astype(np.int8), tempo
