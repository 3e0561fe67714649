"""Colourless pictures that the game tints and scales."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tools.art.effects.paint import WHITE, Paint, fill, line, picture, place, solid
from tools.art.effects.shapes import arc, circle, polar, twinkle
from tools.art.render import INK

Field = NDArray[np.float64]


def _polar_grid(side: int) -> tuple[Field, Field]:
    """Each pixel's distance from the middle (1 at the edge) and its angle."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, side)] * 2)
    return np.hypot(x, y), np.arctan2(y, x)


def _smoothstep(value: Field) -> Field:
    share = np.clip(value, 0, 1)
    return share * share * (3 - 2 * share)


def _veil(alpha: Field, colour: str = WHITE) -> Image.Image:
    image = Image.new("RGB", (len(alpha), len(alpha)), colour)
    image.putalpha(Image.fromarray(np.round(255 * alpha.clip(0, 1)).astype(np.uint8)))
    return image


def glow() -> Image.Image:
    distance, _ = _polar_grid(256)
    return _veil(_smoothstep(1 - distance) ** 1.4)


def sunburst() -> Image.Image:
    distance, angle = _polar_grid(512)
    broad = _smoothstep((np.cos(12 * angle) - 0.25) * 16 * distance + 0.5)
    fine = _smoothstep((-np.cos(12 * angle) - 0.88) * 30 * distance + 0.5)
    beams = broad * _smoothstep((1 - distance) * 1.15) + 0.6 * fine * _smoothstep(
        1 - distance / 0.8
    )
    core = _smoothstep(1.15 - distance / 0.32)
    return _veil(core + (1 - core) * 0.9 * beams)


def base() -> Image.Image:
    studs = "".join(
        fill(twinkle(*polar(102, angle), 11, 0.4), "#b4b4b4") for angle in range(0, 360, 45)
    )
    plinth = (
        fill(circle(0, 0, 90), "#d0d0d0", 0.45)
        + solid(Paint(WHITE, "#c2c2c2"), circle(0, 0, 119) + circle(0, 0, 83), outline=0, depth=9)
        + studs
        + line(circle(0, 0, 122), INK, 10)
        + line(circle(0, 0, 82), INK, 6)
        + line(arc(72, 200, 340), INK, 14, 0.15)
    )
    return picture(plinth, 256, 256)


def shadow() -> Image.Image:
    distance, _ = _polar_grid(128)
    return _veil(_smoothstep((1 - distance) / 0.55), "#000000")


def attack_range() -> Image.Image:
    distance, _ = _polar_grid(512)
    pixels_inside = (1 - distance) * 255.5
    rim = np.clip(5.5 - pixels_inside, 0, 1)
    return _veil(np.clip(pixels_inside, 0, 1) * np.maximum(rim, 0.14))


def select() -> Image.Image:
    corner = "M-55 -27V-46Q-55 -55 -46 -55H-27"
    bracket = line(corner, INK, 16) + line(corner, WHITE, 9)
    return picture("".join(place(bracket, turn=90 * side) for side in range(4)), 128, 128)


OVERLAYS: dict[str, Callable[[], Image.Image]] = {
    "glow": glow,
    "rays": sunburst,
    "base": base,
    "shadow": shadow,
    "range": attack_range,
    "select": select,
}
