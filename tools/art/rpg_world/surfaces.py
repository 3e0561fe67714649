"""The flat tiles and the walls. They are drawn 128 units wide, like Defense's, and halved."""

from random import Random

from tools.art.render import INK
from tools.art.rpg_world.blobs import EAST, FULL, NORTH, SIDES, SOUTH, WEST, outline
from tools.art.terrain import ground
from tools.art.terrain.palette import Palette
from tools.art.terrain.svg import (
    OUTLINE,
    at,
    box,
    cel,
    clip,
    cloud,
    darker,
    fill,
    inked,
    lighter,
    line,
    mix,
    oval,
    stick,
)

GOLD = "#e9b949"


def _pebbles(colour: str, rng: Random, count: int, low: int = 30, high: int = 98) -> str:
    spots = (
        oval(rng.uniform(low, high), rng.uniform(low, high), rng.uniform(4, 9), rng.uniform(3, 5))
        for _ in range(count)
    )
    return fill("".join(spots), colour)


def meadow(palette: Palette, rng: Random) -> str:
    return ground.ground(palette)


def flagstones(palette: Palette, rng: Random) -> str:
    body = fill(box(-2, -2, 132, 132), darker(palette.ground, 0.14))
    for x in (2, 66):
        for y in (2, 66):
            body += fill(box(x, y, 60, 60, 6), mix(palette.ground, palette.patch, rng.random()))
    return body


def grit(palette: Palette, rng: Random) -> str:
    return _pebbles(palette.tuft, rng, 3, 14, 114) + _pebbles(rng.choice(palette.flecks), rng, 1)


def trail(palette: Palette, bits: int, rng: Random) -> str:
    shape = outline(bits, (14, 14, 14), 44, 2.2)
    marks = _pebbles(darker(palette.road, 0.09), rng, 2) + _pebbles(lighter(palette.road), rng, 2)
    return (
        line(shape, darker(palette.ground, 0.12), 8)
        + fill(shape, darker(palette.road, 0.15))
        + clip(shape, at(2, 6, fill(shape, palette.road)) + marks)
    )


def railway(palette: Palette, bits: int, rng: Random) -> str:
    """A trail with a cart track wherever it is one tile wide."""
    body = trail(palette, bits, rng)
    if bits & ~SIDES:
        return body
    sleeper, steel = "#7d5a42", "#c5c8d6"
    ways = (NORTH, EAST, SOUTH, WEST)
    bends = [turn for turn in range(4) if bits == ways[turn] | ways[(turn + 1) % 4]]
    if bends:
        ties = "".join(at(64, -64, line("M-30 0H-98", sleeper, 13), turn=-a) for a in (15, 45, 75))
        rails = stick("M-20-66A84 84 0 0 0 66 20M20-66A44 44 0 0 0 66-20", steel, 3)
        return body + at(64, 64, ties + rails, turn=bends[0] * 90)
    turns = [turn * 90 for turn, way in enumerate(ways) if bits & way]
    track = "M-20-70V4M20-70V4"
    for part in (
        line("M-34-48H34M-34-16H34", sleeper, 13),
        line(track, OUTLINE, 9),
        line(track, steel, 3),
    ):
        body += "".join(at(64, 64, part, turn=turn) for turn in turns)
    return body


def carpet(palette: Palette, bits: int, rng: Random) -> str:
    motif = fill("M64 48L80 64L64 80L48 64Z", darker(palette.road, 0.2)) + fill(
        oval(64, 64, 4), GOLD
    )
    edge = inked(outline(bits, (12, 12, 12), 6), palette.road, 2, darker(palette.road, 0.5))
    return edge + line(outline(bits, (23, 23, 23), 4), GOLD, 5) + motif


def _lava(palette: Palette, rng: Random) -> str:
    """Glowing cracks, so that a square pool is not taken for a carpet. They meet at tile edges."""
    x, y = rng.uniform(28, 56), rng.uniform(26, 56)
    u, v = rng.uniform(76, 104), rng.uniform(74, 104)
    cracks = f"M-8 50H0L{x} {y}L70 0v-22M{x} {y}L{u} {v}L128 50h8M{u} {v}L70 128v8"
    cracks += f"M0 50L{x - 8} {v}L70 128"
    return (
        line(cracks, "#e8552a", 24, 0.7)
        + line(cracks, "#ff8f2e", 11)
        + line(cracks, palette.shallows, 4)
    )


