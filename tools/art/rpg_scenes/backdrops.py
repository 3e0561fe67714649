"""The five places where battles are fought."""

from random import Random

from tools.art.render import INK
from tools.art.rpg_scenes.stage import (
    HEIGHT,
    HORIZON,
    WIDTH,
    both_sides,
    clearing,
    eclipse,
    field,
    haze,
    ridge,
    row,
    sky,
    stars,
    strewn,
)
from tools.art.rpg_world import props
from tools.art.rpg_world.surfaces import GOLD
from tools.art.scenes.landscape import curled_cloud, gradient, moon
from tools.art.terrain.drawings import mine as works
from tools.art.terrain.drawings import plants, shrines, stones, trees, village, waterside
from tools.art.terrain.ground import TUFT
from tools.art.terrain.roofs import SNOW, hall, tiled_roof
from tools.art.terrain.svg import at, box, cel, fill, glow, inked, line, oval, polygon, stick


def village_street() -> str:
    """A row of homes that stands on the horizon."""
    leafy = [trees.broadleaf(colour, seed) for seed, colour in enumerate(("#57a257", "#68b05a"))]
    cherry = trees.broadleaf("#f9b4c8", 1, "#fff3f3")
    inn = hall(230, 96, 4, "#ffd97a") + at(0, -90, tiled_roof(330, 92, "#5f6f94"))
    return (
        row(leafy, 340, 130, 0.85)
        + row([village.stone_wall()], 358, 150, 0.95)
        + at(800, 372, inn, 1.1)
        + both_sides(380, 374, village.cottage(), 1.1)
        + at(570, 380, village.jars(), 0.9)
        + at(1040, 382, village.well())
        + both_sides(90, 392, cherry, 1.8)
    )


def town() -> str:
    return (
        sky("#5a5fa8", "#b583b8", "#ffc79a")
        + at(330, 90, curled_cloud("#d9a3c4"), 0.9)
        + at(1260, 70, curled_cloud("#c595c2"), 0.7)
        + ridge(1, 360, 250, "#7f74b0", "#e8b0a8")
        + field("#9ac66c", "#5f9858")
        + strewn(fill(TUFT, "#5f9a50"), 70)
        + clearing("#ebcf96", 0.85)
        + village_street()
        + both_sides(70, 850, trees.bush("#4f9a57", 2, "#f78fc0"), 2.8)
    )


def forest() -> str:
    def wood(*greens: str) -> list[str]:
        return [trees.broadleaf(green, seed) for seed, green in enumerate(greens)]

    return (
        sky("#1f4658", "#4f9490", "#a5d6b0")
        + row(wood("#2f6f58", "#28604f"), 335, 105, 1.2, 1)
        + haze("#6fb0a0", 0.55)
        + field("#74aa72", "#2f5f50")
        + row(wood("#2f6f58", "#3a7a55"), 352, 235, 1.9, 2)
        + haze("#4f9490", 0.22)
        + row([trees.bush("#3a8060", 1), trees.bush("#2f6f58", 2)], 374, 120, 1.15, 3)
        + strewn(fill(TUFT, "#3f7858"), 90)
        + clearing("#b5ac78")
        + at(1130, 392, stones.stone_lantern("#adb4bd"), 1.15)
        + at(420, 392, stones.cairn("#98a0ac"), 1.15)
        + both_sides(0, 440, trees.broadleaf("#235548", 7), 3.3)
        + haze("#141a4a", 0.42)  # the sun is gone, as on the area's map
        + "".join(
            at(x, y, shrines.fireflies(x), 1.5) for x, y in ((300, 300), (820, 250), (1330, 320))
        )
        + both_sides(80, 890, trees.bush("#235548", 4), 3.6)
        + both_sides(270, 820, plants.mushrooms("#e0604a", 0), 2)
    )


