"""A small vocabulary for drawing: shapes are path data, and paints turn them into SVG."""

import hashlib
import math
from collections.abc import Sequence
from random import Random

from PIL import Image, ImageColor

from tools.art.render import INK, render

Point = tuple[float, float]
OUTLINE = "#3b2d42"  # a little lighter than the characters' ink, so that scenery stays behind
ROUND = 'stroke-linejoin="round" stroke-linecap="round"'


def mix(colour: str, other: str, amount: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * amount):02x}" for a, b in pairs)


def darker(colour: str, amount: float = 0.24) -> str:
    return mix(colour, "#33245c", amount)


def lighter(colour: str, amount: float = 0.3) -> str:
    return mix(colour, "#fffbe6", amount)


# Every shape winds clockwise, so adding path data together gives the union.
def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"a{rx:.1f} {rx if ry is None else ry:.1f} 0 0 1"
    return f"M{x - rx:.1f} {y:.1f}{arc} {2 * rx:.1f} 0{arc} {-2 * rx:.1f} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    across, down, r = width - 2 * radius, height - 2 * radius, radius
    return (
        f"M{x + r:.1f} {y:.1f}h{across:.1f}q{r} 0 {r} {r}v{down:.1f}q0 {r} {-r} {r}"
        f"h{-across:.1f}q{-r} 0 {-r} {-r}v{-down:.1f}q0 {-r} {r} {-r}Z"
    )


def polygon(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def cloud(x: float, y: float, rx: float, ry: float, lobes: int, rng: Random) -> str:
    """An oval with a scalloped rim, for foliage and smoke."""
    angles = [(lobe + rng.uniform(-0.22, 0.22)) * math.tau / lobes for lobe in range(lobes)]
    rim = [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]
    data = f"M{rim[0][0]:.1f} {rim[0][1]:.1f}"
    for start, end in zip(rim, rim[1:] + rim[:1], strict=True):
        radius = math.dist(start, end) * 0.6
        data += f"A{radius:.1f} {radius:.1f} 0 0 1 {end[0]:.1f} {end[1]:.1f}"
    return data + "Z"


def fill(shape: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{shape}" fill="{colour}" opacity="{opacity}"/>'


def line(shape: str, colour: str = OUTLINE, width: float = 3, opacity: float = 1) -> str:
    return (
        f'<path d="{shape}" fill="none" stroke="{colour}" stroke-width="{width:.1f}"'
        f' opacity="{opacity}" {ROUND}/>'
    )


def inked(shape: str, colour: str, edge: float = 3, ink: str = OUTLINE) -> str:
    return line(shape, ink, 2 * edge) + fill(shape, colour)


def cel(shape: str, colour: str, depth: float = 6, detail: str = "", edge: float = 3) -> str:
    """An outlined shape, shaded on the side away from the top-left light."""
    lit = at(-depth * 0.8, -depth, fill(shape, colour))
    return inked(shape, darker(colour), edge) + clip(shape, lit + detail)


def stick(shape: str, colour: str, width: float) -> str:
    return line(shape, OUTLINE, width + 6) + line(shape, colour, width)


def at(x: float, y: float, body: str, scale: float = 1, turn: float = 0) -> str:
    move = f"translate({x:.1f} {y:.1f}) rotate({turn:.1f}) scale({scale:.3f})"
    return f'<g transform="{move}">{body}</g>'


def mirrored(body: str) -> str:
    return f'<g transform="scale(-1 1)">{body}</g>'


def clip(shape: str, body: str) -> str:
    name = _name(shape)
    return (
        f'<clipPath id="{name}"><path d="{shape}"/></clipPath>'
        f'<g clip-path="url(#{name})">{body}</g>'
    )


def shadow(rx: float, ry: float, x: float = 6, y: float = 0) -> str:
    return fill(oval(x, y, rx, ry), INK, 0.2)


def glow(x: float, y: float, radius: float, colour: str, opacity: float = 0.45) -> str:
    name = _name(f"{colour}{opacity}")
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity * share:.3f}"/>'
        for offset, share in ((0, 1), (0.5, 0.4), (1, 0))
    )
    gradient = f'<radialGradient id="{name}">{stops}</radialGradient>'
    return gradient + fill(oval(x, y, radius), f"url(#{name})")


def picture(body: str, width: int, height: int) -> Image.Image:
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
    return render(f"<svg {frame}>{body}</svg>", width, height)


def _name(content: str) -> str:
    """Ids come from content, so drawings can be pasted together without clashing."""
    return "n" + hashlib.sha256(content.encode()).hexdigest()[:12]
