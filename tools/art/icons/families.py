"""The emblems of Defense's families: each is a sign on a round plaque of its colour."""

from collections.abc import Callable

from tools.art.effects import props
from tools.art.effects.paint import (
    GOLD,
    IRON,
    ORANGE,
    PAPER,
    RED,
    SMOKE,
    STEEL,
    WOOD,
    Paint,
    fill,
    line,
    place,
    solid,
    tube,
)
from tools.art.effects.shapes import FLAME, box, circle, ellipse
from tools.art.render import INK


def _plaque(rim: Paint, face: str, *sign: str) -> str:
    return (
        solid(rim, circle(0, 0, 56), outline=5, depth=5)
        + fill(circle(0, 0, 46), face)
        + "".join(sign)
    )


def garrison() -> str:
    """A Joseon helmet."""
    return _plaque(
        Paint("#ff9d6b", "#d96c3c"),
        "#7a3524",
        solid(RED, "M-30 6L-39 36H-15L-12 6Z", "M30 6L39 36H15L12 6Z", outline=4, depth=4),
        tube(GOLD, "M0 -26V-42", 7, outline=3.5),
        solid(STEEL, "M-30 10Q-30 -20 0 -30Q30 -20 30 10Z", outline=4),
        solid(GOLD, box(-34, 2, 68, 12, 4), outline=4, depth=3),
        solid(RED, ellipse(0, -31, 13, 7), outline=3.5, depth=3),
    )


def workshop() -> str:
    anvil = "M-42 2H36V14Q16 16 16 28L24 38H-20L-12 28Q-12 18 -26 16Q-38 12 -42 2Z"
    return _plaque(
        Paint("#e8d3a0", "#b89a5c"),
        "#5e4a2a",
        solid(Paint(STEEL.shade, IRON.lit), anvil, outline=4, depth=5),
        place(props.hammer(), x=4, y=-19, turn=-75, scale=0.62),
    )


def flame() -> str:
    fire = place(line(FLAME, INK, 11), props.fire(), scale=0.78)
    return _plaque(Paint("#ff6f7d", "#d63c58"), "#611a2e", fire)


def sky() -> str:
    puffs = (circle(-22, -4, 16), circle(0, -16, 20), circle(23, -4, 15), ellipse(0, 2, 28, 11))
    return _plaque(
        Paint("#7fd8ff", "#409fe0"),
        "#1f4a86",
        solid(GOLD, "M-6 4H16L6 19H17L-9 45L-3 27H-14Z", outline=4, depth=3),
        solid(SMOKE, *puffs, outline=4),
        line("M-10 -6C-14 -22 10 -25 10 -12C10 -4 -1 -4 0 -11", "#9c8fb8", 4),
    )


def wanderers() -> str:
    """A traveller's straw hat and staff."""
    return _plaque(
        Paint("#9be39b", "#55ad66"),
        "#245536",
        tube(WOOD, "M-20 40L26 -38", 7, outline=3.5),
        line("M-16 14Q0 46 16 14", INK, 11) + line("M-16 14Q0 46 16 14", ORANGE.shade, 5),
        solid(Paint("#f5d889", PAPER.shade), "M-42 10L0 -30L42 10Q0 26 -42 10Z", outline=4),
        line("M0 -26L-18 14M0 -26V17M0 -26L18 14", WOOD.shade, 2.5),
    )


FAMILIES: dict[str, Callable[[], str]] = {
    f"family_{draw.__name__}": draw for draw in (garrison, workshop, flame, sky, wanderers)
}
