"""Small Tiled maps, written to real files."""

import json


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
