"""Sky and distance, shared by the scenes."""

from collections.abc import Sequence
from itertools import pairwise

from tools.art.terrain.svg import Point, at, clip, fill, glow, lighter, line, oval


def gradient(name: str, shape: str, colours: Sequence[str]) -> str:
    """Fills a shape with colours from top to bottom."""
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
        for index, colour in enumerate(colours)
    )
    paint = f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'
    return paint + fill(shape, f"url(#{name})")


def moon(radius: float) -> str:
    seas = oval(-30, -26, 20, 16) + oval(26, 20, 26, 20) + oval(-22, 44, 11, 9) + oval(34, -44, 9)
    disc = oval(0, 0, 100)
    face = fill(disc, "#f6dfae") + clip(disc, fill(oval(-12, -10, 100), "#fff3cf"))
    return glow(0, 0, radius * 3, "#ffe9c0", 0.4) + at(
        0, 0, face + fill(seas, "#f6e3b6"), radius / 100
    )


def curled_cloud(colour: str) -> str:
    """The scrolled cloud of Korean folk painting."""
    shape = (
        "M-170 14Q-120 10-96-4Q-100-42-60-42Q-46-76-4-66Q30-70 40-40Q78-46 86-12"
        "Q130 4 190 0Q140 30 60 24Q20 40-30 28Q-100 34-170 14Z"
    )
    curls = "M-60-42Q-30-38-34-14Q-40 2-56-4Q-64-14-52-20M40-40Q14-32 20-10Q28 2 42-6"
    lit = at(-4, -11, fill(shape, lighter(colour, 0.14)))
    return fill(shape, colour) + clip(shape, lit) + line(curls, colour, 5)


def mountains(name: str, skyline: Sequence[Point], base: float, colour: str, mist: str) -> str:
    """Rounded granite peaks that fade into mist. The skyline alternates valleys and peaks."""
    shape = f"M{skyline[0][0]} {base}V{skyline[0][1]}"
    slopes = ""
    for (x, y), (to_x, to_y) in pairwise(skyline):
        run, rise = to_x - x, to_y - y
        slope = f"C{x + run * 0.42} {y} {to_x - run * 0.42} {to_y} {to_x} {to_y}"
        shape += slope
        if rise < 0:
            slopes += f"M{x} {y}{slope}q{-run * 0.12} {-rise * 0.3} {-run * 0.06} {-rise * 0.55}"
            slopes += f"t{-run * 0.3} {-rise * 0.7}Z"
    shape += f"V{base}Z"
    return gradient(name, shape, (colour, colour, mist)) + clip(shape, fill(slopes, mist, 0.16))


def at_dusk(body: str) -> str:
    """Dims and cools what was drawn in daylight colours."""
    matrix = "0.66 0 0 0 0.03  0 0.58 0 0 0.02  0 0 0.7 0 0.08  0 0 0 1 0"
    return (
        '<filter id="dusk" color-interpolation-filters="sRGB">'
        f'<feColorMatrix values="{matrix}"/></filter><g filter="url(#dusk)">{body}</g>'
    )
