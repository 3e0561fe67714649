"""The rows of 2048's tables."""

from typing import Annotated

from pydantic import AfterValidator, Field

from game.engine.content.rows import Colour, Row, Share, Text
from game.modes.twenty48.grid import LARGEST, SMALLEST, is_tile


def _check_tile(value: int) -> int:
    if not is_tile(value):
        raise ValueError(f"no tile is worth {value}; write 2, 4, 8, 16 and so on")
    return value


Tile = Annotated[int, AfterValidator(_check_tile)]


class Spawn(Row):
    tile: Tile
    """The value of the new tile."""
    weight: Annotated[int, Field(ge=1, le=1_000_000)]
    """How likely this tile is, relative to the weights of the other spawns."""


class Board(Row):
    name: Text
    """The name that players see."""
    size: Annotated[int, Field(ge=SMALLEST, le=LARGEST)]
    """The number of cells along each side."""
    target: Tile
    """The value of the tile that wins the game."""
    starting_tiles: Annotated[int, Field(ge=1, le=SMALLEST * SMALLEST - 1)]
    """The number of tiles on the board at the start."""
    spawns: Annotated[list[Spawn], Field(min_length=1, max_length=8)]
    """The tiles that may appear after a move."""


class TileColour(Row):
    """The colours of the tiles from `tile` up to the `tile` of the next row."""

    tile: Tile
    """The value of the smallest tile that has these colours."""
    face: Colour
    """The tile's colour."""
    digits: Colour
    """The colour of the number on the tile."""


class AiLevel(Row):
    """The search settings of the computer player `easy`, `normal`, `hard` or `master`."""

    nodes: Annotated[int, Field(ge=0, le=100_000)] = 0
    """About how many grids it may evaluate for a move. At 0 it doesn't look ahead."""
    trained: bool = False
    """Whether it evaluates grids with the trained network, on the board sizes that have one."""
    slips: Share = 0
    """The share of its moves that it makes at random."""


class Grade(Row):
    """A grade that the coach gives to a move."""

    up_to: Share
    """The most that a move of this grade surely loses, as a share of the points still to come."""
    name: Text
    """The name that players see."""
    colour: Colour
    """The colour in which the name is shown."""
