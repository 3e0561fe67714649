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
    weight: Annotated[int, Field(ge=1, le=1_000_000)]


class Board(Record):
    name: Text
    size: Annotated[int, Field(ge=SMALLEST, le=LARGEST)]
    target: Tile
    starting_tiles: Annotated[int, Field(ge=1, le=SMALLEST * SMALLEST - 1)]
    spawns: Annotated[list[Spawn], Field(min_length=1, max_length=8)]


class TileColour(Record):
    """For the tiles from `tile` up to the next record's."""

    tile: Tile
    face: Colour
    digits: Colour


SCHEMAS: dict[str, type[Record]] = {"boards": Board, "tile_colours": TileColour}
