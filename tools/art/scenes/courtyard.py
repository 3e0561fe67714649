"""The launcher's backdrop, 1920 x 1080. Its middle stays quiet, for the cards and buttons."""

from random import Random

from tools.art.render import INK
from tools.art.scenes.landscape import at_dusk, curled_cloud, gradient, moon, mountains
from tools.art.terrain.drawings import plants, shrines, stones, trees, village
from tools.art.terrain.roofs import LAMPLIGHT, tiled_roof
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
    mix,
    oval,
    stick,
)

WALL_FOOT = 790
ROOF = "#454a78"
WOOD = "#6e4442"


def courtyard() -> str:
    house = at(130, 880, _hanok(), 1.5) + at(1790, 880, mirrored(_hanok()), 1.5)
    behind_wall = at(560, 740, trees.red_pine("#4f8a78", 1), 1.7)
    behind_wall += at(1400, 770, trees.broadleaf("#f9b4c8", 1, "#fff3f3"), 1.6)
    return (
        _sky()
        + _ranges()
        + at_dusk(behind_wall)
        + _ground()
        + _garden_wall()
        + house
        + _garden()
        + _festoon()
        + at(1920, 0, mirrored(_festoon()))
        + at(470, 900, shrines.fireflies(2), 1.6)
        + at(1480, 930, shrines.fireflies(5), 1.6)
    )


def _sky() -> str:
    rng = Random(3)
    body = gradient(
        "sky", box(0, 0, 1920, 720), ("#211e4e", "#37306c", "#6a4787", "#c0688a", "#f7a878")
    )
    for _ in range(110):
        y = rng.uniform(0, 380)
        star = oval(rng.uniform(0, 1920), y, rng.uniform(1, 2.6))
        body += fill(star, "#fff3d6", round(0.85 - y / 500, 2))
    body += at(1570, 322, moon(88))
    body += at(1700, 385, curled_cloud("#8d5f9c"), 1.05) + at(
        1410, 400, curled_cloud("#7a5394"), 0.6
    )
    return body + at(300, 340, mirrored(curled_cloud("#7a5394")), 1.1)


def _ranges() -> str:
    far = [(-40, 480), (130, 380), (270, 470), (430, 400), (640, 550), (790, 500), (960, 580)]
    far += [(1150, 490), (1290, 540), (1480, 420), (1640, 500), (1820, 400), (1960, 470)]
    near = [(-40, 560), (250, 500), (480, 610), (680, 575), (900, 650), (1080, 600)]
    near += [(1240, 630), (1530, 530), (1720, 590), (1960, 520)]
    return mountains("far", far, 720, "#77528f", "#d9868c") + mountains(
        "near", near, 760, "#4f3f7c", "#96608c"
    )


def _ground() -> str:
    rng = Random(1)
    body = gradient("yard", box(0, WALL_FOOT - 4, 1920, 300), ("#6a5075", "#80607a", "#5a4468"))
    for _ in range(46):
        x, y = rng.uniform(0, 1920), rng.uniform(810, 1080)
        body += line(f"M{x:.0f} {y:.0f}h{rng.uniform(14, 70):.0f}", "#513e63", 4, 0.3)
    for y, half in ((818, 52), (856, 62), (904, 76), (966, 92), (1046, 112)):
        slab = oval(960 + rng.uniform(-14, 14), y, half, half * 0.23)
        body += at(2, half / 14, fill(slab, "#56436a")) + fill(slab, "#8b7390")
    return body


