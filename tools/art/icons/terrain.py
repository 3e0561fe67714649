"""Icons for what the ground and the sea do."""

from collections.abc import Callable

from tools.art.effects.paint import (
    BLUE,
    GOLD,
    GREEN,
    ICE,
    RED,
    SMOKE,
    WHITE,
    WOOD,
    Paint,
    fill,
    line,
    place,
    solid,
    tube,
)
from tools.art.effects.shapes import DROP, circle, ellipse, plus, star
from tools.art.render import INK


def mist() -> str:
    puffs = (circle(-28, -10, 22), circle(2, -25, 27), circle(30, -8, 21), ellipse(0, 0, 36, 14))
    return solid(SMOKE, *puffs, depth=8) + tube(SMOKE, "M-46 29H22M-18 49H44", 8, outline=4.5)


def mud() -> str:
    brown = Paint("#b07c4c", "#7a5030")
    boot = solid(Paint(WHITE, "#c3bdd8"), "M-24 -52H14L12 -10Q26 0 40 -4Q48 14 38 30H-26Z")
    splashes = (circle(-36, 14, 14), circle(-8, 22, 15), circle(38, 24, 12))
    shine = line("M-34 35Q-20 43 -4 42", "#e2b888", 6)
    return boot + solid(brown, ellipse(0, 34, 54, 20), *splashes, depth=8) + shine


def spring() -> str:
    drop = place(solid(Paint("#8ff0dc", "#35b39f"), DROP, outline=4.5), scale=1.12)
    return drop + place(solid(Paint(WHITE, "#d5f5e2"), plus(24, 8), outline=4.5, depth=3), y=18)


def knoll() -> str:
    cliff = solid(WOOD, "M-42 14H42L54 50H-54Z") + solid(GREEN, ellipse(0, 16, 45, 15), depth=5)
    return cliff + tube(GOLD, "M-24 -28L0 -48L24 -28M-24 -2L0 -22L24 -2", 10, outline=4.5)


def altar() -> str:
    eye = solid(Paint(WHITE, "#e6dcc8"), "M-44 0Q0 -44 44 0Q0 44 -44 0Z", outline=5, depth=4)
    iris = solid(RED, circle(0, 0, 16), outline=3, depth=4) + fill(circle(0, 0, 7), INK)
    return solid(GOLD, star(57, 42, tips=12), outline=5) + eye + iris


def breaker() -> str:
    wave = (
        "M54 48C56 -10 28 -48 -8 -48C-34 -48 -50 -30 -50 -10"
        "C-30 -24 -6 -14 -8 10C-10 32 -34 42 -54 48Z"
    )
    foam = (circle(-40, -17, 13), circle(-29, -35, 15), circle(-6, -42, 14), circle(15, -38, 10))
    streaks = line("M14 -10Q22 16 4 36M32 0Q38 20 30 36", ICE.lit, 6)
    return (
        solid(BLUE, wave, depth=9)
        + streaks
        + solid(Paint(WHITE, ICE.shade), *foam, outline=5, depth=4)
    )


TERRAIN: dict[str, Callable[[], str]] = {
    "marsh_mist": mist,
    "marsh_mud": mud,
    "marsh_spring": spring,
    "marsh_knoll": knoll,
    "marsh_altar": altar,
    "tide_breaker": breaker,
}
