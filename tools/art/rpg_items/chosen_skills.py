"""Icons and effects for the skills that the heroes choose between."""

from tools.art.effects.paint import (
    BLUE,
    FIRE,
    GLEAM,
    GOLD,
    GREEN,
    ICE,
    ORANGE,
    PAPER,
    RED,
    SMOKE,
    STEEL,
    STONE,
    WATER,
    WHITE,
    WOOD,
    Paint,
    blurred,
    fill,
    glowing_line,
    glowing_shape,
    line,
    place,
    solid,
    tube,
)
from tools.art.effects.shapes import DROP, FLAME, box, circle, ellipse, polar, polyline, twinkle
from tools.art.render import INK
from tools.art.rpg_items.icons import ARROW, blade

MUGWORT = Paint("#cfe6b8", "#8fb08a")
MOON = "M22 -52A54 54 0 1 0 50 26A44 44 0 0 1 22 -52Z"
BOWL = "M-50 4H50Q48 40 20 44V54H-20V44Q-48 40 -50 4Z"
SIGHTS = "M0 -56V-26M0 56V26M-56 0H-26M56 0H26"


def _stones(lift: float = 0) -> str:
    """Three courses, of which `lift` raises each by more than the one below."""
    courses = (((-54, 36), (-18, 38), (20, 34)), ((-48, 48), (0, 48)), ((-30, 60),))
    return "".join(
        solid(STONE, box(x, 20 - (31 + lift) * n, width, 30, 11), outline=4.5, depth=6)
        for n, course in enumerate(courses)
        for x, width in course
    )


def _rope(sag: float) -> str:
    papers = "".join(
        solid(
            paint,
            f"M{x - 7} {y}h14l-5 16h10l-5 16h8l-14 22l-2 -16h-9l4 -16h-8Z",
            outline=4,
            depth=3,
        )
        for x, y, paint in (
            (-36, sag * 0.3 - 24, PAPER),
            (0, sag / 2 - 24, RED),
            (34, sag * 0.3 - 24, PAPER),
        )
    )
    twists = "".join(
        f"M{x + 3} {sag / 2 * (1 - (x / 52) ** 2) - 34:.1f}l-6 12" for x in range(-42, 43, 14)
    )
    return (
        papers + tube(GOLD, f"M-52 -28Q0 {sag - 28} 52 -28", 14, outline=5) + line(twists, INK, 2.5)
    )


def fork() -> str:
    heads = (
        place(solid(paint, ARROW, outline=6), x=side * 26, y=-18, turn=side * 38, scale=0.92)
        for side, paint in ((-1, GOLD), (1, BLUE))
    )
    return tube(PAPER, "M0 48V24L-12 2M0 24L12 2", 18, outline=5) + "".join(heads)


def find_the_gap() -> str:
    return (
        tube(RED, circle(0, 0, 38), 11, outline=5)
        + tube(PAPER, SIGHTS, 7, outline=4)
        + solid(GOLD, circle(0, 0, 9), outline=4, depth=3)
    )


def crescent_cut() -> str:
    return solid(STEEL, MOON, outline=5) + place(
        solid(RED, DROP, outline=9), x=26, y=-10, scale=0.5
    )


def tiger_stance() -> str:
    toes = (ellipse(x, y, 11, 16) for x, y in ((-42, -6), (-17, -34), (17, -34), (42, -6)))
    pad = "M0 -6C20 -6 42 30 32 44C24 54 10 46 0 46C-10 46 -24 54 -32 44C-42 30 -20 -6 0 -6Z"
    return solid(ORANGE, pad, *toes, outline=5, depth=5) + line("M-12 14H12M-20 29H20", INK, 5)


def pinning_cut() -> str:
    cloth = solid(BLUE, "M-52 30Q-20 14 50 26L42 54Q0 42 -44 54Z", outline=5)
    return cloth + place(blade(), y=-6, turn=192, scale=0.76)


def mugwort_smoke() -> str:
    cloud = solid(
        MUGWORT,
        circle(-26, -14, 22),
        circle(4, -28, 26),
        circle(30, -10, 21),
        circle(2, 0, 20),
        outline=5,
    )
    leaf = solid(GREEN, "M0 0Q-16 -20 0 -46Q16 -20 0 0Z", outline=4, depth=4)
    return cloud + "".join(place(leaf, y=54, turn=turn) for turn in (-62, 62, 0))


def dawn_water() -> str:
    return (
        solid(PAPER, BOWL, outline=5)
        + solid(ICE, ellipse(0, 4, 50, 11), outline=4, depth=3)
        + place(solid(BLUE, DROP, outline=9), y=-28, scale=0.56)
    )


