"""The flat tiles: ground, roads, water, cliffs, pads and bridges."""

from random import Random

from tools.art.render import INK
from tools.art.terrain.layout import STEPS, TILE
from tools.art.terrain.outlines import area_outline, road_outline
from tools.art.terrain.palette import Palette
from tools.art.terrain.svg import (
    OUTLINE,
    at,
    box,
    cel,
    clip,
    darker,
    fill,
    inked,
    lighter,
    line,
    mix,
    oval,
    polygon,
    stick,
)

TUFT = "M-10 0Q-10-7-14-12Q-6-10-4-4Q-4-12 0-17Q4-11 4-4Q7-10 14-11Q10-6 10 0Z"


def ground(palette: Palette) -> str:
    return fill(box(-2, -2, TILE + 4, TILE + 4), palette.ground)


def litter(palette: Palette, rng: Random) -> str:
    """Tufts and flecks on nothing, so that they suit any ground beneath."""
    x, y = rng.uniform(30, 90), rng.uniform(34, 96)
    tuft = line("M-14 0q8-8 16-3t14 2", palette.tuft, 3.5) if palette.snowy else ""
    tuft = tuft or fill(TUFT, palette.tuft)
    body = at(x, y, tuft) + at(x + rng.choice((-19, 21)), y + rng.uniform(8, 18), tuft, 0.65)
    for _ in range(rng.randrange(4)):
        fleck = fill(oval(0, 0, 4.5, 2.8), rng.choice(palette.flecks), 0.8)
        body += at(rng.uniform(10, 118), rng.uniform(10, 118), fleck, turn=rng.uniform(-50, 50))
    return body


def patch(palette: Palette, corners: int, rng: Random) -> str:
    return fill(area_outline(corners, 62, 18, rng), palette.patch)


def road(palette: Palette, exits: int, rng: Random) -> str:
    if palette.planked:
        return _boardwalk(palette, exits, rng)
    shape = road_outline(exits, rng)
    mark = darker(palette.road, 0.1)
    surface = at(3, 7, fill(shape, palette.road))
    spots = [(64 + dx * 41, 64 + dy * 41) for i, (dx, dy) in enumerate(STEPS) if exits >> i & 1]
    for spot_x, spot_y in [(64, 64), *spots]:
        x = spot_x + (rng.uniform(-28, 28) if spot_x == 64 else 0)
        y = spot_y + (rng.uniform(-24, 30) if spot_y == 64 else 0)
        if palette.paved:
            width, height = rng.uniform(22, 34), rng.uniform(15, 22)
            slab = box(x - width / 2, y - height / 2, width, height, 7)
            surface += at(1, 3, fill(slab, mark)) + fill(slab, lighter(palette.road, 0.11))
        elif rng.random() < 0.45:
            surface += fill(oval(x, y, 6, 4) + oval(x + 11, y + 6, 3.5, 2.5), mark)
        else:
            surface += fill(oval(x, y, rng.uniform(9, 17), 5), lighter(palette.road, 0.2))
    return (
        line(shape, darker(palette.ground, 0.17), 8)
        + fill(shape, darker(palette.road, 0.17))
        + clip(shape, surface)
        + _verge(palette, exits, rng)
    )


def _boardwalk(palette: Palette, exits: int, rng: Random) -> str:
    """Planks lie across the way, eight to a tile, and a bend is a square landing."""

    def plank(x: float, length: float) -> str:
        tone = mix(palette.road, rng.choice(("#8f7a5c", "#efe0b8")), rng.uniform(0, 0.25))
        board = box(x + 1, -length / 2 + rng.uniform(-2.5, 2.5), 14, length, 3)
        nails = fill(oval(x + 8, -37, 1.6) + oval(x + 8, 37, 1.6), darker(tone, 0.3))
        streak = f"M{x + rng.uniform(5, 11):.1f} {rng.uniform(-30, 5):.1f}v22"
        grain = line(streak, darker(tone, 0.1), 1.5)
        return inked(board, tone, 1.4, darker(palette.road, 0.27)) + nails + grain

    sides = [side for side in range(4) if exits >> side & 1]
    under, planks = box(14, 16, 104, 106), ""
    for side in sides:
        dx, dy = STEPS[side]
        under += box(14 + dx * 60, 16 + dy * 60, 104, 106)
        planks += at(64, 64, plank(48, 98), turn=side * 90 - 90)
    middle = "".join(plank(x, 98) for x in range(-48, 48, 16))
    body = fill(under, INK, 0.22) + planks + at(64, 64, middle, turn=90 if exits == 5 else 0)
    post = cel(box(-6, -10, 12, 20, 4), darker(palette.road, 0.3), 3, edge=2)
    post += fill(oval(0, -7, 5, 3), palette.road)
    posts = {10: ((64, 13), (64, 115)), 5: ((13, 64), (115, 64))}.get(exits, ())
    return body + "".join(at(x, y, post) for x, y in posts)


