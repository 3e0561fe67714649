"""Eyes and mouths. Defenders have round, bright eyes; monsters glare."""

from tools.art.characters.paint import at, clipped, flat, inked, layers, line
from tools.art.characters.palette import BLUSH, RED, WHITE, WINE, YELLOW
from tools.art.characters.shapes import box, oval, placed, thorn
from tools.art.render import INK


def eye(x: float, y: float, size: float = 1, iris: str = "#9a5a3c") -> str:
    ball = oval(0, 0, 7.5, 10)
    shine = flat(oval(-2, -4, 3.2), WHITE)
    pupil = flat(ball, INK) + flat(oval(0.5, 5, 4.6, 3.2), iris)
    return at(x, y, pupil, shine, scale=size)


def beast_eye(x: float, y: float, radius: float, iris: str) -> str:
    return _marked(
        x,
        y,
        radius,
        inked(oval(x, y, radius, radius * 1.08), WHITE),
        flat(oval(x + radius * 0.18, y, radius * 0.72, radius * 0.82), iris),
        flat(oval(x + radius * 0.22, y, radius * 0.45, radius * 0.58), INK),
        flat(oval(x - radius * 0.05, y - radius * 0.35, radius * 0.26), WHITE),
    )


def shut_eye(x: float, y: float, radius: float) -> str:
    return line(placed("M-1 0 Q0 .7 1 0", x, y, 0, radius), INK, 4.6)


def _marked(x: float, y: float, radius: float, *parts: str) -> str:
    """So that a death can find the eye, and cross it out."""
    return f'<g data-eye="{x} {y} {radius}">{layers(*parts)}</g>'


def glare(x: float, y: float, radius: float, colour: str = YELLOW, slope: int = 1) -> str:
    """One scowling eye; its lid drops to the right, or to the left when `slope` is -1."""
    scale = radius / 10
    socket = placed("M-10 -8 L10 -1 Q9 10 0 10 Q-13 9 -10 -8Z", x, y, 0, slope * scale)
    pupil = flat(oval(x + radius * 0.2, y + radius * 0.1, radius * 0.27, radius * 0.55), INK)
    lid = line(placed("M-12 -9 L11 -1", x, y, 0, slope * scale), INK, 4.6)
    return _marked(x, y, radius, inked(socket, colour) + clipped(socket, pupil) + lid)


def glares(x: float, y: float, gap: float, radius: float, colour: str = YELLOW) -> str:
    far = glare(x + gap / 2, y, radius * 0.88, colour, -1)
    return glare(x - gap / 2, y, radius, colour) + far


def maw(x: float, y: float, width: float, height: float, tusks: bool = False) -> str:
    """An open grin hanging from (x, y), with fangs or with tusks that jut upwards."""
    mouth = placed("M-.5 0 Q0 .3 .5 0 Q.45 1 0 1 Q-.45 1 -.5 0Z", x, y, 0, width, height)
    inside = flat(oval(x, y + height, width * 0.26, height * 0.38), BLUSH)
    if tusks:
        inside += inked(box(x - width / 2, y - 4, width, height * 0.36 + 4), WHITE, 2)
    base, angle = (y + height * 0.8, 0) if tusks else (y + height * 0.1, 180)
    length = height * (1.05 if tusks else 0.62)
    teeth = [
        inked(
            thorn(x + side * width * 0.3, base, length, width * 0.2, angle + side * 9), WHITE, 2.4
        )
        for side in (-1, 1)
    ]
    return layers(flat(mouth, WINE), clipped(mouth, inside), line(mouth), *teeth)


def cheeks() -> str:
    return flat(oval(78, 114, 8, 5), BLUSH, 0.55) + flat(oval(139, 113, 5, 4.5), BLUSH, 0.55)


EYES = eye(94, 101) + eye(127, 101, 0.94)
KEEN_EYES = EYES + line("M83 86 L102 92 M120 92 L136 86", INK, 4.6)
AIMING_EYES = eye(127, 101) + line("M85 96 L101 102 L86 107 M119 91 L136 86", INK, 4.4)
MERRY_EYES = line("M85 104 Q94 91 103 104 M119 104 Q127 91 135 104", INK, 4.6)
CALM_EYES = line("M84 100 Q94 109 103 100 M119 100 Q127 109 136 100", INK, 4.4)
SHUT_EYES = line("M85 102 Q94 107 103 102 M119 102 Q127 107 135 102", INK, 4.6)

SMILE = line("M105 117 Q112 123 119 116")
FROWN = line("M106 120 Q112 117 118 119")
LAUGH = inked("M103 114 Q112 116 121 113 Q120 126 112 126 Q104 126 103 114Z", "#e0505c", 2.8)
SHOUT = inked(oval(112, 120, 8, 7.5), WINE, 2.8)
LIPS = inked("M106 118 Q112 116 118 117 Q113 126 106 118Z", RED, 2)


def lashed_eyes(iris: str) -> str:
    lashes = line("M81 91 Q92 90 101 95 M121 95 Q130 90 139 91", INK, 4)
    return eye(94, 101, 1, iris) + eye(127, 101, 0.94, iris) + lashes
