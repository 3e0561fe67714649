"""Reads an orthogonal Tiled map, JSON or XML, into the model."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from pathlib import Path
from typing import Final

from game.engine.content.tables.gc_pause import gc_paused
from game.engine.files import encoding_warnings
from game.engine.problems import DataError, Place, Problem, raise_errors
from game.engine.tiled.automapping import holds_rules
from game.engine.tiled.cells import PaintedCell, read_cells
from game.engine.tiled.documents import LayerDocument, MapDocument, ObjectDocument
from game.engine.tiled.limits import MAX_SIDE, MAX_STAMPS
from game.engine.tiled.loading import read_document
from game.engine.tiled.map_cache import MapCache
from game.engine.tiled.model import WHITE, Colour, Part, Point, Shape, Stamp, Tile, TiledMap, placed
from game.engine.tiled.placing import cell_stamp, object_stamp, outline
from game.engine.tiled.properties import Classes
from game.engine.tiled.sources import Sources
from game.engine.tiled.tilesets import ID_BITS
from game.engine.tiled.xml_format import LAYER_TYPES


@gc_paused()
def read_map(path: Path, as_level: bool = False) -> TiledMap:
    """With `as_level`, a map of Automapping rules is refused."""
    sources = Sources(path)
    try:
        document = read_document(path, MapDocument)
        if as_level and holds_rules(document):
            message = "this map holds Automapping rules, and is not a level; choose a level's map"
            raise DataError.at(path, message)
        return _Reader(path, document, sources).read()
    except DataError as error:  # a misread encoding may be its cause
        raise DataError(*error.problems, *encoding_warnings(sources.text_files)) from None
    except RecursionError:
        message = "groups, templates or classes are nested too deep; flatten them"
        raise DataError.at(path, message) from None


@dataclass(frozen=True)
class _LayerStyle:
    """How a layer is drawn, combined with its parent groups. Hidden means opacity 0."""

    offset: Point = (0, 0)
    opacity: float = 1
    tint: Colour = WHITE

    def moved(self, dx: float, dy: float) -> "_LayerStyle":
        return replace(self, offset=(self.offset[0] + dx, self.offset[1] + dy))

    def within(self, layer: LayerDocument) -> "_LayerStyle":
        pairs = zip(self.tint, layer.tintcolor or WHITE, strict=True)
        red, green, blue, alpha = (round(outer * own / 255) for outer, own in pairs)
        opacity = self.opacity * layer.opacity * layer.visible
        style = _LayerStyle(self.offset, opacity, (red, green, blue, alpha))
        return style.moved(layer.offsetx, layer.offsety)


_StyledLayer = tuple[LayerDocument, _LayerStyle]


def _flatten(layers: Sequence[LayerDocument], outer: _LayerStyle) -> Iterator[_StyledLayer]:
    for layer in layers:
        style = outer.within(layer)
        yield layer, style
        yield from _flatten(layer.layers, style)


class _Reader:
    def __init__(self, path: Path, document: MapDocument, sources: Sources) -> None:
        if document.orientation != "orthogonal":
            fix = "in Tiled, open Map > Map Properties and set Orientation to Orthogonal"
            raise DataError.at(document.place, f"the map is {document.orientation}; {fix}")
        self._path = path
        self._map = document
        self._grid = (document.tilewidth, document.tileheight)
        self._stamps: list[Stamp] = []
        self._hidden: list[Stamp] = []
        self._shapes: list[Shape] = []
        self._classless: list[Part] = []
        self._tile_objects: list[tuple[Shape, Stamp]] = []
        self._painted: set[int] = set()
        self._problems: list[Problem] = []
        self._sources, self._classes = sources, Classes()
        try:
            self._classes.read_project(path, self._sources)
        except DataError as error:  # the map still works without its classes' defaults
            self._problems += (replace(problem, warning=True) for problem in error.problems)
        self._cache = MapCache(self._sources, self._classes)
        self._palette = self._cache.palette(document.tilesets)

    def read(self) -> TiledMap:
        document = self._map
        if not document.infinite:
            self._check_size(document.width, document.height)
        layers = list(_flatten(document.layers, _LayerStyle()))
        cells = read_cells(document, (layer for layer, _ in layers))
        left, top, columns, rows = self._extent(cells, layers)
        self._check_size(columns, rows)
        for (layer, style), painted in zip(layers, cells, strict=True):
            style = style.moved(-left * self._grid[0], -top * self._grid[1])
            self._warn_of_undrawn(layer)
            try:
                if layer.type == "tilelayer":
                    self._read_tiles(layer, style, painted)
                elif layer.type == "objectgroup":
                    self._read_objects(layer, style)
                elif layer.type == "imagelayer" and layer.image:
                    self._read_image(layer, style, (columns * self._grid[0], rows * self._grid[1]))
            except DataError as error:
                self._problems += error.problems
        raise_errors(self._problems)
        return TiledMap(
            path=self._path,
            columns=columns,
            rows=rows,
            tile_width=document.tilewidth,
            tile_height=document.tileheight,
            properties=self._classes.of(document, "map"),
            background=document.backgroundcolor,
            draw_list=self._stamps,
            shapes=[shape for shape in self._shapes if shape.kind],
            classless=[shape for shape in self._shapes if not shape.kind],
            parts=[part for part in self._parts(layer for layer, _ in layers) if part.properties],
            warnings=[*self._problems, *encoding_warnings(self._sources.text_files)],
            files=list(self._sources.files),
            pictures=list(self._sources.pictures),
            hidden=self._hidden,
            tile_objects=self._tile_objects,
        )

    def _parts(self, layers: Iterable[LayerDocument]) -> Iterator[Part]:
        yield Part("map", "the map", self._classes.explicit(self._map), self._map.place)
        for layer in layers:
            properties = self._classes.explicit(layer)
            yield Part("layer", f"layer '{layer.name}'", properties, layer.place)
        yield from self._classless
        yield from self._palette.parts(self._painted)

    def _extent(
        self, cells: Sequence[Sequence[PaintedCell]], layers: Sequence[_StyledLayer]
    ) -> tuple[int, int, int, int]:
        """Returns the first column, the first row, and the numbers of columns and rows."""
        if not self._map.infinite:
            return 0, 0, self._map.width, self._map.height
        corners: list[Point] = [(cell.column, cell.row) for layer in cells for cell in layer]
        if not corners:  # a sketch of shapes, with no tile painted yet
            for layer, style in layers:
                for item in layer.objects:
                    resolved = self._cache.resolve(item, self._palette, _label(layer, item))
                    at = style.moved(item.x, item.y).offset
                    _, points = outline(resolved.document, None)
                    points = placed(points, at, resolved.document.rotation)
                    corners += ((x / self._grid[0], y / self._grid[1]) for x, y in points)
        if not corners:
            return 0, 0, max(1, self._map.width), max(1, self._map.height)
        xs, ys = ([math.floor(corner[axis]) for corner in corners] for axis in (0, 1))
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1

    def _check_size(self, columns: int, rows: int) -> None:
        if not 0 < min(columns, rows) <= max(columns, rows) <= MAX_SIDE:
            message = f"the map is {columns} x {rows} tiles; resize it to 1 to {MAX_SIDE} a side"
            raise DataError.at(self._map.place, message)

    def _warn_of_undrawn(self, layer: LayerDocument) -> None:
        features = {
            "a parallax factor": (layer.parallaxx, layer.parallaxy) != (1, 1),
            f"the blend mode '{layer.mode}'": layer.mode != "normal",
            "a picture inside the map file": layer.embedded,
            f"the type '{layer.type}'": layer.type not in LAYER_TYPES.values(),
        }
        for feature in filter(features.__getitem__, features):
            self._not_drawn(layer.place, f"layer '{layer.name}'", feature)

    def _not_drawn(self, place: Place, owner: str, feature: str) -> None:
        message = f"{owner} has {feature}, which the game doesn't draw; remove it"
        self._problems.append(Problem(place, message, warning=True))

    def _read_tiles(
        self, layer: LayerDocument, style: _LayerStyle, cells: list[PaintedCell]
    ) -> None:
        step_x, step_y = (-1 if side in self._map.renderorder else 1 for side in ("left", "up"))
        cells.sort(key=lambda cell: (cell.row * step_y, cell.column * step_x))
        stamps, (width, height) = self._stamps if style.opacity else self._hidden, self._grid
        known: dict[int, Stamp] = {}
        for row, column, value in cells:
            if value not in known:
                if not (found := self._palette.find(value)):
                    where = f"layer '{layer.name}', cell {column},{row}"
                    raise _no_such_tile(layer.place, where, value)
                stamp = cell_stamp(*found, value, self._grid)
                known[value] = stamp._replace(opacity=style.opacity, tint=style.tint)
            tile, left, top, *rest = known[value]
            left = left + style.offset[0] + column * width
            top = top + style.offset[1] + row * height
            stamps.append(Stamp._make((tile, left, top, *rest)))
        self._painted.update(known)

    def _read_objects(self, layer: LayerDocument, style: _LayerStyle) -> None:
        stamps: list[tuple[float, Stamp]] = []
        for item in layer.objects:
            if stamp := self._read_object(item, layer, style):
                stamps.append((item.y, stamp))
        if layer.draworder == "topdown":
            stamps.sort(key=itemgetter(0))
        for _, stamp in stamps:
            (self._stamps if stamp.opacity else self._hidden).append(stamp)

    def _read_object(
        self, written: ObjectDocument, layer: LayerDocument, style: _LayerStyle
    ) -> Stamp | None:
        label = _label(layer, written)
        resolved = self._cache.resolve(written, self._palette, label)
        item, found = resolved.document, None
        if item.gid and not (found := resolved.palette.find(item.gid)):
            raise _no_such_tile(item.place, label, item.gid)
        at = style.moved(item.x, item.y).offset
        opacity = style.opacity * item.opacity * item.visible
        if item.text is not None and opacity:
            self._not_drawn(item.place, label, "text")
        class_name = item.kind or (found[0].kind if found else "")
        kind = class_name.strip().lower()
        if kind or found or item.text is None:
            form, points = outline(item, found)
            inherited = found[0].properties if found else {}
            defaults = self._classes.defaults(class_name, "object")
            properties = {**defaults, **inherited, **resolved.properties}
            of_tile = self._classes.defaults(found[0].kind, "tile") if found else {}
            own = {name: value for name, value in inherited.items() if of_tile.get(name) != value}
            points = placed(points, at, item.rotation)
            cell = f"{item.x // self._grid[0]:.0f},{item.y // self._grid[1]:.0f}"
            identity = kind, form, points, layer.name, label, cell, item.name
            shape = Shape(*identity, properties, item.place, {**own, **resolved.properties})
            if kind or not found:
                self._shapes.append(shape)
        if not kind:
            role: Final = "tile object" if found else "object"
            self._classless.append(Part(role, label, resolved.properties, item.place))
            if resolved.palette is self._palette:
                self._painted.add(item.gid)
        if not found:
            return None
        stamp = object_stamp(*found, item, at)
        if resolved.properties:  # an object may override its tile's properties, such as solid
            tile = replace(stamp.tile, properties={**stamp.tile.properties, **resolved.properties})
            stamp = stamp._replace(tile=tile)
        stamp = stamp._replace(opacity=opacity, tint=style.tint)
        self._tile_objects.append((shape, stamp))
        return stamp

    def _read_image(self, layer: LayerDocument, style: _LayerStyle, map_size: Point) -> None:
        owner = f"layer '{layer.name}'"
        sheet = self._sources.sheet(
            self._path, layer.image, layer.transparentcolor, layer.place, owner
        )
        if not style.opacity:
            return
        (x, y), (width, height) = style.moved(layer.x, layer.y).offset, sheet.size
        columns = _copies(x, width, map_size[0]) if layer.repeatx else range(1)
        rows = _copies(y, height, map_size[1]) if layer.repeaty else range(1)
        if len(self._stamps) + len(columns) * len(rows) > MAX_STAMPS:
            message = f"{owner} repeats its picture too many times; use a larger picture"
            raise DataError.at(layer.place, message)
        tile = Tile(sheet, (0, 0, width, height), "", {})
        first = Stamp(tile, x, y, width, height, opacity=style.opacity, tint=style.tint)
        self._stamps += (
            first._replace(left=x + column * width, top=y + row * height)
            for row in rows
            for column in columns
        )


def _copies(start: float, length: int, extent: float) -> range:
    return range(math.floor(-start / length), math.ceil((extent - start) / length))


def _label(layer: LayerDocument, item: ObjectDocument) -> str:
    return f"layer '{layer.name}', object {item.id}" + (f" '{item.name}'" if item.name else "")


def _no_such_tile(place: Place, where: str, cell: int) -> DataError:
    return DataError.at(place, f"{where}: no tileset has tile {cell & ID_BITS}; paint it again")
