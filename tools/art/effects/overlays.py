"""Colourless pictures that the game tints and scales."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tools.art.effects.paint import WHITE, Paint, fill, line, picture, place, solid
from tools.art.effects.shapes import circle, star
from tools.art.render import INK, strip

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
    """A frame for each tier, so that the outline tells it as well as the colour does."""
    outlines = (
        circle(0, 0, 92),
        star(118, 102, 3),
        star(120, 82, 6),
        star(122, 84, 9),
        star(123, 78, 14),
    )
    plinths = (
        solid(Paint(WHITE, "#c2c2c2"), outline, outline=5, depth=12)
        + fill(circle(0, 0, 64), INK, 0.3)
        + line(circle(0, 0, 64), INK, 6)
        for outline in outlines
    )
    return strip([picture(plinth, 256, 256) for plinth in plinths])


def pip() -> Image.Image:
    return picture(line(star(24, 12), INK, 14) + fill(star(25, 12.5), WHITE), 64, 64)


def pillar() -> Image.Image:
    """A shaft of light that fades toward the top."""
    x, y = np.meshgrid(np.linspace(-1, 1, 256), np.linspace(0, 1, 256))
    across = np.maximum(0.6 * _smoothstep(1 - abs(x)), _smoothstep((0.42 - abs(x)) * 8))
    return _veil(across * _smoothstep(y * 1.3) * _smoothstep((1 - y) * 12))


def ripple() -> Image.Image:
    distance, _ = _polar_grid(256)
    return _veil(_smoothstep((1 - distance) * 40) * _smoothstep((distance - 0.68) * 4) ** 2)


def vignette() -> Image.Image:
    x, y = np.meshgrid(*[np.linspace(-1, 1, 128)] * 2)
    return _veil(_smoothstep(((x**4 + y**4) ** 0.25 - 0.62) * 1.9))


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
    "pip": pip,
    "pillar": pillar,
    "ripple": ripple,
    "vignette": vignette,
    "shadow": shadow,
    "range": attack_range,
    "select": select,
}
