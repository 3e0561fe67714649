"""Fits drawings to their frames and gives them the heavy outer outline."""

import base64
import io
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.render import INK, render

FEET = 0.93
MARGIN = 0.015
RIM = 3.2 / 256  # of the frame, on top of the drawing's own line
OVERSAMPLE = 3
ROOM = 1.5, 1.25
"""A sheet's frame is this much wider and higher than the still picture, for blows and debris."""
HALO, HALO_COLOUR = 0.02, "#fff8e6"

Square = tuple[float, float, float]  # left, top, side
SKETCH_AREA: Square = (-150, -150, 500)
FIGURE_ONLY = ".aura,.flare{display:none}"
AURA_ONLY = "#figure{visibility:hidden}.aura{visibility:visible}"
FLARE_ONLY = "#figure{visibility:hidden}.flare{visibility:visible}"


class Cel(NamedTuple):
    """One frame of a sheet."""

    drawing: str
    opacity: float = 1
    has_halo: bool = False
    """A pale line outside the dark one, so that one of the two shows on any ground."""


def framed(drawings: Sequence[str], side: int, fill: float) -> list[Image.Image]:
    """All drawings share one fit, so that an animation does not jitter."""
    view = _fit("".join(drawings), fill)
    return [_finish(drawing, view, side) for drawing in drawings]


def roomy_frames(
    cels: Sequence[Cel], fitted_to: Sequence[str], side: int, fill: float
) -> list[Image.Image]:
    """The figure is as large as in `framed(fitted_to, side, fill)`, with its feet at FEET."""
    view = _fit("".join(fitted_to), fill)
    frame = 0, 0, round(side * ROOM[0]), round(side * ROOM[1])  # the renderer may add a row
    return [_finish_cel(cel, view, side).crop(frame) for cel in cels]


def flattened(drawing: str) -> str:
    """The same as one picture, which is quick to draw many times over."""
    left, top, span = view = -40, -50, 280
    _render(drawing, view, 2 * span, FIGURE_ONLY).save(png := io.BytesIO(), "PNG", compress_level=1)
    source = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    return f'<image x="{left}" y="{top}" width="{span}" height="{span}" href="{source}"/>'


def _render(
    drawing: str, view: Square, side: int, style: str, room: tuple[float, float] = (1, 1)
) -> Image.Image:
    (left, top, span), (wide, high) = view, room
    left, top = left - span * (wide - 1) / 2, top - span * (high - 1) * FEET
    area = f"{left} {top} {span * wide} {span * high}"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{area}">'
        f'<style>{style}</style><g id="figure" stroke-linejoin="round" stroke-linecap="round">'
        f"{drawing}</g></svg>"
    )
    return render(svg, round(side * wide), round(side * high))


def _fit(drawing: str, fill: float) -> Square:
    x, y, side = SKETCH_AREA
    bounds = _render(drawing, SKETCH_AREA, int(side), FIGURE_ONLY).getbbox()
    if bounds is None:
        raise ValueError("the drawing is empty")
    left, top, right, bottom = bounds
    # A wide prop may reach past the tier's size rather than shrink its owner.
    widest = min(fill + 0.12, 1 - 2 * MARGIN) - 2 * RIM
    tallest = min(fill, FEET - MARGIN) - 2 * RIM
    span = max((right - left) / widest, (bottom - top) / tallest)
    return x + (left + right - span) / 2, y + bottom - span * (FEET - RIM), span


def _finish(drawing: str, view: Square, side: int) -> Image.Image:
    large = side * OVERSAMPLE
    figure = _render(drawing, view, large, FIGURE_ONLY)
    outline = Image.new("RGBA", figure.size, INK)
    outline.putalpha(_grown(figure.getchannel("A"), round(large * RIM)))
    picture = _faded_at_edges(_render(drawing, view, large, AURA_ONLY))
    picture.alpha_composite(outline)
    picture.alpha_composite(figure)
    return picture.resize((side, side), Image.Resampling.BOX)


def _finish_cel(cel: Cel, view: Square, side: int) -> Image.Image:
    def layer(style: str) -> Image.Image:
        return _render(cel.drawing, view, side, style, ROOM)

    figure = layer(FIGURE_ONLY)
    has_aura = 'class="aura"' in cel.drawing
    picture = _faded_at_edges(layer(AURA_ONLY)) if has_aura else Image.new("RGBA", figure.size)
    for colour, width in ((HALO_COLOUR, RIM + HALO), (INK, RIM))[not cel.has_halo :]:
        outline = Image.new("RGBA", figure.size, colour)
        outline.putalpha(_softly_grown(figure.getchannel("A"), side * width))
        picture.alpha_composite(outline)
    picture.alpha_composite(figure)
    if 'class="flare"' in cel.drawing:
        picture.alpha_composite(_faded_at_edges(layer(FLARE_ONLY), 30))
    picture.putalpha(picture.getchannel("A").point(lambda alpha: round(alpha * cel.opacity)))
    return picture


def _softly_grown(mask: Image.Image, radius: float) -> Image.Image:
    """Its edge is smooth without oversampling, which would be slow for hundreds of frames."""
    reach, (width, height) = math.ceil(radius), mask.size
    source = np.pad(np.asarray(mask, np.float32), reach)
    grown = np.zeros((height, width), np.float32)
    for y in range(2 * reach + 1):
        for x in range(2 * reach + 1):
            if (weight := min(1, radius + 1 - math.hypot(x - reach, y - reach))) > 0:
                np.maximum(grown, source[y : y + height, x : x + width] * weight, out=grown)
    return Image.fromarray(grown.astype(np.uint8))


def _grown(mask: Image.Image, radius: int) -> Image.Image:
    source = np.asarray(mask)
    grown = source.copy()
    for dy in range(-radius, radius + 1):
        reach = round(math.sqrt(radius**2 - dy**2))
        for dx in range(-reach, reach + 1):
            np.maximum(grown, np.roll(source, (dy, dx), (0, 1)), out=grown)
    return Image.fromarray(grown)


def _faded_at_edges(glow: Image.Image, steepness: float = 7) -> Image.Image:
    """Keeps the frame from cutting a straight edge into an aura."""
    across, down = (
        np.clip((1 - np.abs(np.linspace(-1, 1, length))) * steepness - 0.1, 0, 1)
        for length in glow.size
    )
    alpha = np.asarray(glow.getchannel("A")) * np.outer(down, across)
    glow.putalpha(Image.fromarray(alpha.astype(np.uint8)))
    return glow