def _verge(palette: Palette, exits: int, rng: Random) -> str:
    """Grass or snow creeping over the near edge, which hides that the road is ruled."""
    if exits != 10 or rng.random() < 0.55:
        return ""
    x = rng.uniform(28, 100)
    if palette.snowy:
        return fill(oval(x, 114, 20, 10) + oval(x + 14, 116, 12, 7), palette.ground)
    return at(x, 115, fill(TUFT, darker(palette.ground, 0.17)), 1.15)


def water(palette: Palette, corners: int, rng: Random) -> str:
    shape = area_outline(corners, 54, 13, rng)
    x, y = rng.uniform(26, 66), rng.uniform(24, 96)
    if palette.snowy:
        marks = line(f"M{x} {y + 14}l26-26m-4 20l14-14", "#ffffff", 4, 0.5)
    else:
        marks = line(f"M{x} {y}q9 6 18 0q9 6 18 0", palette.shallows, 3.5, 0.7)
    rim = line(shape, mix(palette.water, palette.shallows, 0.45), 40)
    rim += line(shape, palette.shallows, 12)
    surface = at(0, 11, fill(shape, palette.water) + clip(shape, marks + rim))
    return (
        line(shape, mix(palette.ground, palette.shallows, 0.22), 20)
        + inked(shape, palette.bank, 2.5, darker(palette.bank, 0.35))
        + clip(shape, surface)
    )


def cliff(palette: Palette, corners: int, rng: Random) -> str:
    shape = area_outline(corners, 34, 12, rng)
    ink = mix(palette.cliff, OUTLINE, 0.7)
    facets = ""
    for x in (rng.uniform(6, 30), rng.uniform(64, 84)):
        for y in range(-4, 120, 52):
            jut = rng.uniform(16, 34)
            facets += fill(
                f"M{x} {y}l{jut} 14l-9 22l7 18H{x + 5}l6-26Z", darker(palette.cliff, 0.22)
            )
            facets += line(f"M{x} {y}l11 28l-6 26", ink, 2.5)
    drops = (26, 12, -2)
    body = at(0, 36, fill(shape, INK, 0.15))
    body += "".join(at(0, drop, line(shape, ink, 6)) for drop in (*drops, -18))
    for drop in drops:
        body += at(0, drop, fill(shape, palette.cliff) + clip(shape, at(0, -drop, facets)))
    rim = clip(shape, line(shape, lighter(palette.clifftop, 0.22), 12))
    return body + at(0, -18, inked(shape, palette.clifftop, 2, ink) + rim)


def pad(palette: Palette, rng: Random) -> str:
    """A worn flagstone, sunk almost level with the ground."""
    if palette.matted:
        return _mat(palette, rng)
    corners = ((38, 24), (90, 24), (113, 45), (113, 90), (90, 110), (38, 110), (15, 90), (15, 45))
    slab = polygon([(x + rng.uniform(-3, 3), y + rng.uniform(-2, 2)) for x, y in corners])
    side, rim = darker(palette.pad, 0.2), lighter(palette.pad, 0.18)
    return (
        at(0, 3, line(slab, darker(palette.ground, 0.12), 16))
        + at(0, 4, inked(slab, side, 4, side))
        + inked(slab, palette.pad, 4, rim)
        + at(1.5, 2, inked(slab, palette.pad, 2.5, palette.pad))
        + line(oval(64, 68, 33, 28), darker(palette.pad, 0.07), 4)
        + ("" if palette.snowy else at(rng.choice((20, 108)), 114, fill(TUFT, palette.tuft), 0.9))
    )


def _mat(palette: Palette, rng: Random) -> str:
    side = darker(palette.pad, 0.25)
    body = at(0, 5, fill(oval(64, 67, 54, 46), INK, 0.25))
    body += inked(oval(64, 67, 50, 42), palette.pad, 2.5, side)
    for size in (0.84, 0.64, 0.44, 0.24):
        weave = f'stroke-dasharray="9 5" stroke-dashoffset="{rng.randrange(14)}"'
        stitches = f'fill="none" stroke="{darker(palette.pad, 0.13)}" stroke-width="3" {weave}'
        body += f'<path d="{oval(64, 67, 50 * size, 42 * size)}" {stitches}/>'
    return body + line(oval(64, 67, 48, 40), lighter(palette.pad, 0.2), 3)


def bridge(palette: Palette) -> str:
    """Two tiles wide, with low rails so that it hides nobody."""
    deck = mix(palette.road, palette.stone if palette.paved else "#b9834f", 0.6)
    rail = "#b8483f" if palette.paved else "#8f6040"
    boards = line("".join(f"M{x} 0v128" for x in range(58, 210, 20)), darker(deck, 0.16), 3)
    body = fill(box(58, 100, 144, 27, 6), INK, 0.25)
    body += cel("M38 20Q128 6 218 20V114Q128 104 38 114Z", deck, 4, boards, 2)
    for y in (17, 110):
        body += stick(f"M42 {y}Q128 {y - 14} 214 {y}", rail, 5)
        for x, rise in ((42, 0), (99, 5), (157, 5), (214, 0)):
            body += cel(box(x - 5, y - 8 - rise, 10, 19, 3), rail, 2, edge=2.5)
    return body
