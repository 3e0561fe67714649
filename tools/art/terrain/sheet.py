"""One place's sheet of tiles and the Tiled tileset that describes it."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from PIL import Image

from tools.art.terrain import ground, wall
from tools.art.terrain.layout import TILE
from tools.art.terrain.palette import Palette
from tools.art.terrain.svg import at, picture

SHEET_COLUMNS = 16
AREAS: dict[str, Callable[[Palette, int, Random], str]] = {
    "patch": ground.patch,
    "water": ground.water,
    "cliff": ground.cliff,
}
# Pieces that run in long rows get more variants, or the repeat would show.
STRAIGHT_ROADS = (5, 10) * 8
STRAIGHT_EDGES = (3, 6, 9, 12, 15) * 3


@dataclass(frozen=True)
class Tile:
    kind: str
    piece: int  # a road's exits, an area's corners, or the index within a larger drawing
    svg: str


class Sheet:
    def __init__(self, name: str, palette: Palette) -> None:
        self.name = name
        self.palette = palette
        self.tiles = _draw_tiles(palette, Random(name))

    def pick(self, kind: str, piece: int, rng: Random) -> int:
        """The global id of one of a piece's variants."""
        wanted = (kind, piece)
        return rng.choice([i for i, t in enumerate(self.tiles, 1) if (t.kind, t.piece) == wanted])

    @property
    def rows(self) -> int:
        return -(-len(self.tiles) // SHEET_COLUMNS)

    @property
    def size(self) -> int:
        return self.rows * SHEET_COLUMNS

    def image(self) -> Image.Image:
        image = Image.new("RGBA", (SHEET_COLUMNS * TILE, self.rows * TILE))
        for index, tile in enumerate(self.tiles):
            row, column = divmod(index, SHEET_COLUMNS)
            image.paste(picture(tile.svg, TILE, TILE), (column * TILE, row * TILE))
        return image

    def tileset(self) -> dict[str, Any]:
        return {
            "type": "tileset",
            "version": "1.8",
            "name": self.name,
            "image": f"{self.name}.png",
            "imagewidth": SHEET_COLUMNS * TILE,
            "imageheight": self.rows * TILE,
            "tilewidth": TILE,
            "tileheight": TILE,
            "columns": SHEET_COLUMNS,
            "tilecount": self.size,
            "margin": 0,
            "spacing": 0,
            "wangsets": [self._terrain_brush(kind) for kind in ("road", *AREAS)],
        }

    def _terrain_brush(self, kind: str) -> dict[str, Any]:
        # Tiled lists a tile's edges and corners clockwise from the top edge.
        positions = (0, 2, 4, 6) if kind == "road" else (7, 1, 3, 5)
        tiles = []
        for index, tile in enumerate(self.tiles):
            if tile.kind == kind and tile.piece:
                marked = {place for bit, place in enumerate(positions) if tile.piece >> bit & 1}
                tiles.append({"tileid": index, "wangid": [int(i in marked) for i in range(8)]})
        colour = {"name": kind, "color": getattr(self.palette, kind), "probability": 1, "tile": -1}
        return {
            "name": kind,
            "type": "edge" if kind == "road" else "corner",
            "tile": -1,
            "colors": [colour],
            "wangtiles": tiles,
        }


def _draw_tiles(palette: Palette, rng: Random) -> list[Tile]:
    plain = ground.ground(palette)
    tiles = [Tile("ground", 0, plain)]
    tiles += [Tile("ground", 0, plain + ground.litter(palette, rng)) for _ in range(3)]
    tiles += [Tile("litter", 0, ground.litter(palette, rng)) for _ in range(9)]
    tiles += [Tile("pad", 0, ground.pad(palette, rng)) for _ in range(3)]
    for exits in (*range(16), *STRAIGHT_ROADS):
        tiles.append(Tile("road", exits, ground.road(palette, exits, rng)))
    for kind, draw in AREAS.items():
        for corners in (*range(1, 16), *STRAIGHT_EDGES, 15, 15):
            tiles.append(Tile(kind, corners, draw(palette, corners, rng)))
    tiles += _cut("bridge", ground.bridge(palette), 1)
    tiles += _cut("wall", wall.rampart(palette), 1)
    tiles += _cut("banner", wall.bannered_rampart(palette), 1)
    return tiles + _cut("gate", wall.gatehouse(palette), 3)


def _cut(kind: str, drawing: str, rows: int) -> list[Tile]:
    """Cuts up a drawing that is two tiles wide, in reading order."""
    return [
        Tile(kind, piece, at(-(piece % 2) * TILE, -(piece // 2) * TILE, drawing))
        for piece in range(2 * rows)
    ]
