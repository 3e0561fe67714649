"""Rocks, and what masons make of them."""

from tools.art.terrain.roofs import LAMPLIGHT, RED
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
    oval,
    shadow,
    stick,
)


def rock(colour: str, cap: str = "") -> str:
    shape = "M-42-4L-36-34L-14-54L18-50L38-28L44-2L20 7L-22 6Z"
    top = "M-44-30L-14-60L24-54L26-34L8-25L-8-31L-22-24Z"
    facets = fill("M20-52L16-26L24 8H50V-40Z", darker(colour))
    facets += fill(top, cap or lighter(colour, 0.25)) + line(
        "M-16-16l6 8l-3 10", darker(colour), 2.5
    )
    pebble = cel("M30 8L34-8L48-12L59-2L57 10L42 13Z", colour, 5, edge=2.5)
    return shadow(52, 12, 12, 3) + cel(shape, colour, 5, facets) + pebble


def crag(colour: str, cap: str = "") -> str:
    shape = "M-40 0L-36-58L-26-70L-22-112L-2-138L20-124L28-78L38-62L43 0L4 8Z"
    facets = fill("M4-140L8-84L16-60L10 10H50V-140Z", darker(colour))
    facets += fill("M-30-108L-2-144L24-124L6-104L-8-110L-16-98Z", cap or lighter(colour, 0.3))
    facets += line("M-26-70l16 6l4 20M-36-30l14 4M8-84l20 6", darker(colour, 0.4), 2.5)
    spire = cel(shape, colour, 3, facets)
    return shadow(80, 16, 12) + at(44, -6, spire, 0.7) + spire + at(-42, 8, spire, 0.48)


def crystals(colour: str) -> str:
    facets = fill("M1-50H14V4H3Z", darker(colour, 0.2)) + line("M-5-30V-10", "#ffffff", 2.5, 0.8)
    shard = inked("M-8 0L-11-30L0-46L11-30L8 0Z", colour, 2.5)
    shard += clip("M-8 0L-11-30L0-46L11-30L8 0Z", facets)
    return at(-12, 0, shard, 0.72, -32) + at(12, 0, shard, 0.8, 30) + at(0, 2, shard)


def ore(stone: str, colour: str) -> str:
    seam = at(-4, -28, crystals(colour)) + at(-34, 8, crystals(colour), 0.55)
    return rock(stone) + glow(-4, -44, 52, colour, 0.3) + seam


def cairn(colour: str) -> str:
    stones = ((-17, -8, 19), (17, -7, 19), (0, -24, 23), (2, -41, 17), (-1, -55, 12), (1, -66, 7))
    return shadow(40, 10) + "".join(
        cel(oval(x, y, size, size * 0.55), lighter(colour, index % 3 * 0.1), 4, edge=2.5)
        for index, (x, y, size) in enumerate(stones)
    )


def stepping_stones(colour: str) -> str:
    slabs = oval(-4, 0, 27, 12) + oval(8, 32, 23, 11) + oval(-6, 62, 26, 12)
    return at(1, 4, fill(slabs, darker(colour, 0.35))) + fill(slabs, colour)


def _capstone(half: float, colour: str) -> str:
    shape = f"M{-half}-9Q{-half * 0.4}-8 {-half * 0.3}-21H{half * 0.3}Q{half * 0.4}-8 {half}-9"
    return cel(f"{shape}L{half - 5} 1Q0 6 {5 - half} 1Z", colour, 4, edge=2.5)


def stone_lantern(colour: str) -> str:
    body = glow(0, -30, 104, LAMPLIGHT, 0.4) + shadow(28, 8)
    for part in (box(-20, -11, 40, 14, 5), box(-8, -38, 16, 29, 3), box(-16, -72, 32, 30, 3)):
        body += cel(part, colour, 4, edge=2.5)
    body += cel(box(-21, -45, 42, 10, 5), colour, 3, edge=2.5)
    body += inked(box(-8, -66, 16, 16, 4), "#ffe9a0", 1.5) + cel(oval(0, -96, 6, 7), colour, 3)
    return body + at(0, -72, _capstone(31, colour)) + glow(0, -58, 28, LAMPLIGHT, 0.6)


def pagoda(colour: str, cap: str) -> str:
    body = shadow(50, 12) + cel(box(-40, -16, 80, 20, 3), colour, 4)
    for y, half in ((-14, 24), (-52, 19), (-86, 14)):
        body += cel(box(-half, y - 26, half * 2, 26), colour, 6, edge=2.5)
        body += fill(box(-4, y - 15, 8, 13, 3), OUTLINE) + at(0, y - 23, _capstone(half + 23, cap))
    return body + stick("M0-130v-18M-6-137h12", colour, 4)


def fox_statue(colour: str) -> str:
    tail = cel("M6-18Q44-18 38-56Q36-70 26-78Q26-60 16-52Q6-40 6-18Z", colour, 4, edge=2.5)
    torso = cel("M-17-16Q-18-40-10-56H10Q18-40 17-16Z", colour, 4, line("M0-30v14", width=2), 2.5)
    face = line("M-12-67l7 3M12-67l-7 3", RED, 2.6) + fill(oval(0, -56, 3, 2.4), OUTLINE)
    face += fill("M-15-88L-8-78L-15-75ZM15-88L15-75L8-78Z", RED)
    head = "M-22-64L-18-72L-18-95L-5-80H5L18-95L18-72L22-64Q10-54 0-51Q-10-54-22-64Z"
    plinth = cel(box(-25, -18, 50, 21, 4), darker(colour, 0.3), 4)
    bib = inked("M-13-54H13L0-35Z", RED, 2)
    return shadow(32, 9) + plinth + tail + torso + bib + cel(head, colour, 3, face, 2.5)


def stele(colour: str) -> str:
    carving = line("M-5-48v8m0 6v5m0 6v6M5-48v4m0 6v9m0 6v6", darker(colour, 0.45), 2.5)
    slab = cel("M-17-6V-48Q0-72 17-48V-6Z", colour, 5, carving, 2.5)
    return (
        shadow(28, 8) + at(0, 0, slab, turn=-4) + cel(box(-24, -9, 48, 13, 3), colour, 4, edge=2.5)
    )


def grave(earth: str, stone: str) -> str:
    grass = line("M-22-34l3-7l4 6M10-40l3-7l4 6M24-22l3-7l4 6", darker(earth, 0.3), 2.5)
    mound = cel("M-50-8Q-44-58 0-58Q44-58 50-8Q0 12-50-8Z", earth, 10, grass)
    return shadow(56, 14, 6, -3) + mound + at(-22, 12, stele(stone), 0.8)


def bones() -> str:
    ivory = "#ddd3d6"
    bone = inked(
        box(-14, -2.5, 28, 5) + "".join(oval(x, y, 4) for x in (-15, 15) for y in (-3, 3)), ivory, 2
    )
    sockets = fill(oval(-6, -15, 4, 4.5) + oval(6, -15, 4, 4.5), OUTLINE) + line(
        "M-3-4v5M3-4v5", width=1.6
    )
    skull = cel(oval(0, -17, 15, 13) + box(-9, -10, 18, 11, 3), ivory, 3, sockets, 2.2)
    return shadow(30, 7) + at(26, 2, bone, turn=-20) + skull
