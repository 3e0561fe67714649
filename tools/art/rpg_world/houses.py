"""Buildings of any size, cut from one drawing that is four tiles wide."""

from dataclasses import dataclass
from typing import Literal

from tools.art.render import INK
from tools.art.terrain.layout import TILE
from tools.art.terrain.roofs import JADE, LAMPLIGHT, RED, SNOW
from tools.art.terrain.svg import (
    at,
    box,
    cel,
    clip,
    darker,
    fill,
    inked,
    lighter,
    line,
    oval,
    stick,
)

LEFT, BAY, DOOR, RIGHT = range(4)
RIDGE, SLOPE, EAVE, FRONT, LOW_ROOF = range(5)
WIDTH = 4 * TILE
PIECES = 20


@dataclass(frozen=True)
class House:
    roof: str
    wall: str
    timber: str
    cover: Literal["tiles", "thatch", "snow"]
    light: str = LAMPLIGHT


def pieces(house: House) -> list[str]:
    """Row by row: ridge, slope, eave, front, and a roof that is only one tile deep."""
    tall, low = _roof(house, 3 * TILE), _roof(house, TILE)
    rows = [tall, at(0, -TILE, tall), at(0, -2 * TILE, tall), _front(house), low]
    return [at(-column * TILE, 0, row) for row in rows for column in range(4)]


def _roof(house: House, depth: int) -> str:
    """Its ends curve only within the corner tiles, so that the others can be repeated."""
    under = inked(box(26, depth - 40, WIDTH - 52, 60), darker(house.timber, 0.4))
    if house.cover != "tiles":
        shape = f"M6 {depth - 34}V100Q6 8 100 8H412Q506 8 506 100V{depth - 34}q0 18-26 18"
        shape += "q-16 18-32 0" * 14 + "q-26 0-26-18Z"
        ropes = "".join(f"M{x} 0v{depth}" for x in range(64, WIDTH, 64))
        ropes += "".join(f"M0 {y}" + "q32 12 64 0" * 8 for y in range(56, depth - 30, 64))
        marks = fill(box(0, 0, WIDTH, 34), lighter(house.roof))
        if house.cover == "thatch":
            marks += line(ropes, darker(house.roof, 0.22), 4)
        else:
            icicles = "".join(f"M{x} {depth - 18}h14l-7 16Z" for x in range(25, 490, 32))
            under += inked(icicles, "#cfeaff", 1.5)
            marks += fill(box(0, depth - 40, WIDTH, 40), darker(SNOW, 0.12))
        return under + cel(shape, house.roof, 12, marks, 4)
    hem = f"M6 {depth - 48}Q40 {depth - 14} 124 {depth - 14}H388Q472 {depth - 14} 506 {depth - 48}"
    shape = f"{hem}Q478 {depth - 64} 478 {depth - 90}V22H34"
    shape += f"V{depth - 90}Q34 {depth - 64} 6 {depth - 48}Z"
    ribs = "".join(f"M{x} 0v{depth}" for x in range(16, WIDTH, 32))
    courses = "".join(f"M0 {y}H{WIDTH}" for y in range(16, depth, 32))
    marks = line(courses, darker(house.roof, 0.18), 3) + line(ribs, darker(house.roof, 0.4), 17)
    marks += at(-2, 0, line(ribs, lighter(house.roof, 0.14), 10))
    hips = f"M34 22V{depth - 90}Q34 {depth - 64} 9 {depth - 50}"
    hips += f"M478 22V{depth - 90}Q478 {depth - 64} 503 {depth - 50}"
    ends = "".join(oval(x, depth - 17, 7) for x in range(80, 440, 32))
    trim = lighter(house.roof, 0.5) if house.timber != RED else "#e9b949"
    return (
        under
        + at(0, 6, stick(hem, JADE, 8))
        + inked(shape, house.roof, 4)
        + clip(shape, marks)
        + inked(ends, trim, 2)
        + stick(hips, trim, 8)
        + stick("M22 11Q50 22 120 22H392Q462 22 490 11", trim, 14)
    )


def _front(house: House) -> str:
    def lattice(x: int, y: int, width: int, height: int) -> str:
        bars = "".join(f"M{x + d} {y}v{height}" for d in range(14, width, 14))
        bars += "".join(f"M{x} {y + d}h{width}" for d in range(16, height, 16))
        return inked(box(x, y, width, height), house.light, 3) + line(bars, house.timber, 2.6)

    body = fill(box(14, 100, 496, 28, 12), INK, 0.2) + inked(box(26, -9, 460, 110), house.wall)
    body += lattice(56, 30, 56, 44) + lattice(164, 30, 56, 44) + lattice(400, 30, 56, 44)
    body += lattice(278, 18, 84, 82) + line("M320 18v82", house.timber, 6)
    body += "".join(
        inked(box(x - 6, -9, 12, 110), house.timber, 2.5) for x in (32, 128, 256, 384, 480)
    )
    body += fill(box(26, 0, 460, 18), INK, 0.3) + inked(box(16, 98, 480, 22, 6), "#b5ada6")
    body += line("".join(f"M{x} 99v20" for x in range(48, 480, 32)), "#857d8a", 2.5)
    return body + cel(box(284, 104, 72, 20, 6), "#ddd6c6", 4)


def sign(emblem: str, colour: str) -> str:
    """A board to hang over a door, on the lowest tile of the roof."""
    return cel(
        box(14, 40, 100, 82, 12), colour, 5, line(box(22, 48, 84, 66, 8), lighter(colour), 3), 4
    ) + at(64, 81, emblem)


INN_SIGN = sign(
    inked("M-28-2H28Q26 26 0 26Q-26 26-28-2Z", "#fffaf0")
    + line("M-10-10q-7-8 0-16M10-10q-7-8 0-16", "#fffaf0", 5),
    RED,
)
SHOP_SIGN = sign(cel(oval(0, 0, 26), "#ffd23f", 4) + inked(box(-7, -7, 14, 14), JADE, 2.5), JADE)
