"""Reads a finite, orthogonal Tiled JSON map into the model."""

import base64
import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.core.problems import DataError, Place, Problem
from game.tiled.documents import LayerDocument, MapDocument, ObjectDocument, read_document
from game.tiled.model import Point, Shape, Stamp, Tile, TiledMap, placed
from game.tiled.tilesets import find_tile, read_tileset

_FLIP_ACROSS, _FLIP_DOWN, _FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
_ID_BITS = (1 << 28) - 1


def read_map(path: Path) -> TiledMap:
    document = read_document(path, MapDocument)
    if document.orientation != "orthogonal":
        message = f"the map is {document.orientation}; set Orientation to Orthogonal in Tiled"
        raise DataError.at(path, message)
    if document.infinite:
        raise DataError.at(path, "the map is infinite; untick Infinite in Map Properties")
    reader = _Reader(path, document)
    reader.read_layers(document.layers, _Inherited((0, 0), 1))
    return TiledMap(
        path=path,
        columns=document.width,
        rows=document.height,
        tile_width=document.tilewidth,
        tile_height=document.tileheight,
        properties={entry.name.lower(): entry.value for entry in document.properties},
        draw_list=reader.stamps,
        shapes=reader.shapes,
        warnings=reader.warnings,
        files=reader.files,
        hidden=reader.hidden,
    )


@dataclass(frozen=True)
class _Inherited:
    """What a layer takes from the groups around it. A hidden layer has opacity 0."""

    offset: Point
    opacity: float

    def within(self, layer: LayerDocument) -> "_Inherited":
        offset = (self.offset[0] + layer.offsetx, self.offset[1] + layer.offsety)
        return _Inherited(offset, self.opacity * layer.opacity * layer.visible)


