"""Finds the picture of each tile id of a map."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.core.problems import DataError
from game.tiled.documents import TilesetDocument, read_document
from game.tiled.model import Tile


@dataclass(frozen=True)
class Tileset:
    first_id: int
    document: TilesetDocument
    loose_tiles: dict[int, Tile]
    sheet: Path | None
    columns: int
    rows: int
    files: Sequence[Path]

    def tile(self, local_id: int) -> Tile | None:
        if self.sheet is None:
            return self.loose_tiles.get(local_id)
        if local_id >= self.columns * self.rows:
            return None
        sheet = self.document
        row, column = divmod(local_id, self.columns)
        left = sheet.margin + column * (sheet.tilewidth + sheet.spacing)
        top = sheet.margin + row * (sheet.tileheight + sheet.spacing)
        box = (left, top, sheet.tilewidth, sheet.tileheight)
        return Tile(
            self.sheet, box, (sheet.tileoffset.x, sheet.tileoffset.y), _properties(sheet, local_id)
        )


def find_tile(tilesets: Sequence[Tileset], tile_id: int) -> Tile | None:
    owners = [tileset for tileset in tilesets if tileset.first_id <= tile_id]
    owner = max(owners, key=lambda tileset: tileset.first_id, default=None)
    return owner.tile(tile_id - owner.first_id) if owner else None


def read_tileset(entry: TilesetDocument, map_path: Path) -> Tileset:
    document, folder = entry, map_path.parent
    files = []
    if entry.source:
        source = _beside(folder, entry.source)
        if not source.is_file():
            raise DataError.at(map_path, f"the tileset '{entry.source}' is missing; put it back")
        document, folder = read_document(source, TilesetDocument), source.parent
        files.append(source)

    def measure(name: str) -> tuple[Path, tuple[int, int]]:
        path = _beside(folder, name)
        files.append(path)
        try:
            with Image.open(path) as image:
                return path, image.size
        except (OSError, ValueError, Image.DecompressionBombError):
            fault = "is not a picture" if path.is_file() else "is missing"
            message = f"the tileset '{document.name}' names '{name}', which {fault}; mend its path"
            raise DataError.at(map_path, message) from None

    if document.image:
        # Measured from the picture, which may have grown since the tileset was saved.
        sheet, (width, height) = measure(document.image)
        gap, margin = document.spacing, document.margin
        columns = max(0, (width - margin + gap) // (document.tilewidth + gap))
        rows = max(0, (height - margin + gap) // (document.tileheight + gap))
        return Tileset(entry.firstgid, document, {}, sheet, columns, rows, files)
    offset = (document.tileoffset.x, document.tileoffset.y)
    pictures = {tile.id: measure(tile.image) for tile in document.tiles if tile.image}
    loose = {
        key: Tile(path, (0, 0, *size), offset, _properties(document, key))
        for key, (path, size) in pictures.items()
    }
    return Tileset(entry.firstgid, document, loose, None, 0, 0, files)


def _properties(tileset: TilesetDocument, local_id: int) -> dict[str, object]:
    tiles = (tile for tile in tileset.tiles if tile.id == local_id)
    return {entry.name.lower(): entry.value for tile in tiles for entry in tile.properties}


def _beside(folder: Path, name: str) -> Path:
    return folder / name.replace("\\", "/")
