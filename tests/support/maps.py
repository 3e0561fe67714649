"""Small Tiled maps, written to real files."""

import json

from PIL import Image


def lane(*points, **fields):
    return {"type": "lane", "polyline": [{"x": x, "y": y} for x, y in points], **fields}


def rectangle(kind, x, y, width, height):
    return {"type": kind, "x": x, "y": y, "width": width, "height": height}


# 10 x 5 tiles of 32 px: one straight lane along row 2, four slots above it, the wall on the right.
LANE = lane((0, 80), (288, 80))
SLOTS = rectangle("slots", 160, 32, 128, 32)
WALL = rectangle("wall", 288, 0, 32, 160)


def write_map(path, objects=(LANE, SLOTS, WALL), layers=(), **fields):
    numbered = [{"id": number, **item} for number, item in enumerate(objects, 1)]
    play = {"type": "objectgroup", "name": "play", "objects": numbered}
    size = {"width": 10, "height": 5, "tilewidth": 32, "tileheight": 32}
    path.write_text(json.dumps({**size, "layers": [*layers, play], **fields}), encoding="utf-8")
    return path


RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def write_json(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document, indent=1), encoding="utf-8")
    return path


def tileset(folder, **fields):
    """Three tiles of 32 px: red on the left and blue on the right; green; blue."""
    sheet = Image.new("RGBA", (96, 32), BLUE)
    sheet.paste(RED, (0, 0, 16, 32))
    sheet.paste(GREEN, (32, 0, 64, 32))
    sheet.save(folder / "sheet.png")
    size = {"tilewidth": 32, "tileheight": 32}
    return {"firstgid": 1, "name": "three", "image": "sheet.png", **size, **fields}


def tile_layer(data, **fields):
    return {"type": "tilelayer", "name": "ground", "data": data, **fields}


def prop(name, kind, value, **fields):
    return {"name": name, "type": kind, "value": value, **fields}


def polygon(kind, *points, **fields):
    return {"type": kind, "polygon": [{"x": x, "y": y} for x, y in points], **fields}


def having(shape, **properties):
    kinds = {str: "string", int: "int", float: "float"}
    return shape | {"properties": [prop(n, kinds[type(v)], v) for n, v in properties.items()]}


# 12 tiles round, starting at (2.5, 2.5) and going right, along the slots.
LOOP = polygon("lane", (80, 80), (240, 80), (240, 112), (80, 112))
# Lane 1 is 2 tiles long. Lanes 2 and 3 are 4 and 8 tiles long, and join in lane 4, which is 3.
FORK = (
    lane((0, 80), (64, 80)),
    having(lane((64, 80), (192, 80)), weight=3),
    lane((64, 80), (64, 144), (192, 144), (192, 80)),
    lane((192, 80), (288, 80)),
)
