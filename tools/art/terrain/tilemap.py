"""Lays one map out as Tiled JSON."""

import json
import re
from collections.abc import Mapping
from itertools import count
from random import Random
from typing import Any

from tools.art.terrain.composition import Placement, Scenery
from tools.art.terrain.layout import COLUMNS, ROWS, TILE, WALL_COLUMN, Cell, Layout, Zone
from tools.art.terrain.props import Prop
from tools.art.terrain.sheet import Sheet

Json = dict[str, Any]
Pieces = dict[Cell, tuple[str, int]]
LITTER_SHARE = 0.6


def build_map(layout: Layout, scenery: Scenery, sheet: Sheet, props: Mapping[str, Prop]) -> Json:
    rng = Random(sheet.name)
    first_prop = sheet.size + 1
    field = [(x, y) for y in range(ROWS) for x in range(layout.columns)]

    def tiles(name: str, pieces: Pieces) -> Json:
        cells = [(x, y) for y in range(ROWS) for x in range(COLUMNS)]
        data = [sheet.pick(*pieces[cell], rng) if cell in pieces else 0 for cell in cells]
        return {"name": name, "type": "tilelayer", "width": COLUMNS, "height": ROWS, "data": data}

    def pictures(name: str, placements: list[Placement]) -> Json:
        objects = []
        for placed in placements:
            left, top, width, height = placed.bounds(props[placed.name])
            gid = first_prop + list(props).index(placed.name)
            objects.append(_object("", left, top + height, width, height) | {"gid": gid})
        return _object_layer(name, objects)

    def area(kind: str) -> Pieces:
        return {cell: (kind, corners) for cell in field if (corners := scenery.corners(kind, cell))}

    roads = layout.road_exits()
    taken = {*roads, *layout.slots(), *area("water")}
    taken |= {cell for cell, (_, corners) in area("cliff").items() if corners != 15}
    littered = [cell for cell in field if cell not in taken and rng.random() < LITTER_SHARE]
    bridges = {(x + i, y): ("bridge", i) for x, y in scenery.bridges for i in (0, 1)}
    pads = [cell for block in layout.blocks if block.buff not in props for cell in block.cells()]
    marks = [mark for mark in _marks(layout) if mark.name in props] + scenery.marks
    layers = [
        tiles("ground", {(x, y): ("ground", 0) for x in range(COLUMNS) for y in range(ROWS)}),
        tiles("patches", area("patch")),
        tiles("water", area("water")),
        tiles("cliffs", area("cliff")),
        tiles("litter", dict.fromkeys(littered, ("litter", 0))),
        pictures("decals", scenery.decals),
        tiles("road", {cell: ("road", exits) for cell, exits in roads.items()}),
        tiles("bridges", bridges),
        *([pictures("marks", marks)] if marks else []),
        tiles("pads", dict.fromkeys(pads, ("pad", 0))),
        pictures("props", scenery.props),
        *([tiles("wall", _wall(layout))] if layout.gate_rows() else []),
        _object_layer("play", _play_shapes(layout)),
    ]
    object_ids = count(1)
    for layer_id, layer in enumerate(layers, 1):
        layer.update(id=layer_id, x=0, y=0, opacity=1, visible=True)
        for shape in layer.get("objects", []):
            shape["id"] = next(object_ids)
    return {
        "type": "map",
        "version": "1.8",
        "tiledversion": "1.8.2",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        "width": COLUMNS,
        "height": ROWS,
        "tilewidth": TILE,
        "tileheight": TILE,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": next(object_ids),
        "tilesets": [
            {"firstgid": 1, "source": f"../../tilesets/{sheet.name}.tsj"},
            {"firstgid": first_prop, "source": f"../../tilesets/{sheet.name}-props.tsj"},
        ],
        "layers": layers,
    }


def to_json(document: Json) -> str:
    """One map row or one object to a line, so that the file can be read and diffed."""

    def tile_rows(match: re.Match[str]) -> str:
        gids = [f"{gid:>3}" for gid in re.findall(r"\d+", match[1])]
        rows = [",".join(gids[start : start + COLUMNS]) for start in range(0, len(gids), COLUMNS)]
        return '"data": [\n' + ",\n".join(" " * 8 + row for row in rows) + "\n      ]"

    text = re.sub(r'"data": \[([^]]*)]', tile_rows, json.dumps(document, indent=2))
    nested = re.compile(r"^( {8})(\{.*?^ {8}\})", re.DOTALL | re.MULTILINE)
    return nested.sub(lambda match: match[1] + json.dumps(json.loads(match[2])), text) + "\n"


def _marks(layout: Layout) -> list[Placement]:
    """The pictures of zones and of slots with a buff, so that each lies just where it acts."""
    marks = [Placement(zone.buff, *zone.corners[0]) for zone in layout.zones]
    for block in layout.blocks:
        marks += [Placement(block.buff, x + 0.5, y + 0.5) for x, y in block.cells() if block.buff]
    return marks


def _wall(layout: Layout) -> Pieces:
    rows = dict.fromkeys(range(ROWS), ("wall", 0))
    gates = layout.gate_rows()
    for row in rows:
        if min(abs(row - gate) for gate in gates) in (2, 5):
            rows[row] = ("banner", 0)
    for gate in gates:
        rows |= {gate - 1 + part: ("gate", 2 * part) for part in range(3)}
    return {
        (WALL_COLUMN + side, row): (kind, piece + side)
        for row, (kind, piece) in rows.items()
        for side in (0, 1)
    }


def _play_shapes(layout: Layout) -> list[Json]:
    face, bottom = WALL_COLUMN * TILE, ROWS * TILE
    shapes = []
    for lane in layout.lanes:
        centres = [(x * TILE + TILE // 2, y * TILE + TILE // 2) for x, y in lane.route()]
        points = [(min(max(x, 0), face), min(y, bottom)) for x, y in centres]
        outline = ("polygon", points[:-1]) if lane.is_loop else ("polyline", points)
        shapes.append(_outline("lane", *outline) | _property("weight", "float", lane.weight))
    for block in layout.blocks:
        slots = _object("slots", *(size * TILE for size in block[:4]))
        shapes.append(slots | _property("buff", "string", block.buff))
    shapes += [_zone(zone) | _property("buff", "string", zone.buff) for zone in layout.zones]
    if layout.gate_rows():
        shapes.append(_object("wall", face, 0, COLUMNS * TILE - face, bottom))
    return shapes


def _zone(zone: Zone) -> Json:
    points = [(round(x * TILE), round(y * TILE)) for x, y in zone.corners]
    if len(points) > 2:
        return _outline("zone", "polygon", points)
    (left, top), (right, bottom) = points
    return _object("zone", left, top, right - left, bottom - top) | {"ellipse": True}


def _outline(kind: str, shape: str, points: list[tuple[int, int]]) -> Json:
    left, top = points[0]
    offsets = [{"x": x - left, "y": y - top} for x, y in points]
    return _object(kind, left, top, 0, 0) | {shape: offsets}


def _property(name: str, kind: str, value: object) -> Json:
    return {"properties": [{"name": name, "type": kind, "value": value}]} if value else {}


def _object(kind: str, x: int, y: int, width: int, height: int) -> Json:
    place = {"x": x, "y": y, "width": width, "height": height}
    return {"id": 0, "name": "", "type": kind, **place, "rotation": 0, "visible": True}


def _object_layer(name: str, objects: list[Json]) -> Json:
    return {"name": name, "type": "objectgroup", "draworder": "index", "objects": objects}
