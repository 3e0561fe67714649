"""The records of 2048's tables."""

from typing import Annotated

from pydantic import AfterValidator, Field

from game.data.records import Colour, Record, Text
from game.modes.twenty48.grid import LARGEST, SMALLEST, is_tile


def _check_tile(value: int) -> int:
    if not is_tile(value):
        raise ValueError(f"no tile is worth {value}; write 2, 4, 8, 16 and so on")
    return value


Tile = Annotated[int, AfterValidator(_check_tile)]


class Spawn(Record):
    tile: Tile
    """Its value."""
    weight: Annotated[int, Field(ge=1, le=1_000_000)]
    """Its share of the chance."""


class Board(Record):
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


class TileColour(Record):
    """For the tiles from `tile` up to the next record's."""

    tile: Tile
    """The least that has these colours."""
    face: Colour
    """The tile's colour."""
    digits: Colour
    """The number's colour."""


SCHEMAS: dict[str, type[Record]] = {"boards": Board, "tile_colours": TileColour}
