"""The fortress wall, two tiles wide. It leans to the right so that its outer face shows."""

from random import Random

from tools.art.render import INK
from tools.art.terrain.layout import TILE
from tools.art.terrain.palette import Palette
from tools.art.terrain.roofs import LAMPLIGHT, RED, SNOW, hall, tiled_roof
from tools.art.terrain.svg import (
    OUTLINE,
    at,
    box,
    cel,
    clip,
    darker,
    fill,
    glow,
    inked,
    lighter,
    line,
    mix,
    oval,
    stick,
)

FACE = 84  # how wide the outer face looks


def rampart(palette: Palette, rows: int = 1) -> str:
    """The same course on every row, with one extra at each end to cover the joins."""
    rows_drawn = [row * TILE for row in range(-1, rows + 2)]
    backing = fill(box(0, -8, 2 * TILE + 4, rows * TILE + 16), darker(palette.stone, 0.48))
    parts = (_walkway(palette), _on_face(_masonry(palette)), _battlements(palette))
    body = "".join(at(0, y, part) for part in parts for y in rows_drawn)
    return backing + body + line(f"M1 -8v{rows * TILE + 16}", OUTLINE, 6)


def bannered_rampart(palette: Palette) -> str:
    cloth = "M0-92Q24-100 58-88L48-80L60-70L48-63L56-52Q26-60 0-50Z"
    emblem = fill(oval(24, -74, 10), "#fff1cf") + fill(oval(24, -74, 5), palette.banner)
    flag = fill(oval(10, 1, 20, 7), INK, 0.2) + cel(cloth, palette.banner, 5, emblem)
    flag += cel(box(-11, -10, 22, 13, 4), palette.stone, 3) + stick("M0-8V-96", "#8f6040", 5)
    return rampart(palette) + at(176, 114, flag + inked(oval(0, -101, 5), "#f2c14e"))


def gatehouse(palette: Palette) -> str:
    """Three rows tall; the road meets the middle one."""
    stone = lighter(palette.stone, 0.2)
    body = rampart(palette, 3) + at(0, 196, _on_face(_gate(stone)))
    body += fill(box(84, 250, 172, 42), INK, 0.22)
    joints = "M80 244h180M120 222v22m44-22v22m44-22v22M100 244v24m44-24v24m44-24v24m44-24v24"
    body += cel(box(86, 120, 165, 148, 4), palette.stone, 5, line(joints, darker(stone, 0.4), 2.5))
    body += inked(box(86, 120, 165, 102, 4), stone, 2.5)
    tower = hall(122, 58, 3, LAMPLIGHT) + at(0, -54, tiled_roof(180, 56, palette.roof))
    tower += at(0, -88, hall(88, 40, 3, LAMPLIGHT))
    tower += at(0, -124, tiled_roof(156, 62, palette.roof, palette.snowy))
    return body + at(162, 212, tower)


def _on_face(body: str) -> str:
    """On the face, x is height above the ground and y runs along the wall."""
    return f'<g transform="matrix(1 -0.26 0 1 0 0)">{body}</g>'


def _masonry(palette: Palette) -> str:
    rng = Random(4)
    body = ""
    for course, (x, height, count) in enumerate(
        ((3, 26, 2), (29, 20, 3), (49, 18, 3), (67, 17, 4))
    ):
        length = TILE / count
        for index in range(count):
            colour = darker(palette.stone, 0.26 - course * 0.05 + rng.uniform(-0.05, 0.05))
            block = box(x + 1, (index + course * 0.45) * length - 64, height - 2.5, length - 3, 5)
            body += fill(block, lighter(colour, 0.2)) + clip(block, at(-2, 3, fill(block, colour)))
    creeper = SNOW if palette.snowy else palette.tuft
    return body + fill(oval(0, 30, 12, 16) + oval(0, 50, 8, 12) + oval(0, 98, 8, 13), creeper)


def _walkway(palette: Palette) -> str:
    floor = mix(palette.stone, palette.ground, 0.6 if palette.snowy else 0.1)
    rng = Random(2)
    body = fill(box(FACE, -1, 176, TILE + 2), darker(floor, 0.13))
    for row in range(4):
        for x in range(90 + row % 2 * 22, 230, 44):
            body += fill(box(x, row * 32 + 1, 41, 29, 4), darker(floor, rng.uniform(0, 0.07)))
    return body + fill(box(FACE, 0, 56, TILE), INK, 0.18)


def _battlements(palette: Palette) -> str:
    cap = SNOW if palette.snowy else lighter(palette.roof, 0.15)
    body = fill(box(FACE - 2, -1, 36, TILE + 2), OUTLINE)
    body += fill(box(FACE + 1, -2, 30, TILE + 4), darker(palette.stone, 0.2))
    for y in (12, 76):
        merlon = f"M{FACE} {y + 6}l18-7h24v46h-24l-18 7Z"
        body += inked(merlon, lighter(palette.stone, 0.25), 2.5)
        body += fill(f"M{FACE} {y + 52}l18-16h24v9h-24Z", darker(palette.stone, 0.2))
        body += fill(f"M{FACE + 4} {y + 20}l8-3v13l-8 3Z", OUTLINE)
        ribs = line("".join(f"M90 {y + d}h50" for d in (3, 13, 23)), darker(cap, 0.25), 2.5)
        body += cel(box(FACE + 18, y - 7, 27, 41, 4), cap, 4, ribs, 2.5)
    body += fill(box(229, -1, 30, TILE + 2), OUTLINE) + fill(box(232, -2, 28, TILE + 4), cap)
    ribs = "".join(f"M233 {y}h26" for y in range(8, TILE, 16))
    return body + line(ribs, darker(cap, 0.25), 3)


def _gate(stone: str) -> str:
    arch = "M2-50H30A42 48 0 0 1 30 46H2Z"
    surround = "M2-72H30A56 70 0 0 1 30 68H2Z"
    joints = "".join(
        at(30, -2, line("M0 0H80", darker(stone, 0.45), 2.5), turn=turn)
        for turn in range(-90, 91, 26)
    )
    planks = line("".join(f"M0 {y}h80" for y in (-34, -18, 14, 30)), darker(RED, 0.3), 2)
    bands = line("M14-50V50M48-50V50", "#54485c", 7)
    studs = "".join(oval(x, y, 2.4) for x in (14, 48) for y in range(-42, 44, 16))
    rings = line(oval(31, -11, 5) + oval(31, 7, 5), "#f2c14e", 3)
    doors = planks + bands + fill(studs, "#f2c14e") + line("M0-2H80") + rings
    doors += line("M2-50H30A42 48 0 0 1 30 46", INK, 12, 0.35)
    body = inked(surround, stone) + clip(surround, joints) + inked(arch, RED) + clip(arch, doors)
    for y in (-92, 88):
        body += glow(46, y, 42, LAMPLIGHT, 0.6) + cel(oval(46, y, 10, 12), "#ffb84f", 3)
        body += inked(box(40, y - 16, 12, 4) + box(40, y + 12, 12, 4), RED, 2)
    return body
