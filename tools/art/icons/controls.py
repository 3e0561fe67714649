"""Icons for buttons and marks: plain, thick shapes that survive being 18 pixels wide."""

from collections.abc import Callable

from tools.art.effects import shapes
from tools.art.effects.paint import (
    BLUE,
    GOLD,
    GREEN,
    PAPER,
    RED,
    STEEL,
    WHITE,
    Paint,
    fill,
    line,
    place,
    solid,
    tube,
)
from tools.art.effects.shapes import arc, box, circle, polar, polygon, polyline
from tools.art.render import INK

_STAR = shapes.star(58, 29, centre=(0, 5))


def pause() -> str:
    return solid(PAPER, box(-40, -46, 29, 92, 7), box(11, -46, 29, 92, 7))


def play() -> str:
    return solid(PAPER, "M-36 -43Q-36 -54 -26 -48L46 -6Q54 0 46 6L-26 48Q-36 54 -36 43Z", depth=9)


def menu() -> str:
    return tube(PAPER, "M-40 -36H40M-40 0H40M-40 36H40", 19)


def close() -> str:
    return tube(PAPER, "M-35 -35L35 35M35 -35L-35 35", 24)


def check() -> str:
    return tube(GREEN, "M-41 4L-14 33L42 -33", 26)


def back() -> str:
    return solid(PAPER, "M-54 0L-4 -47V-18H52V18H-4V47Z")


def up() -> str:
    return solid(GREEN, "M0 -55L49 0H21V52H-21V0H-49Z", depth=9)


def question() -> str:
    hook = "M-26 -24C-25 -54 28 -54 27 -23C26 -5 0 -6 0 13"
    return tube(PAPER, hook, 21) + solid(PAPER, circle(0, 45, 12), depth=5)


def star() -> str:
    return solid(GOLD, _STAR, outline=5.5, depth=10) + line("M-2 -30L-9 -14L-28 -11", "#fff8d0", 6)


def star_empty() -> str:
    return (
        line(_STAR, INK, 11)
        + fill(_STAR, "#9a92bb")
        + place(fill(_STAR, "#433b60"), y=1.5, scale=0.68)
    )


def settings() -> str:
    tooth = ((40, -15), (55, -10), (55, 10), (40, 15))
    rim = (polar(radius, turn + angle) for turn in range(0, 360, 45) for radius, angle in tooth)
    return solid(STEEL, polygon(rim)) + fill(circle(0, 0, 18), INK)


def again() -> str:
    return (
        line("M10 -24L56 -6L54 -54Z", INK, 12)
        + tube(PAPER, arc(39, 28, 318, (-2, 3)), 19)
        + fill("M10 -24L56 -6L54 -54Z", PAPER.lit)
    )


def replay() -> str:
    holes = "".join(box(x, y, 12, 10, 2) for x in range(-43, 40, 25) for y in (-39, 29))
    film = solid(BLUE, box(-54, -46, 108, 92, 10)) + fill(holes, INK)
    return film + place(play(), x=1, scale=0.48)


def mods() -> str:
    piece = "M-48 -26H-22A17 17 0 1 1 0 -26H26V0A17 17 0 1 1 26 22V50H0A15 15 0 1 0 -22 50H-48Z"
    return solid(GREEN, piece, depth=8)


def _padlock(paint: Paint, shackle: str) -> str:
    return (
        tube(STEEL, shackle, 14)
        + solid(paint, box(-43, -6, 86, 61, 11), depth=9)
        + fill(circle(0, 17, 10), INK)
        + line("M0 20V36", INK, 10)
    )


def lock() -> str:
    return _padlock(GOLD, "M-25 0V-23A25 25 0 0 1 25 -23V0")


def unlock() -> str:
    return place(_padlock(GREEN, "M22 0V-28A21 21 0 0 1 64 -28V-22"), x=-13, scale=0.96)


def pin() -> str:
    head = "M-24 -54H24V-40L16 -36V-12Q33 -4 34 14H-34Q-33 -4 -16 -12V-36L-24 -40Z"
    return place(
        solid(STEEL, "M-7 10H7V42L0 62L-7 42Z", outline=5, depth=4),
        solid(RED, head),
        line("M-7 -32V-12", "#ffc2b0", 6),
        turn=38,
        scale=0.95,
    )


def target() -> str:
    sights = "".join(polyline([polar(29, angle), polar(51, angle)]) for angle in range(0, 360, 90))
    return (
        tube(RED, circle(0, 0, 39), 14)
        + tube(PAPER, sights, 12, outline=5)
        + solid(RED, circle(0, 0, 11), outline=5, depth=3)
    )


def endless() -> str:
    loop = "M0 0C-18 -36 -49 -28 -49 0S-18 36 0 0S49 -28 49 0S18 36 0 0Z"
    return tube(Paint("#d3a8ff", "#9a66f0"), loop, 16)


def clock() -> str:
    return (
        solid(BLUE, circle(0, 0, 54))
        + solid(PAPER, circle(0, 0, 40), outline=3, depth=5)
        + line("M0 -27V1L20 13", INK, 11)
    )


def attack_range() -> str:
    return (
        fill(circle(0, 0, 48), BLUE.shade, 0.5)
        + tube(BLUE, circle(0, 0, 50), 11, outline=5)
        + solid(
            Paint(WHITE, STEEL.lit),
            circle(-4, 0, 14),
            "M0 -6H18V-20L42 0L18 20V6H0Z",
            outline=5,
            depth=3,
        )
    )


def meter() -> str:
    return (
        solid(BLUE, box(-53, 8, 28, 43))
        + solid(GOLD, box(-14, -20, 28, 71))
        + solid(RED, box(25, -51, 28, 102))
    )


def merge() -> str:
    corners = [polar(41, angle, (0, 10)) for angle in (-90, 30, 150)]
    spokes = "".join(polyline([(0, 10), corner]) for corner in corners)
    dots = [circle(x, y, 21) for x, y in corners]
    # Ink goes on first, so that nothing cuts the spokes off from the dots.
    return (
        line("".join(dots), INK, 11)
        + tube(PAPER, spokes, 17, outline=5)
        + solid(BLUE, *dots, outline=0)
    )


CONTROLS: dict[str, Callable[[], str]] = {
    "pause": pause,
    "play": play,
    "menu": menu,
    "close": close,
    "check": check,
    "back": back,
    "up": up,
    "help": question,
    "star": star,
    "star_empty": star_empty,
    "settings": settings,
    "again": again,
    "replay": replay,
    "mods": mods,
    "lock": lock,
    "unlock": unlock,
    "pin": pin,
    "target": target,
    "endless": endless,
    "clock": clock,
    "range": attack_range,
    "meter": meter,
    "merge": merge,
}