def straw_rope() -> str:
    return place(_rope(36), y=2)


def spirit_flames() -> str:
    face = fill(circle(-11, 18, 5) + circle(11, 18, 5), INK) + line("M-7 31Q0 37 7 31", INK, 3.5)
    return place(solid(ICE, FLAME, outline=6), face, y=8, scale=0.9) + tube(
        GOLD, ellipse(0, -44, 28, 8), 6, outline=4
    )


def millstone() -> str:
    def stone(y: float, across: float) -> str:
        side = solid(
            STONE, box(-across, y, 2 * across, 22), ellipse(0, y + 22, across, 15), outline=5
        )
        return side + solid(SMOKE, ellipse(0, y, across, 15), outline=4, depth=3)

    return (
        stone(16, 52)
        + stone(-10, 44)
        + fill(ellipse(-6, -10, 10, 4), INK)
        + tube(WOOD, "M28 -12V-50", 11, outline=5)
    )


def second_helping() -> str:
    rice = solid(SMOKE, circle(-24, -4, 20), circle(0, -20, 26), circle(24, -4, 20), outline=5)
    return (
        tube(WOOD, "M16 -16L44 -54M22 -8L54 -40", 5, outline=4) + rice + solid(RED, BOWL, outline=5)
    )


def leg_up() -> str:
    step = solid(WOOD, box(-48, 32, 96, 22, 8), outline=5)
    return (
        step
        + place(solid(ORANGE, ARROW, outline=5), y=-16, scale=1.15)
        + tube(PAPER, "M-44 14V-6M44 14V-6", 6, outline=4)
    )


def stone_wall() -> str:
    return _stones()


# Effects. Each draws one frame, given its age from 0 to 1.


def target(age: float) -> str:
    rings = glowing_line(FIRE, circle(0, 0, 38) + SIGHTS, 7, 2)
    return place(rings, turn=90 * min(1, 1.6 * age), scale=max(0.8, 1.25 - 0.8 * age))


def crescent(age: float) -> str:
    moon = glowing_shape(GLEAM, MOON, MOON, 3)
    drops = (
        place(solid(RED, DROP, outline=8), x=x, y=y, scale=0.25 * age)
        for x, y in (polar(20 + 42 * age, angle) for angle in (150, 185, 220))
    )
    return place(moon, turn=200 * age - 60, scale=0.7 + 0.45 * age) + "".join(drops)


def claws(age: float) -> str:
    reach = min(1, 0.25 + 1.5 * age)
    marks = (
        polyline([(x + 24, -56), (x + 24 - 48 * reach, 112 * reach - 56)]) for x in (-32, 0, 32)
    )
    return glowing_line(FIRE, "".join(marks), 15 - 8 * age)


def smoke(age: float) -> str:
    puffs = (
        circle(x * (0.6 + 0.4 * age), y - 44 * age, size * (0.6 + 0.5 * age))
        for x, y, size in ((-42, 40, 22), (40, 36, 24), (0, 44, 28), (-18, 10, 24), (20, 6, 22))
    )
    return place(solid(MUGWORT, *puffs, outline=2.5), opacity=0.95 - 0.4 * age)


def droplets(age: float) -> str:
    ripple = glowing_line(WATER, ellipse(0, 48, 20 + 46 * age, 6 + 12 * age), 7 - 3 * age, 2)
    drop = solid(BLUE, DROP, outline=7) + fill(twinkle(0, 18, 18), WHITE)
    return ripple + "".join(
        place(drop, x=x, y=y + 70 * age, scale=0.36) for x, y in ((-36, -40), (0, -56), (36, -32))
    )


def rope(age: float) -> str:
    halo = blurred(fill(ellipse(0, 8, 54, 40), GOLD.lit), 9, 0.5)
    return halo + place(_rope(16 + 28 * age), y=14, scale=min(1.2, 0.7 + 1.2 * age))


def stones(age: float) -> str:
    return place(_stones(lift=max(0, 18 - 36 * age)), y=18, opacity=min(1, 0.5 + age))


ICONS = (
    fork,
    find_the_gap,
    crescent_cut,
    tiger_stance,
    pinning_cut,
    mugwort_smoke,
    dawn_water,
    straw_rope,
    spirit_flames,
    millstone,
    second_helping,
    leg_up,
    stone_wall,
)
EFFECTS = (target, crescent, claws, smoke, droplets, rope, stones)
