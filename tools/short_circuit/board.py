"""The circuit board: its tileset, and the loop that is laid out with it."""

import random
from collections.abc import Iterator
from typing import Any

from PIL import Image

from tools.short_circuit.pixels import (
    BLUE,
    GOLD,
    INK,
    LIME,
    NAVY,
    ORANGE,
    RED,
    SLATE,
    STEEL,
    WHITE,
    Pixels,
    blend,
    sheet,
)

TILE, COLUMNS = 40, 8
GREEN, TRACE, SILK = "#126049", "#218a62", "#8fc9b0"
LANE = [(2, 1), (14, 1), (14, 8), (10, 8), (10, 5), (6, 5), (6, 8), (2, 8)]
SLOTS = [(4, 3, 9, 2, ""), (4, 5, 1, 2, ""), (12, 5, 1, 2, ""), (7, 6, 3, 1, "power_rail")]
"""Each has its column, row, width, height and buff."""
TRACES = [
    "aa.bbbbbb..cccc.d.",
    ".a..............d.",
    ".a.eeeeee.ffff..dd",
    "gg.e.........f.h..",
    "...e.........f.h..",
    "...e.i.......f.h..",
    "jj.e.i.....k.f.hhh",
    ".j.eei.l.m.kff....",
    ".j.....l.m......nn",
    ".j.....l.m......n.",
]
"""Neighbours with the same letter are joined."""
PROPS = {
    "chip": [(0, 4), (16, 4)],
    "cans": [(17, 0), (0, 8), (8, 7), (15, 8)],
    "beads": [(2, 0), (10, 0), (0, 1), (15, 2), (8, 8), (17, 7), (17, 3)],
    "lamp": [(9, 0), (9, 2), (15, 7), (0, 7), (17, 1)],
    "screw": [(0, 9), (17, 9)],
    "fingers": [(x, 9) for x in (*range(2, 7), *range(10, 15))],
}
_SIDES = (0, -1), (1, 0), (0, 1), (-1, 0)

Cell = tuple[int, int]


def _ground(seed: int) -> Pixels:
    pixels, dice = Pixels(TILE, TILE, GREEN), random.Random(seed)
    for x in range(4, TILE, 10):
        for y in range(4, TILE, 10):
            pixels.fill((x, y, x, y), blend(GREEN, INK, 0.25))
    for _ in range(2 * seed):
        x, y = dice.randrange(TILE - 3), dice.randrange(TILE)
        pixels.fill((x, y, x + 2, y), blend(GREEN, TRACE, 0.3))
    return pixels


def _stroke(pixels: Pixels, sides: int, bevel: int, colour: str, width: int) -> None:
    """From side to side of the tile. `sides` has a bit for each, and a corner is cut off."""
    ways = [side for bit, side in enumerate(_SIDES) if sides >> bit & 1]
    for y in range(TILE):
        for x in range(TILE):
            across, down = x - 19.5, y - 19.5
            if _distance(ways, across, down, bevel) < width / 2:
                pixels.image.paste(colour, (x, y, x + 1, y + 1))


def _distance(ways: list[Cell], across: float, down: float, bevel: int) -> float:
    along = [across * dx + down * dy for dx, dy in ways]
    if len(ways) == 2 and ways[0][0] != -ways[1][0]:
        return abs(min(*along, (sum(along) - bevel) / 1.4))
    beside = [abs(across * dy + down * dx) for dx, dy in ways]
    return min((side for side, far in zip(beside, along, strict=True) if far > 0), default=TILE)


def _trace(sides: int) -> Pixels:
    pixels = Pixels(TILE, TILE)
    for colour, width in (TRACE, 14), (GREEN, 10), (TRACE, 2):
        _stroke(pixels, sides, 9, colour, width)
    if sides.bit_count() == 1:
        pixels.disc((11, 11, 28, 28), TRACE).disc((15, 15, 24, 24), GOLD).disc(
            (18, 18, 21, 21), INK
        )
    return pixels


