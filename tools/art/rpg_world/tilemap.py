"""Turns a layout into a Tiled map."""

import json
import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Any

from tools.art.rpg_world import houses
from tools.art.rpg_world.areas import Area
from tools.art.rpg_world.blobs import EAST, NORTH, SIDES, SOUTH, WEST, blob
from tools.art.rpg_world.layout import (
    BRIDGE,
    DETAIL,
    GROUND,
    PATH,
    PROP,
    WALKABLE,
    WALL,
    WATER,
    Cell,
    Layout,
)
from tools.art.rpg_world.story import StorySheet
from tools.art.rpg_world.tileset import TILE, Sheet

Json = dict[str, Any]
Pieces = dict[Cell, tuple[str, int]]
LITTER_SHARE = 0.45
PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


def build_map(layout: Layout, area: Area, flat: Sheet, standing: Sheet) -> Json:
    def tile_layer(name: str, pieces: Pieces, sheet: Sheet = flat) -> Json:
        # Seeded by cell, so that an edit to the layout changes only the cells near it.
        data = [
            sheet.pick(*pieces[cell], Random(f"{name}{cell}")) if cell in pieces else 0
            for cell in layout.cells()
        ]
        size = {"width": layout.width, "height": layout.height}
        return {"name": name, "type": "tilelayer", **size, "data": data}

    def region(kind: str, symbol: str, joins: str = "") -> Pieces:
        cells = layout.cells(symbol)
        return {cell: (kind, blob(layout.neighbours(*cell, symbol + joins))) for cell in cells}

    buildings, signs = _buildings(layout)
    story = StorySheet(standing.first_gid + standing.rows * standing.columns)
    entries = [*layout.objects, *_paw_prints(layout)]
    placed = [_object(number, entry, story) for number, entry in enumerate(entries, 1)]
    objects, prints = placed[: len(layout.objects)], placed[len(layout.objects) :]
    trail = {"name": "prints", "type": "objectgroup", "draworder": "index", "objects": prints}
    used = [flat, standing, *[story] * any("tile" in entry for entry in entries)]
    layers = [
        tile_layer("ground", dict.fromkeys(layout.cells(), ("ground", 0))),
        tile_layer("patches", {} if area.palette.paved else _patches(layout)),
        tile_layer("details", _details(layout, area)),
        tile_layer("paths", region("path", PATH, BRIDGE) | _bridges(layout)),
        *[trail] * bool(prints),
        tile_layer("water", region("water", WATER, BRIDGE)),
        tile_layer("walls", region("wall", WALL)),
        tile_layer("buildings", buildings),
        tile_layer("signs", signs),
        tile_layer("props", _props(layout, area), standing),
        {"name": "objects", "type": "objectgroup", "draworder": "topdown", "objects": objects},
    ]
    return {
        "type": "map",
        "version": "1.8",
        "tiledversion": "1.8.2",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        "width": layout.width,
        "height": layout.height,
        "tilewidth": TILE,
        "tileheight": TILE,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": len(placed) + 1,
        "tilesets": [
            {"firstgid": sheet.first_gid, "source": f"../../tilesets/rpg/{sheet.name}.tsj"}
            for sheet in used
        ],
        "layers": [
            {"id": number, "x": 0, "y": 0, "opacity": 1, "visible": True} | layer
            for number, layer in enumerate(layers, 1)
        ],
    }


def to_json(value: object, indent: str = "", row: int = 0) -> str:
    """One map row, object or tile to a line, so that the file can be read and diffed."""
    inner = indent + "  "
    if isinstance(value, dict) and (not indent or value.keys() & {"data", "objects", "wangtiles"}):
        width = value.get("width", 0)
        lines = [f'"{key}": {to_json(item, inner, width)}' for key, item in value.items()]
        brackets = "{}"
    elif isinstance(value, list) and value:
        brackets = "[]"
        if isinstance(value[0], int):
            gids = [f"{gid:>3}" for gid in value]
            lines = [",".join(gids[start : start + row]) for start in range(0, len(gids), row)]
        else:
            lines = [to_json(item, inner) for item in value]
    else:
        return json.dumps(value)
    body = ",\n".join(inner + line for line in lines)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}"


def _patches(layout: Layout) -> Pieces:
    def darker_at(x: int, y: int) -> bool:
        return math.sin(x * 0.9 + 2 * math.sin(y * 0.7)) + math.sin(y * 1.1 + x * 0.35) > 0.45

    corners = ((0, 0), (1, 0), (1, 1), (0, 1))
    bits = {
        (x, y): sum(darker_at(x + dx, y + dy) << bit for bit, (dx, dy) in enumerate(corners))
        for x, y in layout.cells()
    }
    return {cell: ("patch", piece) for cell, piece in bits.items() if piece}


