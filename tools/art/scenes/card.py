"""The tower defense's card, 640 x 640: the game's own characters, fighting at the wall."""

import base64
import io
from random import Random

from PIL import Image

from tools.art.render import INK, RESOURCES
from tools.art.scenes.landscape import curled_cloud, gradient, moon, mountains
from tools.art.terrain.drawings import shrines, trees
from tools.art.terrain.ground import TUFT
from tools.art.terrain.roofs import LAMPLIGHT, RED, hall, tiled_roof
from tools.art.terrain.svg import (
    at,
    box,
    cel,
    clip,
    darker,
    fill,
    glow,
    inked,
    line,
    mirrored,
    oval,
    shadow,
)

STONE = "#d3c4b0"
WALL_TOP = 338


def defense_card() -> str:
    tower = hall(150, 96, 3, LAMPLIGHT) + at(0, -92, tiled_roof(226, 60, "#56648f"))
    tower += at(0, -134, hall(104, 40, 3, LAMPLIGHT)) + at(0, -170, tiled_roof(190, 62, "#56648f"))
    return (
        _backdrop()
        + at(520, WALL_TOP, tower, 1.25)
        + _wall()
        + _defenders()
        + _monsters()
        + _shots()
    )


def _sprite(name: str, size: int) -> str:
    """The first frame of a sprite, centred on the origin."""
    with Image.open(RESOURCES / "sprites" / f"{name}.png") as strip:
        frame = strip.crop((0, 0, strip.height, strip.height))
    png = io.BytesIO()
    frame.resize((size, size), Image.Resampling.LANCZOS).save(png, "PNG")
    data = base64.b64encode(png.getvalue()).decode()
    place = f'x="{-size // 2}" y="{-size // 2}" width="{size}" height="{size}"'
    return f'<image {place} href="data:image/png;base64,{data}"/>'


def _standing(name: str, size: int) -> str:
    return shadow(size * 0.3, size * 0.06, 0, -size * 0.03) + at(
        0, -size * 0.45, _sprite(name, size)
    )


def _backdrop() -> str:
    far = [(-20, 300), (70, 240), (170, 310), (280, 225), (420, 320), (660, 260)]
    near = [(-20, 330), (110, 380), (240, 330), (400, 390), (660, 350)]
    body = gradient("sky", box(0, 0, 640, 420), ("#45387f", "#a85a94", "#f58f6c", "#ffd48a"))
    body += at(150, 140, moon(84)) + at(300, 76, curled_cloud("#9a62a4"), 0.55)
    body += mountains("far", far, 430, "#965a96", "#f5a582")
    body += mountains("near", near, 450, "#5f4c8c", "#b07490")
    body += gradient("grass", "M0 430Q200 404 640 430V640H0Z", ("#8fb45e", "#5c9455"))
    road = "M-10 470Q170 462 300 520Q380 560 560 560Q560 640 400 650H-10Z"
    body += inked(road, "#e6c48e", 4, "#b9956f")
    return body + "".join(at(x, y, fill(TUFT, "#4d8450"), 1.4) for x, y in ((600, 604), (262, 470)))


def _wall() -> str:
    rng = Random(5)
    face = f"M318 {WALL_TOP}H660V566H286Q314 470 318 {WALL_TOP}Z"
    blocks = fill(face, darker(STONE, 0.45))
    for row in range(7):
        for x in range(250 + row % 2 * 30, 660, 60):
            colour = darker(STONE, rng.uniform(0, 0.12) + row * 0.025)
            blocks += fill(box(x, WALL_TOP + row * 33, 56, 29, 6), colour)
    blocks += fill(box(280, WALL_TOP, 380, 46), INK, 0.22)
    body = fill(box(280, 560, 380, 22, 10), INK, 0.2) + inked(face, STONE, 4) + clip(face, blocks)
    return body + at(510, 568, _gate()) + at(626, 650, trees.bush("#58a357", 2, "#f78fc0"), 1.5)


def _gate() -> str:
    surround, arch = "M-84 0V-72A84 84 0 0 1 84-72V0Z", "M-60 0V-72A60 60 0 0 1 60-72V0Z"
    joint = line("M0 0H90", darker(STONE, 0.5))
    joints = "".join(at(0, -72, joint, turn=-turn) for turn in range(0, 181, 20))
    studs = "".join(oval(x, y, 3) for x in range(-45, 46, 18) for y in (-22, -88))
    doors = line("M-60-22H60M-60-88H60", "#54485c", 13) + fill(studs, "#f2c14e") + line("M0 0V-140")
    doors += line(oval(-14, -54, 8) + oval(14, -54, 8), "#f2c14e", 4) + line(arch, INK, 14, 0.3)
    body = cel(surround, "#e9dcc6", 4, joints) + inked(arch, RED) + clip(arch, doors)
    return body + "".join(at(x, -150, shrines.paper_lantern("#ef6a4a"), 1.1) for x in (-106, 106))


def _defenders() -> str:
    line_up = (("general", 458, 184), ("shaman", 584, 156), ("archer", 342, 176))
    body = "".join(
        at(x, WALL_TOP - size * 0.45, mirrored(_sprite(f"units/{name}", size)))
        for name, x, size in line_up
    )
    body += inked(box(308, WALL_TOP + 10, 350, 22, 3), STONE, 3.5)
    for x in range(310, 640, 70):
        loophole = fill(box(x + 21, WALL_TOP + 6, 11, 12, 2), INK)
        body += cel(box(x, WALL_TOP - 2, 54, 32, 3), "#e9dcc6", 5, loophole)
        body += cel(box(x - 3, WALL_TOP - 8, 60, 9, 4), "#66739c", 3)
    return body


def _monsters() -> str:
    body = at(62, 212, _sprite("enemies/bat", 116), turn=-10)
    body += at(190, 168, _sprite("enemies/bat", 78), turn=8)
    horde = (
        ("goblin_king", 122, 548, 290),
        ("skeleton", 62, 636, 140),
        ("imp", 318, 622, 160),
        ("boar", 190, 636, 136),
    )
    return body + "".join(
        at(x, y, _standing(f"enemies/{name}", size)) for name, x, y, size in horde
    )


def _shots() -> str:
    trail = fill("M-20-4L-84 0L-20 4Z", "#fff6dc", 0.7)
    arrow = trail + _sprite("effects/arrow", 66)
    body = at(212, 286, arrow, turn=152) + at(268, 440, arrow, turn=122)
    return (
        body
        + glow(300, 128, 60, "#ffb44d")
        + at(300, 136, _sprite("effects/fireball", 84), turn=166)
    )
