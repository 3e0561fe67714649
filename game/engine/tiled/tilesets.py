"""Finds the tile that each id in a map refers to."""

from bisect import bisect_right
from collections.abc import Collection, Container, Iterable, Iterator
from dataclasses import replace
from operator import itemgetter

from game.engine.problems import DataError, Place
from game.engine.tiled.documents import TilesetDocument
from game.engine.tiled.model import Part, Sheet, Tile
from game.engine.tiled.properties import Classes
from game.engine.tiled.sources import Sources

ID_BITS = (1 << 28) - 1
"""The other four bits of a cell are its flip flags."""


class Tileset:
    def __init__(
        self, document: TilesetDocument, place: Place, sources: Sources, classes: Classes
    ) -> None:
        self.document = document
        self._classes = classes
        self._place = place
        self._label = f"the tileset '{document.name}'"
        self._entries = {tile.id: tile for tile in document.tiles}
        self._tiles: dict[int, Tile | None] = {}
        if document.embedded or any(tile.embedded for tile in document.tiles):
            raise self._error("holds its picture inside the file; give it a PNG file instead")
        if document.image and not (document.tilewidth and document.tileheight):
            raise self._error("has no tile size; set it in Tileset Properties")

        def sheet(name: str) -> Sheet:
            file, transparent = document.place.file, document.transparentcolor
            return sources.sheet(file, name, transparent, place, self._label)

        self._sheet = sheet(document.image) if document.image else None
        self._own_sheets = {tile.id: sheet(tile.image) for tile in document.tiles if tile.image}

    def _error(self, message: str) -> DataError:
        return DataError.at(self._place, f"{self._label} {message}")

    def tile(self, local_id: int) -> Tile | None:
        if local_id not in self._tiles:
            tile, entry = self._static_tile(local_id), self._entries.get(local_id)
            if tile and entry and entry.animation:
                frames = [(self._frame(each.tileid), each.duration) for each in entry.animation]
                tile = replace(tile, frames=frames)
            self._tiles[local_id] = tile
        return self._tiles[local_id]

    def parts(self, painted: Container[int]) -> Iterator[Part]:
        """An unpainted tile with a class is left out: its properties are meant for objects."""
        document = self.document
        yield Part("tileset", self._label, self._classes.explicit(document), document.place)
        for tile in (tile for tile in document.tiles if tile.id in painted or not tile.kind):
            label, properties = f"{self._label}, tile {tile.id}", self._classes.explicit(tile)
            yield Part(
                "tile" if tile.id in painted else "unpainted tile", label, properties, tile.place
            )

    def _frame(self, local_id: int) -> Tile:
        if tile := self._static_tile(local_id):
            return tile
        raise self._error(f"has no tile {local_id}, which an animation shows; remove that frame")

    def _static_tile(self, local_id: int) -> Tile | None:
        entry = self._entries.get(local_id)
        kind, properties = (entry.kind, self._classes.of(entry, "tile")) if entry else ("", {})
        if entry and (sheet := self._own_sheets.get(local_id)):
            box = (entry.x, entry.y, entry.width or sheet.size[0], entry.height or sheet.size[1])
            if box[0] + box[2] > sheet.size[0] or box[1] + box[3] > sheet.size[1]:
                raise self._error(f"cuts tile {local_id} from outside its picture; fix its rect")
            return Tile(sheet, box, kind, properties)
        if self._sheet is None:
            return None
        # The grid is measured from the picture, which may have grown since the tileset was saved.
        width, height = self.document.tilewidth, self.document.tileheight
        margin, gap = self.document.margin, self.document.spacing
        columns = max(0, (self._sheet.size[0] - margin + gap) // (width + gap))
        rows = max(0, (self._sheet.size[1] - margin + gap) // (height + gap))
        if local_id >= columns * rows:
            return None
        row, column = divmod(local_id, columns)
        box = (margin + column * (width + gap), margin + row * (height + gap), width, height)
        return Tile(self._sheet, box, kind, properties)


class Palette:
    """The tilesets of a map or a template, each with the id of its first tile."""

    def __init__(self, tilesets: Iterable[tuple[int, Tileset]]) -> None:
        self._tilesets = sorted(tilesets, key=itemgetter(0))

    def find(self, cell: int) -> tuple[Tile, TilesetDocument] | None:
        tile_id = cell & ID_BITS
        if not (index := bisect_right(self._tilesets, tile_id, key=itemgetter(0))):
            return None
        first_id, tileset = self._tilesets[index - 1]
        tile = tileset.tile(tile_id - first_id)
        return (tile, tileset.document) if tile else None

    def parts(self, painted: Collection[int]) -> Iterator[Part]:
        """The tilesets and their tiles. `painted` has the cells that are used as scenery."""
        for first_id, tileset in self._tilesets:
            yield from tileset.parts({(cell & ID_BITS) - first_id for cell in painted})
