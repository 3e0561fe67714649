"""The tileset of what the story mentions. Its tiles are placed as objects, by their centres."""

from random import Random
from typing import Any

from tools.art.rpg_figures.heroes import wrestler_walk
from tools.art.rpg_items.goods import tally
from tools.art.rpg_world.surfaces import GOLD
from tools.art.rpg_world.tileset import PROP_SIDE, Sheet, Tile
from tools.art.terrain.svg import (
    OUTLINE,
    at,
    box,
    cel,
    clip,
    cloud,
    fill,
    glow,
    inked,
    line,
    oval,
    shadow,
    stick,
)

GROUND = 52
"""How far below a tile's centre something stands, as the props do."""
_THORN, _FUR, _STONE = "#8a6a3c", "#f59a2e", "#98a0ac"


def paw_prints() -> str:
    """They lead to the right."""
    toes = "".join(oval(x, y, 5.5, 4.5) for x, y in ((11, -14), (19, -5), (19, 6), (11, 15)))
    paw = oval(-2, 0, 11, 13) + toes
    burnt = glow(6, 0, 36, "#3a2420", 0.5) + line(paw, "#ff8a3a", 3.5, 0.85) + fill(paw, "#33201e")
    return at(-36, -17, burnt, 0.9, -6) + at(28, 17, burnt, 0.9, 6)


def _bramble(canes: str, spots: list[tuple[int, int, int]], colour: str) -> str:
    thorns = (at(x, y, inked("M-5 0L0-17L5 0Z", "#f1dcae", 2), turn=turn) for x, y, turn in spots)
    return "".join(thorns) + stick(canes, colour, 7)


def bawi_in_thorns() -> str:
    heap = cel(cloud(0, -44, 76, 46, 11, Random(2)), "#6f6a34", 8)
    bawi = clip(box(-110, -170, 220, 150), at(-68, -158, wrestler_walk("down", 0), 0.68))
    front = cel(cloud(0, -20, 78, 24, 12, Random(5)), "#7f7a3a", 6)
    canes = "M-78-14Q-84-84-40-70Q0-46 44-72Q86-84 78-14M-64-8Q-20-66 20-40Q50-20 66-52"
    spots = [(-78, -48, -80), (-62, -74, -20), (-22, -62, 20), (24, -62, -15), (64, -76, 20)]
    spots += [(80, -46, 80), (-40, -34, -45), (34, -32, 200), (0, -46, 170)]
    return at(0, GROUND, shadow(84, 16) + heap + bawi + front + _bramble(canes, spots, _THORN))


def burnt_thorns() -> str:
    canes = "M-56-4Q-62-44-36-52M-14 0Q-22-30-4-44M26 0Q20-40 48-54M52-2Q64-14 66-30"
    spots = [(-56, -28, -70), (-16, -24, -80), (28, -30, -70), (40, -50, -20)]
    ash = fill(cloud(0, -6, 70, 18, 10, Random(3)), "#5a5258")
    return at(0, GROUND, ash + _bramble(canes, spots, "#3f3238"))


def napping_rock() -> str:
    top = fill(oval(-4, -46, 74, 20), "#c2c8d0") + line("M-30-16l8 8M34-22l-6 12", "#6f7488", 3)
    slab = cel("M-80-6L-74-46Q0-76 70-50L82-8Q0 20-80-6Z", _STONE, 7, top)
    return at(0, GROUND, shadow(88, 16) + slab)


def sleeping_tiger() -> str:
    stripes = line("M-4-44l-4 22M20-46l-2 24M44-38l-4 20", "#46384f", 7)
    body = cel(oval(16, -16, 56, 30), _FUR, 7, stripes)
    tail = stick("M66-8Q92 6 80 40Q76 54 60 56", _FUR, 10) + line("M77 16h12M70 42l10 6", width=6)
    ears = inked(oval(-60, -44, 10) + oval(-18, -46, 10), _FUR)
    face = fill(oval(-40, 0, 22, 14), "#fffdf7") + line("M-48-40h16M-46-33h12M-40-44v14", width=3)
    eyes = line("M-61-20q7 7 14 0M-33-20q7 7 14 0", width=4) + inked(
        "M-45-9h10l-5 6Z", "#ff7d7d", 2
    )
    paws = inked(oval(-64, 10, 14, 8) + oval(-14, 12, 14, 8), _FUR)
    snore = line("M-2-76h14l-14 14h14M22-92h10l-10 10h10", "#fffdf7", 4)
    head = ears + cel(oval(-40, -16, 34, 29), _FUR, 5, face) + eyes
    return napping_rock() + at(0, 2, tail + body + head + paws + snore)


