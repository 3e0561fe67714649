"""A trained n-tuple network: a grid's value is a sum of weights, each looked up by five cells.

Python is slow at small sums, so all of a grid's indices are worked out at once, as lanes of one
large number. Each row adds its part to every lane, and that part is cached. The network values a
mirrored or turned grid alike, so columns are simply taken as rows.
"""

from functools import cache, lru_cache
from operator import itemgetter
from struct import Struct

from game.engine.content.weights import Weights, shipped_weights
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.expectimax import Evaluator, Odds
from game.modes.twenty48.grid import Grid, Row

TRAINED_SIZES = (3, 4)
SYMMETRIES = 8
RANK_BITS = 4
TOP_RANK = (1 << RANK_BITS) - 1

_CELLS_IN_A_TUPLE = 5
_LANE_BITS = 32
# Below the lanes lie the points that a slide gains, and below them how many lines it moves.
_MOVED_BITS, _TALLY_BITS = 8, 64
_MOVED, _TALLY = (1 << _MOVED_BITS) - 1, (1 << _TALLY_BITS) - 1


def weights_name(size: int) -> str:
    return f"2048-{size}x{size}"


@cache
def shipped_network(size: int) -> "Network":
    return Network(size, shipped_weights(weights_name(size)))


class Network(Evaluator):
    counts_points = True
    lost = 0

    def __init__(self, size: int, stored: Weights) -> None:
        self._weights = stored["weights"]
        self._base, self._step, self._largest_known = stored["scale"]
        self._cell_lanes = [[0] * size for _ in range(size)]
        """What one rank in each cell adds."""
        self._table_starts = 0
        for number, cell in enumerate(stored["placements"]):
            lane, place = divmod(number, _CELLS_IN_A_TUPLE)
            shift = _TALLY_BITS + lane * _LANE_BITS
            self._cell_lanes[cell // size][cell % size] += 1 << shift + place * RANK_BITS
            if not place:
                self._table_starts += lane // SYMMETRIES << shift + _CELLS_IN_A_TUPLE * RANK_BITS
        lanes = len(stored["placements"]) // _CELLS_IN_A_TUPLE
        self._indices = Struct(f"<{_TALLY_BITS // 8}x{lanes}I")
        self._slid_lanes = lru_cache(maxsize=1 << 16)(self._compute_slid_lanes)
        # New tiles in different cells often slide to the same place.
        self._value_of_lanes = lru_cache(maxsize=1 << 10)(self._look_up)

    def _lanes(self, place: int, line: Row) -> int:
        cells = zip(line, self._cell_lanes[place], strict=True)
        return sum(min(TOP_RANK, grids.rank(tile)) * lanes for tile, lanes in cells)

    def _compute_slid_lanes(self, place: int, line: Row) -> tuple[int, int]:
        """The line's part after a slide toward its start, and toward its end."""
        forward, backward = (
            self._lanes(place, slid.row) + (slid.gained << _MOVED_BITS) + (slid.row != line)
            for slid in (grids.slide_row(line, False), grids.slide_row(line, True))
        )
        return forward, backward

    def _look_up(self, lanes: int) -> int:
        indices = self._indices.unpack(lanes.to_bytes(self._indices.size, "little"))
        steps: int = sum(itemgetter(*indices)(self._weights))
        return self._base + self._step * steps + ((lanes & _TALLY) >> _MOVED_BITS)

    def evaluate(self, grid: Grid) -> int:
        rows = (self._lanes(place, row) for place, row in enumerate(grid))
        return self._value_of_lanes(sum(rows, self._table_starts))

    def rate(self, grid: Grid, odds: Odds, nodes: int) -> dict[str, int]:
        tiles = {tile for row in grid for tile in row if tile} | {tile for tile, _ in odds}
        unit = min(tiles) // 2
        known = self._substitutes({tile // unit for tile in tiles}, max(odds)[0] // unit)
        grid = grids.grid_of([[known[tile // unit] for tile in row] for row in grid])
        odds = [(tile // unit, weight) for tile, weight in odds]
        values = super().rate(grid, odds, nodes)
        return {direction: value * unit for direction, value in values.items()}

    def _substitutes(self, tiles: set[int], largest_new: int) -> dict[int, int]:
        """Tiles too large to have been learnt well play as smaller ones that are not on the grid.

        With no 512 about, 4096, 2048 and 1024 become 2048, 1024 and 512: the same task, and a
        familiar one.
        """
        known = {tile: tile for tile in (0, *tiles)}
        gap = max(tiles)
        while max(known.values()) > self._largest_known and (gap := gap // 2) > largest_new:
            if gap not in tiles:
                known = {tile: size // 2 if size > gap else size for tile, size in known.items()}
        return known

    def expect(self, grid: Grid, odds: Odds, depth: int) -> int:
        """The last ply, where nearly all the time goes, is played on lanes and builds no grid."""
        if depth != 1:
            return super().expect(grid, odds, depth)
        slid_lanes, evaluate = self._slid_lanes, self._value_of_lanes
        columns = grids.transposed(grid)
        other_rows, other_columns = self._all_but_each(grid), self._all_but_each(columns)
        total = weights = 0
        for y, x in grids.empty_cells(grid):
            row, column = grid[y], columns[x]
            (left, right), (up, down) = other_rows[y], other_columns[x]
            for tile, weight in odds:
                across = slid_lanes(y, (*row[:x], tile, *row[x + 1 :]))
                along = slid_lanes(x, (*column[:y], tile, *column[y + 1 :]))
                best = self.lost
                for lanes in (left + across[0], right + across[1], up + along[0], down + along[1]):
                    if lanes & _MOVED and (reply := evaluate(lanes)) > best:
                        best = reply
                total += weight * best
                weights += weight
        return total // weights

    def _all_but_each(self, lines: Grid) -> list[tuple[int, int]]:
        """For each line, the lanes of all the others after a slide either way."""
        parts = [self._slid_lanes(place, line) for place, line in enumerate(lines)]
        forward, backward = (sum(side, self._table_starts) for side in zip(*parts, strict=True))
        return [(forward - own[0], backward - own[1]) for own in parts]
