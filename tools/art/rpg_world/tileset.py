"""An area's two sheets, one of tiles and one of props, and the Tiled tilesets for them."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random
from typing import Any

from PIL import Image

from tools.art.rpg_world import houses, props, surfaces
from tools.art.rpg_world.areas import Area
from tools.art.rpg_world.blobs import BLOBS, EAST, FULL, NORTH, SOUTH, WEST, blob
from tools.art.terrain import ground
from tools.art.terrain.svg import at, picture

TILE = 64
SOLID = {"water", "wall", "house", "prop", "growth"}
# Pieces that run in long rows get more variants, or the repeat would show.
REPEATED = (FULL, FULL, EAST | WEST, NORTH | SOUTH, blob(FULL & ~SOUTH)) * 2
# A prop's tile is as large as it can be without covering the centre of a neighbouring cell, which
# would make that cell solid too. It reaches PROP_OVERHANG pixels below its own.
PROP_SIDE, PROP_OVERHANG = 120, 26


@dataclass(frozen=True)
class Tile:
    kind: str
    piece: int
    svg: str


class Sheet:
    def __init__(
        self, name: str, first_gid: int, side: int, columns: int, tiles: list[Tile]
    ) -> None:
        self.name, self.first_gid, self.side, self.columns = name, first_gid, side, columns
        self.tiles = tiles
        self.rows = -(-len(tiles) // columns)
        self._gids: dict[tuple[str, int], list[int]] = defaultdict(list)
        for gid, tile in enumerate(tiles, first_gid):
            self._gids[tile.kind, tile.piece].append(gid)

    def pick(self, kind: str, piece: int, rng: Random) -> int:
        """The global id of one of a piece's variants."""
        return rng.choice(self._gids[kind, piece])

    def image(self) -> Image.Image:
        image = Image.new("RGBA", (self.columns * self.side, self.rows * self.side))
        for index, tile in enumerate(self.tiles):
            row, column = divmod(index, self.columns)
            drawn = picture(tile.svg, 2 * self.side, 2 * self.side).reduce(2)
            image.paste(drawn, (column * self.side, row * self.side))
        return image

    def tileset(self) -> dict[str, Any]:
        solid = [{"name": "solid", "type": "bool", "value": True}]
        document = {
            "type": "tileset",
            "version": "1.8",
            "name": self.name,
            "image": f"{self.name}.png",
            "imagewidth": self.columns * self.side,
            "imageheight": self.rows * self.side,
            "tilewidth": self.side,
            "tileheight": self.side,
            "columns": self.columns,
            "tilecount": self.columns * self.rows,
            "margin": 0,
            "spacing": 0,
            "tiles": [
                {"id": index, "properties": solid}
                for index, tile in enumerate(self.tiles)
                if tile.kind in SOLID
            ],
        }
        if self.side > TILE:
            return document | {"tileoffset": {"x": (TILE - self.side) // 2, "y": PROP_OVERHANG}}
        colours = {"path": "#e8c070", "water": "#4090e0", "wall": "#d04040", "patch": "#60b060"}
        return document | {"wangsets": [self._brush(*brush) for brush in colours.items()]}

    def _brush(self, kind: str, colour: str) -> dict[str, Any]:
        # Where each bit of a piece goes among Tiled's marks, which run clockwise from the top.
        marks = (7, 1, 3, 5) if kind == "patch" else tuple(range(8))
        tiles = [
            {
                "tileid": index,
                "wangid": [tile.piece >> marks.index(m) & 1 if m in marks else 0 for m in range(8)],
            }
            for index, tile in enumerate(self.tiles)
            if tile.kind == kind and tile.piece
        ]
        return {
            "name": kind,
            "type": "corner" if kind == "patch" else "mixed",
            "tile": -1,
            "colors": [{"name": kind, "color": colour, "probability": 1, "tile": -1}],
            "wangtiles": tiles,
        }


def sheets(name: str, area: Area) -> tuple[Sheet, Sheet]:
    """Props are larger than a cell, so that crowns and glows can overlap their neighbours."""
    flat = Sheet(name, 1, TILE, 16, _flat_tiles(area, Random(name)))
    standing = [
        Tile(kind, piece, at(PROP_SIDE, 172, drawing))
        for kind, drawings in (("prop", area.props), ("growth", area.growth))
        for piece, drawing in enumerate(drawings)
    ]
    return flat, Sheet(f"{name}-props", 1 + flat.rows * flat.columns, PROP_SIDE, 6, standing)


def _flat_tiles(area: Area, rng: Random) -> list[Tile]:
    palette = area.palette
    # The houses come first, so that they lie in the sheet as they do on a map.
    tiles = []
    buildings = [houses.pieces(house) for house in area.houses]
    small = _small_tiles(area, rng)
    for row in range(5):
        for style, pieces in enumerate(buildings):
            tiles += [
                Tile("house", style * houses.PIECES + n, pieces[n])
                for n in range(row * 4, row * 4 + 4)
            ]
        tiles += small[row * 8 : row * 8 + 8]
    for kind, draw in (("path", area.path), ("water", surfaces.water), ("wall", area.wall)):
        tiles += [Tile(kind, bits, draw(palette, bits, rng)) for bits in (*BLOBS, *REPEATED)]
    return tiles + [Tile("patch", bits, ground.patch(palette, bits, rng)) for bits in range(1, 16)]


def _small_tiles(area: Area, rng: Random) -> list[Tile]:
    """Forty tiles, to fill the rows beside the houses."""
    palette, details = area.palette, area.details
    tiles = [Tile("ground", 0, area.floor(palette, rng)) for _ in range(8)]
    tiles += [Tile("litter", 0, (area.litter or surfaces.grit)(palette, rng)) for _ in range(16)]
    tiles += [Tile("bridge", n, surfaces.bridge(palette, n % 4, n >= 4)) for n in range(8)]
    tiles += [Tile("detail", 0, at(64, 64, details[n % len(details)])) for n in range(5)]
    tiles.append(Tile("crop", 0, at(64, 64, props.cabbages())))
    return [*tiles, Tile("inn", 0, houses.INN_SIGN), Tile("shop", 0, houses.SHOP_SIGN)]