def ripples() -> str:
    return "".join(line(oval(0, 14, 16 * n, 8 * n), "#e6fbff", 4, 1 - n / 5) for n in (1, 2, 3))


def lost_tally() -> str:
    glint = fill("M0-22L4-4L22 0L4 4L0 22L-4 4L-22 0L-4-4Z", "#fffbe6")
    return glow(0, 4, 76, "#ffd25e", 0.8) + at(0, 6, tally(), 0.62, 24) + at(26, -24, glint)


def kennel() -> str:
    door = inked("M-24 0V-34Q0-66 24-34V0Z", "#1d1528")
    roof = cel("M-76-62L0-126L76-62L62-50L0-100L-62-50Z", "#4a4080", 5)
    walls = cel("M-54 0V-62L0-106L54-62V0Z", "#a8323c", 7)
    return at(0, GROUND, shadow(66, 13) + walls + door + roof)


def snow_bowls() -> str:
    snow = inked(cloud(0, -10, 20, 10, 6, Random(1)), "#f4f8ff", 2)
    bowl = snow + cel("M-25-8Q0 0 25-8Q22 14 0 14Q-22 14-25-8Z", "#4fa890", 4, edge=2.5)
    return "".join(at(x, y, bowl) for x, y in ((-30, -30), (30, -26), (-2, 6), (-34, 40), (34, 38)))


def iron_chest() -> str:
    """The sun is inside, and shows at the seams."""
    bands = line("M-36-84V4M36-84V4", "#3a3f58", 12)
    chest = cel("M-60 0V-52Q-60-84-30-84H30Q60-84 60-52V0Z", "#6a7492", 7, bands)
    seam = glow(0, -46, 70, "#ffe9a0", 0.6) + line("M-58-46H58", "#fff6c8", 5)
    lock = inked(box(-12, -52, 24, 28, 5), GOLD) + line("M0-42v9", OUTLINE, 5)
    return at(0, GROUND, glow(0, -44, 108, "#ffc860", 0.8) + shadow(68, 13) + chest + seam + lock)


def cold_hearth() -> str:
    joints = line("M-60-22H60M-60-44H60M-40-66v22M40-66v22M-46-22V0M46-22V0", "#5a5478", 3)
    stove = cel(box(-60, -66, 120, 68, 8), "#8f89ad", 7, joints)
    mouth = inked("M-26 0V-22Q0-52 26-22V0Z", "#15101f")
    pot = cel("M-44-70Q-40-104 0-104Q40-104 44-70Z", "#3f3a54", 5) + stick(
        "M-52-68H52", "#3f3a54", 5
    )
    knob = inked(oval(0, -108, 7), "#3f3a54")
    return at(0, GROUND, shadow(68, 13) + stove + mouth + knob + pot)


# Tile ids follow this order, and maps rely on them.
_FLAT = (paw_prints, ripples, lost_tally, snow_bowls)
_SOLID = (
    bawi_in_thorns,
    burnt_thorns,
    napping_rock,
    sleeping_tiger,
    kennel,
    iron_chest,
    cold_hearth,
)
PIECES = {
    draw.__name__: Tile("prop" if draw in _SOLID else "detail", n, at(PROP_SIDE, PROP_SIDE, draw()))
    for n, draw in enumerate((*_FLAT, *_SOLID))
}


class StorySheet(Sheet):
    def __init__(self, first_gid: int) -> None:
        super().__init__("story", first_gid, PROP_SIDE, 6, list(PIECES.values()))

    def gid(self, name: str) -> int:
        return self.first_gid + PIECES[name].piece

    def tileset(self) -> dict[str, Any]:
        document = super().tileset()
        del document["tileoffset"]
        return document | {"objectalignment": "center"}
