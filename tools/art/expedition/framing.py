"""Turns drawings into pictures of the sizes that the game shows."""

from PIL import Image

from tools.art.characters.paint import at, clipped, line
from tools.art.characters.shapes import box
from tools.art.effects.paint import picture
from tools.art.render import INK, render

ICON_SIDE, ICON_FILL = 128, 0.96
PORTRAIT_SIDE, PORTRAIT_SPAN = 384, 240
SCENE_WIDTH, SCENE_HEIGHT, SCENE_ZOOM = 400, 220, 1.5
SKETCH_SIDE = 400


def _rounded(drawing: str) -> str:
    return f'<g stroke-linejoin="round" stroke-linecap="round">{drawing}</g>'


def icon(drawing: str) -> Image.Image:
    """Centres the drawing and makes it as large as fits."""
    half = SKETCH_SIDE / 2
    view = f"{-half} {-half} {SKETCH_SIDE} {SKETCH_SIDE}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{_rounded(drawing)}</svg>'
    bounds = render(svg, SKETCH_SIDE, SKETCH_SIDE).getbbox()
    if bounds is None:
        raise ValueError("the drawing is empty")
    left, top, right, bottom = bounds
    centred = at(half - (left + right) / 2, half - (top + bottom) / 2, _rounded(drawing))
    scale = ICON_SIDE * ICON_FILL / max(right - left, bottom - top)
    return picture(at(0, 0, centred, scale=scale), ICON_SIDE, ICON_SIDE)


def portrait(drawing: str) -> Image.Image:
    """The drawing fills a square of `PORTRAIT_SPAN` around the origin."""
    scaled = at(0, 0, _rounded(drawing), scale=PORTRAIT_SIDE / PORTRAIT_SPAN)
    return picture(scaled, PORTRAIT_SIDE, PORTRAIT_SIDE)


def illustration(drawing: str) -> Image.Image:
    """The drawing has its origin at the top left, and is cut to a card with round corners."""
    card = box(1.5, 1.5, SCENE_WIDTH - 3, SCENE_HEIGHT - 3, 14)
    width, height = round(SCENE_WIDTH * SCENE_ZOOM), round(SCENE_HEIGHT * SCENE_ZOOM)
    cut = _rounded(clipped(card, drawing) + line(card, INK, 3))
    return picture(at(-width / 2, -height / 2, cut, scale=SCENE_ZOOM), width, height)
