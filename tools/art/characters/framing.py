"""Fits drawings to their frames and gives them the heavy outer outline."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image

from tools.art.render import INK, render

FEET = 0.93
MARGIN = 0.015
RIM = 3.2 / 256  # of the frame, on top of the drawing's own line
OVERSAMPLE = 3

Square = tuple[float, float, float]  # left, top, side
SKETCH_AREA: Square = (-150, -150, 500)
FIGURE_ONLY = ".aura{display:none}"
AURA_ONLY = "#figure{visibility:hidden}.aura{visibility:visible}"


def framed(drawings: Sequence[str], side: int, fill: float) -> list[Image.Image]:
    """All drawings share one fit, so that an animation does not jitter."""
    view = _fit("".join(drawings), fill)
    return [_finish(drawing, view, side) for drawing in drawings]


def _render(drawing: str, view: Square, side: int, style: str) -> Image.Image:
    left, top, span = view
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {span} {span}">'
        f'<style>{style}</style><g id="figure" stroke-linejoin="round" stroke-linecap="round">'
        f"{drawing}</g></svg>"
    )
    return render(svg, side, side)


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


def _grown(mask: Image.Image, radius: int) -> Image.Image:
    source = np.asarray(mask)
    grown = source.copy()
    for dy in range(-radius, radius + 1):
        reach = round(math.sqrt(radius**2 - dy**2))
        for dx in range(-reach, reach + 1):
            np.maximum(grown, np.roll(source, (dy, dx), (0, 1)), out=grown)
    return Image.fromarray(grown)


def _faded_at_edges(glow: Image.Image) -> Image.Image:
    """Keeps the frame from cutting a straight edge into an aura."""
    ramp = np.clip((1 - np.abs(np.linspace(-1, 1, glow.width))) * 7 - 0.1, 0, 1)
    alpha = np.asarray(glow.getchannel("A")) * np.outer(ramp, ramp)
    glow.putalpha(Image.fromarray(alpha.astype(np.uint8)))
    return glow
