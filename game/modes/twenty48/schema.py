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
    """Its value."""
    weight: Annotated[int, Field(ge=1, le=1_000_000)]
    """Its share of the chance."""


class Board(Row):
    name: Text
    """Shown on screen."""
    size: Annotated[int, Field(ge=SMALLEST, le=LARGEST)]
    """Cells along each side."""
    target: Tile
    """The tile that wins."""
    starting_tiles: Annotated[int, Field(ge=1, le=SMALLEST * SMALLEST - 1)]
    """How many there are at first."""
    spawns: Annotated[list[Spawn], Field(min_length=1, max_length=8)]
    """The tiles that may come after a move."""


class TileColour(Row):
    """For the tiles from `tile` up to the next row's."""

    tile: Tile
    """The least that has these colours."""
    face: Colour
    """The tile's colour."""
    digits: Colour
    """The number's colour."""


class AiLevel(Row):
    """How the computer player `easy`, `normal`, `hard` or `master` thinks."""

    nodes: Annotated[int, Field(ge=0, le=100_000)] = 0
    """About how many grids it may evaluate for a move. At 0 it doesn't look ahead."""
    trained: bool = False
    """Whether it evaluates with the trained network, on the sizes that have one."""
    slips: Share = 0
    """The share of its moves that it makes at random."""


class Grade(Row):
    """What the coach calls a move."""

    up_to: Share
    """The most that such a move gives up, as a share of the points still to come."""
    name: Text
    """Shown on screen."""
    colour: Colour
    """The name's colour."""
