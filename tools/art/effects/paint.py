"""The house style as SVG markup: inked solids with one cel shade, and glowing energy."""

import zlib
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from tools.art.render import INK, render


class Paint(NamedTuple):
    lit: str
    shade: str


class Energy(NamedTuple):
    """The rim is dark enough to hold the shape against snow."""

    rim: str
    body: str
    core: str


WHITE = "#ffffff"
GOLD = Paint("#ffd23f", "#e8951c")
STEEL = Paint("#e6eef7", "#9aabc8")
IRON = Paint("#6d7390", "#454864")
STONE = Paint("#c4bfc4", "#8d8599")
WOOD = Paint("#d9944c", "#a25f30")
PAPER = Paint("#fff6e0", "#dcc59f")
RED = Paint("#ff5548", "#c72d42")
ORANGE = Paint("#ff9a2e", "#ee5a24")
GREEN = Paint("#6be05a", "#2ba54b")
BLUE = Paint("#4fb0ff", "#2f73d9")
ICE = Paint("#d3f6ff", "#68c6f5")
VIOLET = Paint("#b579ff", "#7c45dd")
PINK = Paint("#ff86bb", "#e8478f")
SMOKE = Paint("#f6f2fa", "#bfb5d3")

FIRE = Energy("#e5361f", "#ff9422", "#fff2a0")
SUNLIGHT = Energy("#dd8410", "#ffd840", WHITE)
ARCANE = Energy("#7a35e0", "#c08cff", WHITE)
WATER = Energy("#1663d6", "#4cc4ff", WHITE)
GLEAM = Energy("#3a4778", "#b3cbf0", WHITE)

_ROUND = 'stroke-linejoin="round" stroke-linecap="round"'
_EVERYWHERE = 'x="-300" y="-300" width="600" height="600"'


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" fill-rule="evenodd" opacity="{opacity:.3f}"/>'


def line(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.2f}" {_ROUND} '
        f'opacity="{opacity:.3f}"/>'
    )


def place(
    *parts: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, opacity: float = 1
) -> str:
    transform = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale:.4f})"
    return f'<g transform="{transform}" opacity="{opacity:.3f}">{"".join(parts)}</g>'


def masked(content: str, mask: str) -> str:
    """The content, shown only where the mask is white."""
    name = f"mask{zlib.crc32(mask.encode())}"
    return (
        f'<mask id="{name}" maskUnits="userSpaceOnUse" {_EVERYWHERE}>{mask}</mask>'
        f'<g mask="url(#{name})">{content}</g>'
    )


def blurred(content: str, radius: float, opacity: float = 1) -> str:
    name = f"blur{round(radius * 100)}"
    return (
        f'<filter id="{name}" filterUnits="userSpaceOnUse" {_EVERYWHERE}>'
        f'<feGaussianBlur stdDeviation="{radius}"/></filter>'
        f'<g filter="url(#{name})" opacity="{opacity:.3f}">{content}</g>'
    )


def solid(paint: Paint, *paths: str, outline: float = 6, depth: float = 7) -> str:
    """The union of the paths, inked, and lit from the upper left."""

    def filled(colour: str) -> str:
        return "".join(fill(path, colour) for path in paths)

    ink = "".join(line(path, INK, 2 * outline) for path in paths) if outline else ""
    light = place(filled(paint.lit), x=-0.6 * depth, y=-depth)
    return ink + filled(paint.shade) + masked(light, filled(WHITE))


def tube(paint: Paint, path: str, width: float, outline: float = 6) -> str:
    """A thick inked stroke, lit like a solid."""
    light = place(line(path, paint.lit, width), x=-0.14 * width, y=-0.24 * width)
    return (
        line(path, INK, width + 2 * outline)
        + line(path, paint.shade, width)
        + masked(light, line(path, WHITE, width))
    )


def glowing_line(energy: Energy, path: str, width: float, halo: float = 4) -> str:
    return (
        blurred(line(path, energy.body, width + halo), halo, 0.7)
        + line(path, energy.rim, width)
        + line(path, energy.body, width * 0.72)
        + line(path, energy.core, width * 0.36)
    )


def glowing_shape(energy: Energy, body: str, core: str, rim: float = 2, halo: float = 4) -> str:
    return (
        blurred(line(body, energy.body, 2 * rim + halo), halo, 0.7)
        + line(body, energy.rim, 2 * rim)
        + fill(body, energy.body)
        + fill(core, energy.core)
    )


def picture(content: str, width: int, height: int) -> Image.Image:
    """Renders markup whose origin is the middle of the frame, one unit to a pixel."""
    view = f"{-width / 2} {-height / 2} {width} {height}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{content}</svg>'
    return _bleed(render(svg, 2 * width, 2 * height).reduce(2))


def _bleed(image: Image.Image) -> Image.Image:
    """Colours the clear pixels next to the picture, or GPU filtering gives it a black fringe."""
    pixels = np.array(image)
    nearby = np.array(image.convert("RGBa").filter(ImageFilter.BoxBlur(3)), dtype=float)
    clear = pixels[..., 3] == 0
    colour = 255 * nearby[..., :3] / np.maximum(nearby[..., 3:], 1)
    pixels[clear, :3] = colour[clear].clip(0, 255)
    return Image.fromarray(pixels)