def mine() -> str:
    rng = Random(4)
    boulders = [stones.crag("#54424e"), stones.rock("#5f4a50"), stones.crag("#4a3a48")]
    hanging = "".join(f"M{x} -9h90L{x + 48} {rng.uniform(50, 150)}Z" for x in range(-20, WIDTH, 62))
    frame = stick(
        "M-150 0V-230M150 0V-230M-150-170L-90-230M150-170L90-230M-186-236H186", "#8f6040", 26
    )
    frame += glow(0, -170, 230, "#ffc860", 0.5) + at(0, -222, shrines.paper_lantern("#ffb84f"), 1.4)
    tunnel = inked("M-150 0V-150Q-140-236 0-236Q140-236 150-150V0Z", "#1c1524")
    track = line("".join(f"M{x} 372l-8 26" for x in range(0, WIDTH, 46)), "#5f4436", 12)
    return (
        sky("#211a2c", "#43333f")
        + row(boulders, 300, 115, 2.1, 1)
        + haze("#2a2033", 0.55)
        + row(boulders, 360, 125, 1.3, 2)
        + at(800, 356, tunnel)
        + field("#a08468", "#4f3c40")
        + strewn(fill(oval(0, 0, 9, 5) + oval(16, 6, 5, 3), "#5f4a48", 0.6), 70)
        + clearing("#c4a67c", 0.4)
        + at(800, 362, frame)
        + track
        + stick(f"M0 378H{WIDTH}M0 392H{WIDTH}", "#a5a8b8", 3)
        + at(1120, 390, works.mine_cart(works.GOLD), 1.35)
        + at(480, 368, works.supplies(), 1.4)
        + at(190, 380, props.crystal_cluster("#6fe0d0"), 2.1)
        + at(1440, 376, props.crystal_cluster("#b585f0"), 1.9)
        + cel(hanging, "#3a2c3c", 12)
        + both_sides(80, 880, stones.ore("#5f4a50", works.GOLD), 2.6)
    )


def peak() -> str:
    rng = Random(2)
    firs = [trees.snowy_fir("#35706f"), trees.snowy_fir("#42688a")]
    flakes = "".join(
        oval(rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT), rng.uniform(2, 5)) for _ in range(130)
    )
    aurora = "M0 130Q300 10 640 90T1600 40"
    return (
        sky("#222c66", "#4468a8", "#a5d0ea")
        + stars(200)
        + "".join(line(aurora, "#7ff0d0", width, 0.07) for width in range(20, 140, 20))
        + at(1190, 96, moon(46))
        + ridge(3, 350, 270, "#d5e4f7", "#7f9fd0", 170)
        + ridge(8, 370, 150, "#6f86bc", "#c5daf0", 120)
        + field("#e3edf9", "#8fa8d4")
        + clearing("#a9cdea", 0.45)
        + strewn(line("M-24 0q14-10 26-3t24 2", "#9fb6dc", 4), 46)
        + row([*firs, stones.rock("#8792b0", SNOW), waterside.snowdrift()], 366, 125, 0.75, 4)
        + both_sides(170, 392, stones.crag("#7784ad", SNOW), 1.4)
        + both_sides(40, 420, firs[0], 2.1)
        + both_sides(90, 880, stones.rock("#6f7ca6", SNOW), 3)
        + fill(flakes, "#ffffff", 0.75)
    )


def palace() -> str:
    def toward(x: float) -> float:
        return 800 + (x - 800) * 3.4

    joints = "".join(f"M{x} {HORIZON}L{toward(x)} {HEIGHT}" for x in range(0, WIDTH + 1, 80))
    joints += "".join(f"M0 {HORIZON + 11 * n * (n + 1)}H{WIDTH}" for n in range(1, 8))
    runner = polygon(
        [(730, HORIZON), (870, HORIZON), (toward(870), HEIGHT + 9), (toward(730), HEIGHT + 9)]
    )
    wing = hall(520, 100, 7, "#5f3f78") + at(0, -94, tiled_roof(640, 76, "#3d3570"))
    throne_hall = hall(380, 120, 5, "#ffa04f") + at(0, -114, tiled_roof(540, 80, "#3d3570"))
    return (
        sky("#170f2c", "#4a2460", "#c2485a")
        + stars(160)
        + at(800, 92, eclipse(62, "#ffb84f"))
        + both_sides(360, 96, curled_cloud("#45285f"), 1)
        + both_sides(270, 338, wing, 1)
        + at(800, 334, throne_hall)
        + inked(box(-9, 332, WIDTH + 18, 20), "#6a5f90")
        + gradient("floor", box(0, HORIZON, WIDTH, HEIGHT), ("#9488b4", "#5a4f80", "#2e2650"))
        + line(joints, INK, 3, 0.22)
        + fill(runner, "#a83048")
        + line(runner, GOLD, 5)
        + both_sides(590, 384, props.brazier("#c58aff"), 1.05)
        + both_sides(240, 388, props.brazier("#ff9a3a"), 1.15)
        + both_sides(70, 880, stones.fox_statue("#3d3660"), 2.4)
    )


BACKDROPS = (town, forest, mine, peak, palace)
