"""A 2048 grid as rows of numbers, top first, with 0 for an empty cell."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

Row = tuple[int, ...]
Grid = tuple[Row, ...]
Cell = tuple[int, int]
"""Row and column."""

DIRECTIONS = ("left", "right", "up", "down")
SMALLEST, LARGEST = 3, 6
LARGEST_TILE = 1 << 40

_FORM = "write rows such as 2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,4"


class SlidRow(NamedTuple):
    row: Row
    gained: int
    paths: tuple[tuple[int, int], ...]
    """Where each tile was, and where it went. Two that merge end in the same place."""


def is_tile(number: int) -> bool:
    return 2 <= number <= LARGEST_TILE and number.bit_count() == 1


def rank(tile: int) -> int:
    """Returns 0 for an empty cell, 1 for a 2, 2 for a 4 and so on."""
    return max(0, tile.bit_length() - 1)


def grid_of(rows: Sequence[Sequence[int]]) -> Grid:
    return tuple(map(tuple, rows))


def transposed(grid: Grid) -> Grid:
    return tuple(zip(*grid, strict=True))


@lru_cache(maxsize=1 << 17)
def slide_row(row: Row, backward: bool = False) -> SlidRow:
    """Slides toward the start of the row, or backward toward its end."""
    order = range(len(row))[:: -1 if backward else 1]
    slid, paths = [0] * len(row), []
    gained = filled = 0
    may_merge = False
    for source in (index for index in order if row[index]):
        if may_merge and slid[order[filled - 1]] == row[source]:
            gained += 2 * row[source]
            may_merge = False
        else:
            filled += 1
            may_merge = True
        slid[order[filled - 1]] += row[source]
        paths.append((source, order[filled - 1]))
    return SlidRow(tuple(slid), gained, tuple(paths))


def _slide_lines(grid: Grid, direction: str) -> list[SlidRow]:
    lines = transposed(grid) if direction in ("up", "down") else grid
    backward = direction in ("right", "down")
    return [slide_row(line, backward) for line in lines]


def slide(grid: Grid, direction: str) -> tuple[Grid, int]:
    """The grid before a new tile comes, and the points gained."""
    lines, gains, _ = zip(*_slide_lines(grid, direction), strict=True)
    return transposed(lines) if direction in ("up", "down") else lines, sum(gains)


def paths(grid: Grid, direction: str) -> list[tuple[Cell, Cell]]:
    return [
        ((start, line), (end, line))
        if direction in ("up", "down")
        else ((line, start), (line, end))
        for line, slid in enumerate(_slide_lines(grid, direction))
        for start, end in slid.paths
    ]


def legal_directions(grid: Grid) -> list[str]:
    return [direction for direction in DIRECTIONS if slide(grid, direction)[0] != grid]


def empty_cells(grid: Grid) -> list[Cell]:
    return [(y, x) for y, row in enumerate(grid) for x, tile in enumerate(row) if not tile]


def with_tile(grid: Grid, cell: Cell, tile: int) -> Grid:
    y, x = cell
    return (*grid[:y], (*grid[y][:x], tile, *grid[y][x + 1 :]), *grid[y + 1 :])


def largest(grid: Grid) -> int:
    return max(map(max, grid))


def read_grid(text: str) -> Grid:
    """Raises ValueError with the cause."""
    rows = [[word.strip() for word in row.split(",")] for row in text.split("/")]
    if not SMALLEST <= len(rows) <= LARGEST:
        raise ValueError(
            f"the position needs {SMALLEST} to {LARGEST} rows, not {len(rows)}; {_FORM}"
        )
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows):
            raise ValueError(f"row {number} needs {len(rows)} cells, not {len(row)}; {_FORM}")
        for word in row:
            is_number = word.isascii() and word.isdigit() and len(word) < 20
            if not is_number or not (int(word) == 0 or is_tile(int(word))):
                raise ValueError(f"row {number} has '{word[:20]}'; write 0, or 2, 4, 8 and so on")
    grid = grid_of([[int(word) for word in row] for row in rows])
    if not largest(grid):
        raise ValueError("the position has no tile, so nothing could move; add one")
    return grid
