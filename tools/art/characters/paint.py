"""Turns outlines into SVG in the shared style: flat colour, one shade, a highlight and ink."""

import hashlib

from tools.art.characters.shapes import bounds, box, oval, placed
from tools.art.render import INK

LINE_WIDTH = 3.8
WARM_SHADE = "#dfb0b4"
COOL_SHADE = "#b2b2da"


def layers(*parts: str) -> str:
    """Back to front."""
    return "".join(parts)


def flat(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" fill-opacity="{opacity}"/>'


def line(path: str, colour: str = INK, width: float = 3.2) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def inked(path: str, colour: str, width: float = 3) -> str:
    """An outlined shape too small to shade."""
    return flat(path, colour) + line(path, INK, width)


def rod(path: str, colour: str, width: float = 6) -> str:
    """An outlined stroke: a pole, a rope, a whisker."""
    return line(path, INK, width + 6.5) + line(path, colour, width)


def clipped(path: str, *parts: str) -> str:
    name = "clip" + hashlib.sha256(path.encode()).hexdigest()[:12]
    return (
        f'<clipPath id="{name}"><path d="{path}"/></clipPath>'
        f'<g clip-path="url(#{name})">{layers(*parts)}</g>'
    )


def solid(path: str, colour: str, *markings: str) -> str:
    """A form lit from the top left. Markings are cut to it and take its shading."""
    left, top, width, height = bounds(path)
    depth = min(10.0, max(3.5, min(width, height) * 0.15))
    # Kept tight: the renderer allocates a layer of this size for every form.
    surround = box(left - 2, top - 2, width + 4, height + 4, 0)
    warm = int(colour[1:3], 16) > int(colour[5:7], 16) + 24

    def crescent(dx: float, dy: float, style: str) -> str:
        return f'<path d="{surround}{placed(path, dx, dy)}" fill-rule="evenodd" style="{style}"/>'

    glint = 2 + depth * 0.3
    light = crescent(glint * 0.8, glint, f"fill:{'#fff6c8' if warm else '#fff'};fill-opacity:.4")
    tint = WARM_SHADE if warm else COOL_SHADE
    shade = crescent(-depth * 0.85, -depth, f"fill:{tint};mix-blend-mode:multiply")
    return clipped(path, flat(path, colour), *markings, light, shade) + line(path, INK, LINE_WIDTH)


def gloss(x: float, y: float, size: float, angle: float = -35) -> str:
    return flat(oval(x, y, size, size * 0.45, angle), "#fff", 0.75)


def aura(x: float, y: float, radius: float, colour: str) -> str:
    """A soft light. It always lies behind the figure and gets no outline."""
    name = "aura" + colour[1:]
    return (
        f'<radialGradient id="{name}"><stop offset=".55" stop-color="{colour}" stop-opacity=".85"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        f'<path class="aura" d="{oval(x, y, radius)}" fill="url(#{name})"/>'
    )


def at(x: float, y: float, *parts: str, angle: float = 0, scale: float = 1) -> str:
    """Puts the origin of the parts at (x, y)."""
    transform = f"translate({x} {y}) rotate({angle}) scale({scale})"
    return f'<g transform="{transform}">{layers(*parts)}</g>'


def turned(angle: float, x: float, y: float, *parts: str) -> str:
    return f'<g transform="rotate({angle} {x} {y})">{layers(*parts)}</g>'


def stretched(sx: float, sy: float, *parts: str) -> str:
    """Squash and stretch about the feet."""
    return scaled(sx, sy, 100, 200, *parts)


def scaled(sx: float, sy: float, x: float, y: float, *parts: str) -> str:
    """About (x, y)."""
    transform = f"translate({x} {y}) scale({sx} {sy}) translate({-x} {-y})"
    return f'<g transform="{transform}">{layers(*parts)}</g>'


def flare(*parts: str) -> str:
    """Light or smoke. It always lies in front of the figure and gets no outline."""
    return f'<g class="flare">{layers(*parts)}</g>' if any(parts) else ""
