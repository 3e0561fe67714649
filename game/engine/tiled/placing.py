"""Works out where Tiled draws a tile, and the outline of an object."""

from game.engine.tiled.documents import ObjectDocument, TilesetDocument
from game.engine.tiled.model import Point, Stamp, Tile, placed, rectangle

_FLIPS = (1 << 31, 1 << 30, 1 << 29)


def cell_stamp(tile: Tile, tileset: TilesetDocument, cell: int, grid: Point) -> Stamp:
    """The stamp for the cell at 0, 0. A tile is aligned to its cell's bottom left corner."""
    width, height = grid if tileset.tilerendersize == "grid" else tile.box[2:]
    return _stamp(tile, tileset, cell, (0, grid[1] - height), (width, height))


def object_stamp(tile: Tile, tileset: TilesetDocument, item: ObjectDocument, at: Point) -> Stamp:
    size = _size(item, tile)
    stamp = _stamp(tile, tileset, item.gid, _corner(tileset, size), size)
    centre = (stamp.left + stamp.width / 2, stamp.top + stamp.height / 2)
    ((x, y),) = placed([centre], at, item.rotation)
    left, top = x - stamp.width / 2, y - stamp.height / 2
    return stamp._replace(left=left, top=top, rotation=item.rotation % 360)


def outline(
    item: ObjectDocument, tile: tuple[Tile, TilesetDocument] | None
) -> tuple[str, list[Point]]:
    """An object's form and its points, relative to its origin."""
    if tile:
        size = _size(item, tile[0])
        return "tile", rectangle(*_corner(tile[1], size), *size)
    for form, points in (("polyline", item.polyline), ("polygon", item.polygon)):
        if points is not None:
            return form, [(point.x, point.y) for point in points]
    if item.point or not (item.width or item.height):
        return "point", [(0, 0)]
    forms = {"ellipse": item.ellipse, "capsule": item.capsule, "text": item.text is not None}
    form = next(filter(forms.__getitem__, forms), "rectangle")
    return form, rectangle(0, 0, item.width, item.height)


def _size(item: ObjectDocument, tile: Tile) -> Point:
    return abs(item.width) or tile.box[2], abs(item.height) or tile.box[3]


def _corner(tileset: TilesetDocument, size: Point) -> Point:
    """The top left corner of a tile object, relative to its origin."""
    side = tileset.objectalignment.replace("unspecified", "bottomleft")
    anchor_x = 0 if "left" in side else 1 if "right" in side else 0.5
    anchor_y = 0 if "top" in side else 1 if "bottom" in side else 0.5
    return -anchor_x * size[0], -anchor_y * size[1]


def _stamp(tile: Tile, tileset: TilesetDocument, cell: int, corner: Point, size: Point) -> Stamp:
    scale_x, scale_y = size[0] / tile.box[2], size[1] / tile.box[3]
    if tileset.fillmode == "preserve-aspect-fit":
        scale_x = scale_y = min(scale_x, scale_y)
    width, height = tile.box[2] * scale_x, tile.box[3] * scale_y
    x = corner[0] + size[0] / 2 + tileset.tileoffset.x * scale_x
    y = corner[1] + size[1] / 2 + tileset.tileoffset.y * scale_y
    flip_x, flip_y, flip_diagonal = (bool(cell & flag) for flag in _FLIPS)
    if flip_diagonal:  # width and height swap, and the bottom left corner stays in place
        shift = (size[1] - size[0]) / 2
        x, y, width, height = x + shift, y + shift, height, width
    left, top = x - width / 2, y - height / 2
    return Stamp(tile, left, top, width, height, flip_x, flip_y, flip_diagonal)