def _details(layout: Layout, area: Area) -> Pieces:
    pieces: Pieces = {}
    for cell in layout.cells(GROUND) if area.litter else ():
        if Random(f"litter{cell}").random() < LITTER_SHARE:
            pieces[cell] = ("litter", 0)
    for cell in layout.cells(DETAIL):
        in_a_block = blob(layout.neighbours(*cell, DETAIL)) & ~SIDES
        pieces[cell] = ("crop" if in_a_block and area.farmed else "detail", 0)
    return pieces


def _bridges(layout: Layout) -> Pieces:
    def lands(x: int, y: int, dx: int, dy: int) -> bool:
        for _ in range(max(layout.width, layout.height)):
            if layout.at(x, y) == BRIDGE:
                x, y = x + dx, y + dy
        return layout.at(x, y) in WALKABLE

    pieces = {}
    for x, y in layout.cells(BRIDGE):
        upright = lands(x, y, 0, 1) + lands(x, y, 0, -1) > lands(x, y, 1, 0) + lands(x, y, -1, 0)
        open_sides = layout.neighbours(x, y, WALKABLE)
        sides = (EAST, WEST) if upright else (NORTH, SOUTH)
        rails = sum((not open_sides & side) << bit for bit, side in enumerate(sides))
        pieces[x, y] = ("bridge", 4 * upright + rails)
    return pieces


def _props(layout: Layout, area: Area) -> Pieces:
    pieces = {}
    for x, y in layout.cells(PROP):
        # Measured from the middle, so that a symmetrical layout gets symmetrical props.
        rng = Random(f"prop{abs(2 * x + 1 - layout.width)},{y}")
        in_a_square = layout.neighbours(x, y, PATH) & SIDES == SIDES
        pieces[x, y] = ("prop", 0 if in_a_square else rng.randrange(1, len(area.props)))
    for cell in layout.cells(WALL):
        rng = Random(f"growth{cell}")
        on_top = layout.neighbours(*cell, WALL) & SIDES == SIDES
        if area.growth_share == 1 or (on_top and rng.random() < area.growth_share):
            pieces[cell] = ("growth", rng.randrange(len(area.growth)))
    taken = {tuple(entry["at"]) for entry in layout.objects if "tile" in entry}
    return {cell: piece for cell, piece in pieces.items() if cell not in taken}


def _paw_prints(layout: Layout) -> Iterator[Json]:
    for (x, y), (end_x, end_y) in pairwise(layout.prints):
        dx, dy = (end_x > x) - (end_x < x), (end_y > y) - (end_y < y)
        for step in range(abs(end_x - x) + abs(end_y - y)):
            turn = round(math.degrees(math.atan2(dy, dx))) % 360
            yield {"tile": "paw_prints", "at": (x + step * dx, y + step * dy), "turn": turn}


def _buildings(layout: Layout) -> tuple[Pieces, Pieces]:
    """The houses, and the signs that hang on them."""
    trades = {tuple(o["at"]): o["type"] for o in layout.objects if o.get("type") in ("inn", "shop")}
    pieces, signs = {}, {}
    for columns, rows in layout.houses():
        served = [x for x in columns if (x, rows.stop) in trades]
        middle = columns[len(columns) // 2]
        door = min(max(served[0] if served else middle, columns[1]), columns[-2])
        column_pieces = {columns[0]: houses.LEFT, door: houses.DOOR, columns[-1]: houses.RIGHT}
        row_pieces = {rows[0]: houses.RIDGE, rows[-2]: houses.EAVE, rows[-1]: houses.FRONT}
        if len(rows) == 2:
            row_pieces[rows[0]] = houses.LOW_ROOF
        for y in rows:
            for x in columns:
                piece = 4 * row_pieces.get(y, houses.SLOPE) + column_pieces.get(x, houses.BAY)
                pieces[x, y] = ("house", houses.PIECES * bool(served) + piece)
        if served:
            signs[door, rows[-2]] = (trades[served[0], rows.stop], 0)
    return pieces, signs


def _object(number: int, entry: Json, story: StorySheet) -> Json:
    x, y = (index * TILE + TILE // 2 for index in entry["at"])
    point = {"id": number, "name": entry.get("name", ""), "type": entry.get("type", "")}
    point |= {"gid": story.gid(entry["tile"])} if "tile" in entry else {"point": True}
    side, turn = story.side * ("tile" in entry), entry.get("turn", 0)
    point |= {"x": x, "y": y, "width": side, "height": side, "rotation": turn, "visible": True}
    if size := entry.get("size"):
        del point["point"]
        point |= {"x": x - TILE // 2, "y": y - TILE // 2}
        point |= {"width": size[0] * TILE, "height": size[1] * TILE}
    properties = [
        {"name": name, "type": PROPERTY_TYPES[type(value)], "value": value}
        for name, value in entry.get("properties", {}).items()
    ]
    return point | ({"properties": properties} if properties else {})