def _bus(sides: int) -> Pixels:
    pixels = Pixels(TILE, TILE)
    bands = (
        (INK, 38),
        (GOLD, 36),
        (INK, 32),
        (NAVY, 30),
        ("#35406b", 16),
        (NAVY, 14),
        ("#35406b", 2),
    )
    for colour, width in bands:
        _stroke(pixels, sides, 6, colour, width)
    return pixels


def _socket(colour: str) -> Pixels:
    pixels = Pixels(TILE, TILE).fill((2, 2, 37, 37), colour).fill((3, 3, 36, 36), "#0d4a3b")
    pixels.fill((10, 2, 29, 37), "#0d4a3b").fill((2, 10, 37, 29), "#0d4a3b")
    for x in 11, 23:
        pixels.disc((x, 25, x + 5, 30), colour).fill((x + 2, 27, x + 3, 28), INK)
    return pixels


def _props() -> dict[str, Pixels]:
    chip, cans, beads, fingers = Pixels(2 * TILE, 2 * TILE), *(Pixels(TILE, TILE) for _ in range(3))
    for along in range(16, 64, 6):
        chip.block((along, 5, along + 1, 74), STEEL).block((5, along, 74, along + 1), STEEL)
    chip.block((11, 11, 68, 68), "#2c3142", 3).disc((17, 17, 22, 22), INK)
    for y, length in (33, 34), (40, 22), (47, 28):
        for x in range(23, 23 + length, 6):
            chip.fill((x, y, x + 3, y + 2), SLATE)
    for x, y in (3, 3), (19, 19):
        cans.ball((x, y, x + 17, y + 17), blend(BLUE, INK, 0.4)).ball(
            (x + 4, y + 4, x + 13, y + 13), STEEL
        )
        cans.line([(x + 6, y + 6), (x + 11, y + 11)], SLATE).line(
            [(x + 11, y + 6), (x + 6, y + 11)], SLATE
        )
    for x, colour in (7, "#2c3142"), (17, "#a8794a"), (27, "#2c3142"):
        beads.block((x, 11, x + 5, 28), STEEL).fill((x, 15, x + 5, 24), colour)
    for x in range(2, TILE, 10):
        fingers.block((x, 16, x + 5, 44), blend(GOLD, GREEN, 0.15), 2).fill(
            (x + 2, 0, x + 3, 14), TRACE
        )
    screw = Pixels(TILE, TILE).disc((4, 4, 35, 35), GOLD).ball((9, 9, 30, 30), STEEL)
    screw.fill((14, 19, 25, 20), INK).fill((19, 14, 20, 25), INK)
    tiles = {"cans": cans, "beads": beads, "fingers": fingers, "screw": screw}
    for name, colour in ("lamp", LIME), ("dark lamp", blend(LIME, INK, 0.6)):
        tiles[name] = (
            Pixels(TILE, TILE).block((10, 16, 29, 23), STEEL).block((15, 15, 24, 24), colour, 2)
        )
    tiles["lamp"].spark(19, 19, 2, WHITE)
    for x, y in (0, 0), (1, 0), (0, 1), (1, 1):
        tiles[f"chip {x} {y}"] = quarter = Pixels(TILE, TILE)
        quarter.image.paste(chip.image, (-x * TILE, -y * TILE))
    return tiles


def tiles() -> dict[str, Image.Image]:
    drawn = {
        **{f"ground {seed}": _ground(seed) for seed in range(4)},
        "socket": _socket(SILK),
        "power_rail": _socket(blend(ORANGE, RED, 0.1)),
        **{f"bus {sides}": _bus(sides) for sides in range(16) if sides.bit_count() == 2},
        **{f"trace {sides}": _trace(sides) for sides in range(1, 16)},
        **_props(),
    }
    return {name: pixels.image for name, pixels in drawn.items()}


def _joined(kind: str, cells: set[Cell]) -> Iterator[tuple[Cell, str]]:
    for x, y in cells:
        sides = sum(1 << bit for bit, (dx, dy) in enumerate(_SIDES) if (x + dx, y + dy) in cells)
        yield (x, y), f"{kind} {sides}"


