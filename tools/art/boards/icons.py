"""Button icons that only the table games need, in the manner of tools/art/icons."""

from collections.abc import Callable

from tools.art.effects.paint import BLUE, GOLD, PAPER, STEEL, fill, line, place, solid, tube
from tools.art.effects.shapes import box, circle
from tools.art.render import INK


def undo() -> str:
    return tube(PAPER, "M-20 -18H12Q44 -18 44 12Q44 42 12 42H-14", 18) + solid(
        PAPER, "M-54 -18L-16 -50V14Z"
    )


def redo() -> str:
    return f'<g transform="scale(-1 1)">{undo()}</g>'


def hint() -> str:
    return solid(STEEL, box(-16, 24, 32, 30, 8)) + solid(
        GOLD, circle(0, -16, 38), box(-19, 0, 38, 32)
    )


def copy() -> str:
    return solid(STEEL, box(-46, -52, 64, 78, 8)) + solid(PAPER, box(-18, -26, 64, 78, 8))


def paste() -> str:
    sheet = solid(PAPER, box(-40, -42, 80, 96, 9)) + solid(GOLD, box(-20, -55, 40, 24, 7))
    return sheet + line("M-20 -6H20M-20 14H20M-20 34H4", INK, 7)


def player() -> str:
    return solid(BLUE, "M-46 52Q-46 6 0 6Q46 6 46 52Z") + solid(PAPER, circle(0, -24, 29))


def players() -> str:
    return place(player(), x=22, y=-12, scale=0.72) + place(player(), x=-20, y=14, scale=0.76)


def computer() -> str:
    head = tube(STEEL, "M0 -46V-26", 8) + solid(STEEL, box(-50, -28, 100, 76, 18))
    face = fill(circle(-21, 2, 10) + circle(21, 2, 10), INK) + line("M-16 28H16", INK, 7)
    return head + solid(GOLD, circle(0, -47, 9)) + face


def eye() -> str:
    white = solid(PAPER, "M-56 0Q0 -66 56 0Q0 66 -56 0Z")
    return white + solid(BLUE, circle(0, 0, 21), outline=4) + fill(circle(0, 0, 10), INK)


def coach() -> str:
    cap = solid(STEEL, "M-32 0V30Q0 52 32 30V0Z") + solid(BLUE, "M-56 -14L0 -42L56 -14L0 14Z")
    return cap + tube(GOLD, "M0 -14L44 -2V26", 6) + solid(GOLD, circle(44, 34, 9), outline=4)


def review() -> str:
    bars = ((PAPER, -50, 44), (GOLD, -15, 100), (BLUE, 20, 70))
    return "".join(solid(colour, box(x, 50 - tall, 30, tall, 6)) for colour, x, tall in bars)


def folder() -> str:
    back = solid(STEEL, "M-52 -42H-12L0 -28H44V44H-52Z")
    return back + solid(GOLD, "M-34 -10H58L44 44H-52Z")


def export() -> str:
    tray = tube(STEEL, "M-46 14V46H46V14", 14)
    return tray + solid(GOLD, "M-13 -52H13V-14H34L0 26L-34 -14H-13Z")


ICONS: list[Callable[[], str]] = [undo, redo, hint, copy, paste, player, players, computer, eye]
ICONS += [coach, review, folder, export]