def water(palette: Palette, bits: int, rng: Random) -> str:
    shape = outline(bits, (7, 7, 7), 6, 0) if palette.paved else outline(bits, (8, 8, 8), 50, 2.4)
    x, y = rng.uniform(30, 60), rng.uniform(36, 82)
    marks = line(f"M{x} {y}q9 7 18 0q9 7 18 0", palette.shallows, 4, 0.75)
    if palette.paved:
        marks = _lava(palette, rng)
    rim = line(shape, mix(palette.water, palette.shallows, 0.35), 34) + line(
        shape, palette.shallows, 10
    )
    surface = at(0, 14, fill(shape, palette.water) + clip(shape, marks + rim))
    return inked(shape, palette.bank, 3, darker(palette.bank, 0.45)) + clip(shape, surface)


def thicket(palette: Palette, bits: int, rng: Random) -> str:
    """The gloom under a wood. The trees themselves are props."""
    shape = outline(bits, (12, 9, 7), 46, 3)
    return line(shape, palette.cliff, 14, 0.3) + fill(shape, palette.cliff)


def cliff(palette: Palette, bits: int, rng: Random) -> str:
    foot, top = outline(bits, (8, 7, 8), 34, 2.6), outline(bits, (8, 7, 66), 34, 2.6)
    ink = mix(palette.cliff, INK, 0.75)
    facets = fill(box(-9, 100, 146, 40), INK, 0.16)
    for x in (rng.uniform(2, 16), rng.uniform(44, 54), rng.uniform(84, 96)):
        facets += fill(f"M{x} 50h20l-6 34l9 44h-20l7-38Z", darker(palette.cliff, 0.26))
        facets += line(f"M{x} 50l10 40l-7 38", ink, 3)
    rim = line(top, palette.pad, 24 if palette.snowy else 14)
    if bits == FULL:
        rim += _pebbles(mix(palette.clifftop, palette.pad, 0.3), rng, 3, 14, 114)
    if palette.snowy and bits & SOUTH:
        rim += fill(cloud(rng.uniform(44, 84), rng.uniform(30, 98), 24, 10, 6, rng), palette.pad)
    return (
        line(foot, INK, 16, 0.14)
        + inked(foot, palette.cliff, 3.5, ink)
        + clip(foot, facets)
        + inked(top, palette.clifftop, 3, ink)
        + clip(top, rim)
    )


def rampart(palette: Palette, bits: int, rng: Random) -> str:
    foot, top = outline(bits, (3, 3, 3), 3), outline(bits, (3, 3, 66), 3)
    joints = "M-9 86H137M-9 106H137" + "".join(f"M{x} 86v20m16 0v20" for x in range(-24, 128, 32))
    face = line(joints, darker(palette.cliff, 0.4), 3) + fill(box(-9, 56, 146, 26), "#8f2f45")
    face += line("M-9 82H137", GOLD, 3)
    tiles = "".join(
        f"M{x} {y}q16 18 32 0" for y in range(0, 128, 32) for x in range(y % 64 // 2 - 32, 128, 32)
    )
    roof = line(tiles, lighter(palette.clifftop, 0.07), 3)
    roof += line(top, INK, 30) + line(top, palette.pad, 24)
    return (
        inked(foot, palette.cliff, 3, INK)
        + clip(foot, face)
        + inked(top, palette.clifftop, 3, INK)
        + clip(top, roof)
    )


def bridge(palette: Palette, rails: int, upright: bool) -> str:
    """Bits of `rails` are the two long sides. The deck fills the tile, so bridges can be wide."""
    deck, rail = (palette.stone, "#b8483f") if palette.paved else ("#c8975f", "#8f6040")
    body = fill(box(-2, -2, 132, 132), deck)
    body += line("".join(f"M{x} 0v128" for x in range(0, 129, 32)), darker(deck, 0.3), 4)
    body += line("".join(f"M{x} 0v128" for x in range(6, 128, 32)), lighter(deck, 0.2), 4)
    for bit, y in enumerate((9, 119)):
        if rails >> bit & 1:
            body += stick(f"M-9 {y}H137", rail, 12)
            body += "".join(cel(box(x, y - 9, 18, 18, 4), lighter(rail), 3) for x in (4, 106))
    return at(128, 0, body, turn=90) if upright else body