def layers() -> dict[str, dict[Cell, str]]:
    """The name of the tile in each cell."""
    letters = {(x, y): each for y, line in enumerate(TRACES) for x, each in enumerate(line)}
    nets = [
        {cell for cell in letters if letters[cell] == net} for net in set(letters.values()) - {"."}
    ]
    road = {
        (x, y)
        for (x1, y1), (x2, y2) in zip(LANE, [*LANE[1:], LANE[0]], strict=True)
        for x in range(min(x1, x2), max(x1, x2) + 1)
        for y in range(min(y1, y2), max(y1, y2) + 1)
    }
    props = {cell: name for name, cells in PROPS.items() for cell in cells}
    props |= {
        (x + i, y + j): f"chip {i} {j}" for x, y in PROPS["chip"] for i in (0, 1) for j in (0, 1)
    }
    dice = random.Random(1)
    return {
        "ground": {cell: f"ground {dice.randrange(4)}" for cell in letters},
        "traces": dict(pair for net in nets for pair in _joined("trace", net)),
        "road": dict(_joined("bus", road)),
        "pads": {
            (x + i, y + j): buff or "socket"
            for x, y, width, height, buff in SLOTS
            for i in range(width)
            for j in range(height)
        },
        "props": props,
    }


def tileset(drawn: dict[str, Image.Image]) -> tuple[Image.Image, dict[str, Any]]:
    picture, names = sheet(list(drawn.values()), COLUMNS), list(drawn)
    blink = [{"tileid": names.index(name), "duration": 700} for name in ("lamp", "dark lamp")]
    return picture, {
        "type": "tileset",
        "version": "1.8",
        "name": "board",
        "image": "board.png",
        "imagewidth": picture.width,
        "imageheight": picture.height,
        "tilewidth": TILE,
        "tileheight": TILE,
        "margin": 0,
        "spacing": 0,
        "columns": COLUMNS,
        "tilecount": COLUMNS * picture.height // TILE,
        "tiles": [{"id": names.index("lamp"), "animation": blink}],
    }


def _objects() -> Iterator[dict[str, Any]]:
    left, top = LANE[0]
    polygon = [{"x": (x - left) * TILE, "y": (y - top) * TILE} for x, y in LANE]
    yield {"type": "lane", "x": (left + 0.5) * TILE, "y": (top + 0.5) * TILE, "polygon": polygon}
    for x, y, width, height, buff in SLOTS:
        place = {"x": x * TILE, "y": y * TILE, "width": width * TILE, "height": height * TILE}
        properties = [{"name": "buff", "type": "string", "value": buff}] if buff else []
        yield {"type": "slots", **place, "properties": properties}


def tiled_map(names: list[str]) -> dict[str, Any]:
    width, height = len(TRACES[0]), len(TRACES)
    cells = [(x, y) for y in range(height) for x in range(width)]
    size, usual = (
        {"width": width, "height": height},
        {"x": 0, "y": 0, "opacity": 1, "visible": True},
    )
    all_layers: list[dict[str, Any]] = [
        {
            "type": "tilelayer",
            "name": name,
            **size,
            "data": [names.index(placed[c]) + 1 if c in placed else 0 for c in cells],
        }
        for name, placed in layers().items()
    ]
    objects = [
        {"id": number, "name": "", "visible": True, **each}
        for number, each in enumerate(_objects(), 1)
    ]
    all_layers.append({"type": "objectgroup", "name": "play", "objects": objects})
    return {
        "type": "map",
        "version": "1.8",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        **size,
        "tilewidth": TILE,
        "tileheight": TILE,
        "nextlayerid": len(all_layers) + 1,
        "nextobjectid": len(objects) + 1,
        "tilesets": [{"firstgid": 1, "source": "../tilesets/board.tsj"}],
        "layers": [{"id": number, **usual, **each} for number, each in enumerate(all_layers, 1)],
    }
