"""Icons for what ails or protects an enemy."""

from collections.abc import Callable

from tools.art.effects import props
from tools.art.effects.paint import (
    GOLD,
    ICE,
    ORANGE,
    PINK,
    STEEL,
    VIOLET,
    WHITE,
    Paint,
    fill,
    line,
    masked,
    place,
    solid,
    tube,
)
from tools.art.effects.shapes import FLAME, box, circle, ellipse, star, twinkle
from tools.art.render import INK

_SHIELD = "M0 -55Q22 -42 47 -42C50 6 36 38 0 56C-36 38 -50 6 -47 -42Q-22 -42 0 -55Z"
_SHIELD_RIGHT = "M0 -55Q22 -42 47 -42C50 6 36 38 0 56Z"


def _shield(rim: Paint, face: Paint) -> str:
    return solid(rim, _SHIELD, depth=5) + place(
        fill(_SHIELD, face.lit), fill(_SHIELD_RIGHT, face.shade), scale=0.76
    )


def stun() -> str:
    orbit = place(tube(Paint(WHITE, "#c3bdd8"), ellipse(0, 0, 48, 25), 7, outline=4.5), turn=-18)
    stars = "".join(
        place(solid(GOLD, star(size, size * 0.52), outline=5, depth=5), x=x, y=y, turn=turn)
        for x, y, size, turn in ((-29, -28, 23, -15), (33, -24, 25, 15), (-3, 23, 36, -6))
    )
    return orbit + stars


def burn() -> str:
    return line(FLAME, INK, 12) + props.fire()


def broken() -> str:
    crack = "M4 -64L-10 -26L12 -6L-9 18L4 36L0 64"
    whole = _shield(STEEL, ORANGE) + masked(line(crack, INK, 10), fill(_SHIELD, WHITE))
    halves = (
        place(masked(whole, fill(f"{crack}H{side * 70}V-64Z", WHITE)), x=side * 4, turn=side * 6)
        for side in (-1, 1)
    )
    return place(*halves, scale=0.94)


def charm() -> str:
    heart = (
        "M0 51C-30 30 -54 10 -54 -17C-54 -50 -12 -56 0 -27C12 -56 54 -50 54 -17C54 10 30 30 0 51Z"
    )
    return solid(PINK, heart, depth=11) + line("M-40 -16Q-39 -31 -26 -32", WHITE, 8)


def armour() -> str:
    return _shield(STEEL, Paint("#a9bad6", "#7587ab")) + solid(
        STEEL, circle(0, -4, 13), outline=4, depth=4
    )


def ward() -> str:
    return _shield(Paint("#e3ccff", VIOLET.lit), VIOLET) + fill(twinkle(0, -2, 31, 0.2), WHITE)


def flying() -> str:
    wing = (
        "M-48 38C-64 -4 -36 -30 0 -36Q34 -41 54 -51Q58 -26 32 -15L45 -14Q42 8 15 10L27 14"
        "Q18 32 -6 28L0 35Q-24 54 -48 38Z"
    )
    return (
        solid(Paint(WHITE, "#a5d4f7"), wing, depth=8)
        + line("M32 -15L2 -9M15 10L-10 8M-6 28L-20 23", "#5b90cc", 5)
        + line("M-36 24C-44 4 -30 -10 -19 -8", ICE.shade, 6)
    )


def swift() -> str:
    boot = "M-14 -40H22L20 4Q34 14 52 8Q60 42 28 44H-18Q-22 20 -14 4Z"
    return tube(ICE, "M-52 -24H-30M-52 2H-34M-48 28H-36", 10, outline=4.5) + place(
        solid(GOLD, boot, depth=9),
        solid(Paint(WHITE, "#c3bdd8"), box(-19, -50, 46, 17, 5), outline=5, depth=4),
        x=-4,
        turn=8,
    )


STATUSES: dict[str, Callable[[], str]] = {
    "slow": props.snowflake,
    "stun": stun,
    "burn": burn,
    "broken": broken,
    "charm": charm,
    "armour": armour,
    "ward": ward,
    "flying": flying,
    "swift": swift,
}
