"""Halls, gates and the lights that hang about them."""

from random import Random

from tools.art.terrain.roofs import JADE, LAMPLIGHT, RED, hall, tiled_roof
from tools.art.terrain.svg import (
    at,
    box,
    cel,
    darker,
    fill,
    glow,
    inked,
    lighter,
    line,
    mix,
    oval,
    shadow,
    stick,
)


def _terrace(half: int, stone: str) -> str:
    joints = line(
        "".join(f"M{x}-16v22" for x in range(24 - half, half, 30)), darker(stone, 0.35), 2
    )
    body = shadow(half + 16, 16, 10) + cel(
        box(-half, -40, half * 2, 44, 4), darker(stone, 0.1), 4, joints
    )
    body += inked(box(-half, -40, half * 2, 24, 4), lighter(stone, 0.2), 2.5)
    return body + "".join(
        cel(box(-26, y, 52, 10, 2), lighter(stone, 0.2), 3, edge=2) for y in (-14, -3)
    )


def paper_lantern(colour: str, glow_radius: int = 62) -> str:
    """Hangs from the origin."""
    ribs = fill(oval(-1, 22, 7, 11), LAMPLIGHT, 0.85) + line(
        oval(0, 23, 8, 16), darker(colour), 1.4
    )
    body = glow(0, 23, glow_radius, mix(colour, LAMPLIGHT, 0.4), 0.45) + line("M0 0v10")
    body += line("M0 40v13", "#f2c14e", 3.5) + cel(oval(0, 23, 15, 15), colour, 3, ribs, 2.2)
    return body + inked(box(-7, 6, 14, 4) + box(-7, 37, 14, 4), "#f2c14e", 1.6)


def shrine(stone: str, roof: str) -> str:
    body = glow(0, -30, 190, LAMPLIGHT, 0.3) + _terrace(104, stone)
    body += at(0, -24, hall(164, 78, 3, LAMPLIGHT)) + at(0, -96, tiled_roof(250, 88, roof))
    return body + "".join(at(x, -102, paper_lantern("#ef6a4a"), 0.8) for x in (-106, 106))


def pavilion(stone: str, roof: str) -> str:
    body = _terrace(76, stone)
    body += "".join(cel(box(x - 4, -100, 8, 64), darker(RED), 3, edge=2) for x in (-34, 34))
    body += stick("M-58-42H-28M28-42H58M-46-42v16M46-42v16M-30-42v16M30-42v16", RED, 3)
    body += "".join(cel(box(x - 5, -100, 10, 76), RED, 3, edge=2.5) for x in (-60, 60))
    body += at(0, -88, paper_lantern("#ef6a4a"), 0.75)
    return body + at(0, -92, tiled_roof(196, 76, roof, snowy=True))


def spirit_gate() -> str:
    """A hongsalmun: the red gate of arrows that marks sacred ground."""
    arrows = "".join(f"M{x}-84v{-44 + abs(x) * 0.25}" for x in range(-39, 40, 13))
    body = shadow(66, 9) + stick(arrows, RED, 3) + stick("M-60-84H60M-60-102H60", RED, 5)
    for x in (-52, 52):
        body += cel(box(x - 5, -126, 10, 124, 3), RED, 3, edge=2.5)
        body += cel(box(x - 10, -14, 20, 17, 4), "#a9a6bb", 3, edge=2.5)
    swirl = fill("M-11-110A11 11 0 0 0 11-110A5 5 0 0 0 0-110A5 5 0 0 1-11-110Z", "#3f74c0")
    return body + inked(oval(0, -110, 11), "#f0705a", 2.2) + swirl


def lantern_post(colour: str) -> str:
    post = stick("M0 0V-104M-8-96H36M0-78L18-96", "#6b4a48", 5)
    foot = cel(oval(0, -2, 14, 8), "#8f88a3", 3, edge=2.5)
    return shadow(22, 7) + post + foot + at(30, -94, paper_lantern(colour))


def lantern_string(colour: str) -> str:
    body = line("M-130-88Q0-48 130-88", width=3)
    for x in (-130, 130):
        body += shadow(16, 6, x + 4) + stick(f"M{x} 0V-94", "#6b4a48", 6)
    lanterns = ((-87, -77), (-30, -69), (30, -69), (87, -77))
    return body + "".join(at(x, y, paper_lantern(colour), 0.85) for x, y in lanterns)


def wisp(colour: str) -> str:
    flame = "M0 0Q-15-2-13-17Q-11-27-1-33Q4-38 2-46Q17-34 14-16Q13-2 0 0Z"
    return (
        glow(0, -16, 54, colour, 0.4)
        + fill(flame, colour, 0.9)
        + at(0, -3, fill(flame, "#f2fffd"), 0.5)
    )


def fireflies(seed: int) -> str:
    rng = Random(seed)
    spots = [(rng.uniform(-80, 80), rng.uniform(-45, 45)) for _ in range(6)]
    return "".join(
        glow(x, y, 17, "#e9ff9a", 0.55) + fill(oval(x, y, 2.8), "#fbffd0") for x, y in spots
    )


def ribbon_rope() -> str:
    """Five-coloured cloths, tied round a sacred tree."""
    colours = ("#3f74c0", RED, "#f2c14e", "#fff4d8", JADE)
    cloths = "".join(
        at(index * 7 - 14, -30, inked(box(-3, 0, 6, 22), colour, 1.3), turn=16 - index * 8)
        for index, colour in enumerate(colours)
    )
    return cloths + stick("M-15-32Q0-26 15-32", "#e9c372", 3)