class _Reader:
    def __init__(self, path: Path, document: MapDocument) -> None:
        self._path = path
        self._map = document
        self._tilesets = [read_tileset(entry, path) for entry in document.tilesets]
        self._tiles: dict[int, Tile | None] = {}
        self.stamps: list[Stamp] = []
        self.hidden: list[Stamp] = []
        self.files = [path, *(file for tileset in self._tilesets for file in tileset.files)]
        self.shapes: list[Shape] = []
        self.warnings: list[Problem] = []
        if document.renderorder != "right-down":
            self._not_drawn("the map", "a render order other than Right Down")
        for tileset in (tileset.document for tileset in self._tilesets):
            features = {
                "a transparent colour": tileset.transparentcolor,
                "an object alignment": tileset.objectalignment not in {"unspecified", "bottomleft"},
                "animation": any(tile.animation for tile in tileset.tiles),
            }
            for feature in filter(features.__getitem__, features):
                self._not_drawn(f"tileset '{tileset.name}'", feature)

    def _not_drawn(self, owner: str, feature: str) -> None:
        message = f"{owner} has {feature}, which the game doesn't draw; do without it"
        self.warnings.append(Problem(Place(self._path), message, warning=True))

    def read_layers(self, layers: Sequence[LayerDocument], outer: _Inherited) -> None:
        for layer in layers:
            inherited = outer.within(layer)
            if layer.tintcolor:
                self._not_drawn(f"layer '{layer.name}'", "a tint")
            if layer.type == "group":
                self.read_layers(layer.layers, inherited)
            elif layer.type == "tilelayer":
                self._read_tiles(layer, inherited)
            elif layer.type == "objectgroup":
                self._read_objects(layer, inherited)
            else:
                self._not_drawn(f"layer '{layer.name}'", "an image")

    def _read_tiles(self, layer: LayerDocument, inherited: _Inherited) -> None:
        for index, cell in enumerate(self._cells(layer)):
            if not cell & _ID_BITS:
                continue
            row, column = divmod(index, self._map.width)
            tile = self._tile(cell, f"layer '{layer.name}', cell {column},{row}")
            width, height = tile.box[2:]
            size = (height, width) if cell & _FLIP_DIAGONAL else (width, height)
            corner = (column * self._map.tilewidth, (row + 1) * self._map.tileheight)
            self._stamp(tile, cell, corner, size, inherited)

    def _cells(self, layer: LayerDocument) -> Sequence[int]:
        count = self._map.width * self._map.height
        cells: Sequence[int] = []
        if not isinstance(layer.data, str):
            cells = layer.data
        elif layer.compression not in {"", "zlib", "gzip"}:
            message = f"layer '{layer.name}' uses {layer.compression}; set its format to CSV"
            raise DataError.at(self._path, message)
        else:
            try:
                raw = base64.b64decode(layer.data)
                if layer.compression:  # 47 takes either header; the limit stops a bomb
                    raw = zlib.decompressobj(wbits=47).decompress(raw, 4 * count + 1)
                cells = struct.unpack(f"<{count}I", raw)
            except (ValueError, zlib.error, struct.error):
                cells = []
        if len(cells) != count:
            message = (
                f"layer '{layer.name}' doesn't hold {count} cells; save the map again in Tiled"
            )
            raise DataError.at(self._path, message)
        return cells

    def _tile(self, cell: int, where: str) -> Tile:
        tile_id = cell & _ID_BITS
        if tile_id not in self._tiles:
            self._tiles[tile_id] = find_tile(self._tilesets, tile_id)
        if tile := self._tiles[tile_id]:
            return tile
        raise DataError.at(self._path, f"{where}: no tileset has tile {tile_id}; paint it again")

    def _stamp(
        self, tile: Tile, cell: int, bottom_left: Point, size: Point, inherited: _Inherited
    ) -> None:
        left = bottom_left[0] + inherited.offset[0] + tile.offset[0]
        top = bottom_left[1] + inherited.offset[1] + tile.offset[1] - size[1]
        across, down, diagonal = (
            bool(cell & flag) for flag in (_FLIP_ACROSS, _FLIP_DOWN, _FLIP_DIAGONAL)
        )
        (self.stamps if inherited.opacity else self.hidden).append(
            Stamp(tile, left, top, *size, across, down, diagonal, inherited.opacity)
        )

    def _read_objects(self, layer: LayerDocument, inherited: _Inherited) -> None:
        def label(item: ObjectDocument) -> str:
            return f"layer '{layer.name}', object {item.id}"

        for item in layer.objects:
            if item.template:
                raise DataError.at(self._path, f"{label(item)} uses a template; detach it in Tiled")
            if item.kind:
                form, outline = _outline(item)
                origin = (item.x + inherited.offset[0], item.y + inherited.offset[1])
                points = placed(outline, origin, item.rotation)
                properties = {entry.name.lower(): entry.value for entry in item.properties}
                kind = item.kind.strip().lower()
                self.shapes.append(Shape(kind, form, points, label(item), item.name, properties))
        pictures = [item for item in layer.objects if item.gid and item.visible]
        if layer.draworder == "topdown":
            pictures.sort(key=lambda item: item.y)
        for item in pictures:
            if item.rotation:
                self._not_drawn(label(item), "a rotation")
            tile = self._tile(item.gid, label(item))
            size = (item.width or tile.box[2], item.height or tile.box[3])
            self._stamp(tile, item.gid, (item.x, item.y), size, inherited)


def _outline(item: ObjectDocument) -> tuple[str, list[Point]]:
    if item.polyline is not None:
        return "polyline", [(point.x, point.y) for point in item.polyline]
    if item.polygon is not None:
        return "polygon", [(point.x, point.y) for point in item.polygon]
    if item.point or not (item.width or item.height):
        return "point", [(0, 0)]
    form = "tile" if item.gid else "ellipse" if item.ellipse else "rectangle"
    top = -item.height if item.gid else 0  # a tile object hangs from its bottom left
    bottom = top + item.height
    return form, [(0, top), (item.width, top), (item.width, bottom), (0, bottom)]