def _garden_wall() -> str:
    rng = Random(2)
    top = WALL_FOOT - 96
    body = fill(box(0, WALL_FOOT, 1920, 16), INK, 0.18) + inked(box(0, top, 1920, 96), "#836585")
    for row in range(2):
        for x in range(row * 24, 1920, 48):
            stone = box(x, WALL_FOOT - 26 - row * 25, 43, 21, 9)
            body += fill(stone, mix("#675682", "#75648c", rng.random()))
    body += fill(box(0, top, 1920, 22), INK, 0.22) + inked(box(0, top - 26, 1920, 30), ROOF)
    body += line("".join(f"M{x} {top - 24}v26" for x in range(0, 1920, 22)), darker(ROOF, 0.5), 5)
    body += inked("".join(oval(x, top + 3, 6) for x in range(11, 1920, 22)), "#686b98", 2)
    body += stick(f"M0 {top - 28}H1920", "#686b98", 6)
    studs = "".join(oval(x, y, 2.4) for x in (-44, -28, -12, 12, 28, 44) for y in (-22, -78))
    gate = inked(box(-72, -124, 144, 124), WOOD) + inked(box(-56, -104, 112, 104), "#7f4f4c", 2.5)
    gate += (
        line("M0-104V0")
        + line(oval(-11, -50, 6) + oval(11, -50, 6), "#b78d62")
        + fill(studs, "#b78d62")
    )
    gate += at_dusk(at(0, -116, tiled_roof(250, 62, "#6572a0")))
    return body + at(960, WALL_FOOT + 2, gate, 1.15)


def _hanok() -> str:
    body = glow(90, 10, 260, LAMPLIGHT, 0.22) + fill(oval(20, 6, 240, 22), INK, 0.22)
    joints = line("".join(f"M{x}-30V4" for x in range(-160, 210, 52)), "#574a73", 2.5)
    body += cel(box(-210, -32, 420, 36, 4), "#8a7a9c", 6, joints)
    body += inked(box(-176, -200, 352, 156), "#c39c94")
    for x in (-160, -46, 68):
        body += _lit_doors(x)
    body += fill(box(-176, -200, 352, 34), INK, 0.3) + cel(box(-192, -56, 384, 16, 3), "#94604c", 4)
    for x in (-171, -57, 57, 171):
        body += cel(box(x - 7, -200, 14, 166), WOOD, 4, edge=2.5)
    body += cel(box(40, -14, 96, 22, 8), "#a08eaa", 5, edge=2.5)
    body += "".join(inked(oval(x, -16, 10, 4.5), "#f0e0dc", 1.8) for x in (74, 98))
    body += at_dusk(at(0, -190, tiled_roof(500, 132, "#6572a0")))
    return body + at(214, -204, shrines.paper_lantern("#ef6a4a"), 1.3)


def _lit_doors(x: int) -> str:
    paper = box(x, -172, 92, 112)
    bars = "".join(f"M{x + step * 11.5}-172v112" for step in range(1, 8))
    bars += "".join(f"M{x} {y}h92" for y in (-156, -147, -121, -112, -86, -77))
    detail = glow(x + 46, -108, 70, "#fff6cf", 0.9) + line(bars, "#b06c48", 1.8)
    return inked(paper, "#ffc267", 2.5) + clip(paper, detail) + line(f"M{x + 46}-172v112", WOOD, 5)


def _garden() -> str:
    unlit = at(1700, 1030, village.jars(), 2.3)
    unlit += at(70, 1060, trees.bush("#58a37a", 2, "#f78fc0"), 3)
    unlit += at(250, 1100, trees.bush("#4f9a80", 6), 2.6) + at(
        420, 1075, stones.rock("#b0a8b8"), 1.3
    )
    unlit += at(1890, 1100, trees.bush("#4f9a80", 7, "#fff3f3"), 2.8)
    unlit += at(1340, 862, plants.fallen_leaves(("#fbc6d5", "#fde9ec"), 1), 1.3)
    unlit += at(560, 812, trees.bush("#58a37a", 1, "#f78fc0"), 1.3)
    lantern = stones.stone_lantern("#9588ad")
    return at(330, 1000, lantern, 1.8) + at_dusk(unlit)


def _festoon() -> str:
    body = line("M-10 150Q240 170 440-10", INK, 4)
    for t, colour in ((0.14, "#ef6a4a"), (0.38, "#5aa5c9"), (0.61, "#f5a94a"), (0.83, "#ef6a4a")):
        x = -10 * (1 - t) ** 2 + 480 * t * (1 - t) + 440 * t**2
        y = 150 * (1 - t) ** 2 + 340 * t * (1 - t) - 10 * t**2
        body += at(x, y, shrines.paper_lantern(colour), 1.9)
    return body
