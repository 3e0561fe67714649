"""Takes a finished drawing apart, and throws, cracks or tints the parts."""

import math
import random
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tools.art.characters.framing import flattened
from tools.art.characters.paint import at, clipped, flare, layers, line, solid, turned
from tools.art.characters.palette import WHITE
from tools.art.characters.props import SMOKE, smoke
from tools.art.characters.shapes import PAIR, Point, placed, polar, polyline, tube
from tools.art.render import INK

GROUND = 200
_TRANSFORM = re.compile(r"(\w+)\(([^)]*)\)")
_DETAIL = 34  # a smaller part stays on the one that it was drawn over


class Piece(NamedTuple):
    drawing: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def covers(self, point: Point) -> bool:
        return self.left < point[0] < self.right and self.top < point[1] < self.bottom


def span(t: float, start: float, end: float) -> float:
    """From 0 to 1 as `t` goes from `start` to `end`."""
    return min(1, max(0, (t - start) / (end - start)))


def hump(t: float) -> float:
    return 4 * t * (1 - t)


def slowing(t: float) -> float:
    return t * (2 - t)


def _parsed(drawing: str) -> Element:
    return ElementTree.fromstring(f"<g>{drawing}</g>")


def _text(element: Element) -> str:
    return ElementTree.tostring(element, encoding="unicode")


def lifeless(drawing: str) -> str:
    """Its aura is out, and its eyes are crossed."""
    root = _parsed(drawing)
    for element in list(root.iter()):
        element[:] = [child for child in element if child.get("class") != "aura"]
        if eye := element.get("data-eye"):
            x, y, radius = map(float, eye.split())
            cross = placed("M-1 -1 L1 1 M1 -1 L-1 1", x, y, 0, radius * 0.7)
            element[:] = _parsed(line(cross, WHITE, 10) + line(cross, INK, 5.5))
    return _text(root)


def tinted(colour: str, share: float, *parts: str) -> str:
    if share <= 0:
        return layers(*parts)
    name = f"tint{colour[1:]}{round(share * 100)}"
    rows = (
        f"{'0 ' * n}{1 - share} {'0 ' * (3 - n)}{share * int(colour[1 + 2 * n :][:2], 16) / 255}"
        for n in range(3)
    )
    return (
        f'<filter id="{name}" color-interpolation-filters="sRGB">'
        f'<feColorMatrix values="{" ".join(rows)} 0 0 0 1 0"/></filter>'
        f'<g filter="url(#{name})">{layers(*parts)}</g>'
    )


def _moved(point: Point, transform: str) -> Point:
    x, y = point
    for name, text in reversed(_TRANSFORM.findall(transform)):
        first, *rest = map(float, text.split())
        if name == "translate":
            x, y = x + first, y + rest[0]
        elif name == "scale":
            x, y = x * first, y * (rest[0] if rest else first)
        else:
            about_x, about_y = rest or (0, 0)
            heading = math.degrees(math.atan2(x - about_x, about_y - y))
            x, y = polar(about_x, about_y, math.hypot(x - about_x, y - about_y), heading + first)
    return x, y


def _strokes(element: Element, transform: str) -> Iterator[tuple[str, Piece]]:
    """Each path or shaded form, with its outline's data."""
    for child in element:
        if child.tag == "g" and not child.get("clip-path") and not child.get("data-eye"):
            yield from _strokes(child, f"{transform} {child.get('transform', '')}")
        elif (path := next(child.iter("path"), None)) is not None:
            data = path.get("d", "")
            points = (_moved((float(x), float(y)), transform) for x, y in PAIR.findall(data))
            xs, ys = zip(*points, strict=True)
            drawing = f'<g transform="{transform}">{_text(child)}</g>'
            yield data, Piece(drawing, min(xs), min(ys), max(xs), max(ys))


def parts_of(drawing: str) -> list[Piece]:
    """The limbs, head, hat and so on, from back to front."""
    parts, last_data, last = list[Piece](), "", 0
    for data, stroke in _strokes(_parsed(drawing), ""):
        if data != last_data:
            is_detail = stroke.bottom - stroke.top < _DETAIL and "clipPath" not in stroke.drawing
            under = [n for n, part in enumerate(parts) if is_detail and part.covers(stroke.centre)]
            last_data, last = data, under[-1] if under else len(parts)
        if last == len(parts):
            parts.append(stroke)
        else:
            parts[last] = parts[last]._replace(drawing=parts[last].drawing + stroke.drawing)
    return parts


def _cells(area: Piece, columns: int, rows: int) -> Iterator[list[Point]]:
    dice = random.Random(columns * rows)
    width, height = (area.right - area.left) / columns, (area.bottom - area.top) / rows
    corners = {
        (column, row): (
            area.left + width * (column + dice.uniform(-0.3, 0.3) * (0 < column < columns)),
            area.top + height * (row + dice.uniform(-0.3, 0.3) * (0 < row < rows)),
        )
        for column in range(columns + 1)
        for row in range(rows + 1)
    }
    for row in reversed(range(rows)):
        for column in range(columns):
            yield [corners[column + a, row + b] for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))]


def shards(area: Piece, columns: int, rows: int) -> list[Piece]:
    """The drawing cut along crooked lines, the lowest row first."""
    found, picture = list[Piece](), flattened(area.drawing)
    for cell in _cells(area, columns, rows):
        (xs, ys), edge = zip(*cell, strict=True), polyline(cell) + "Z"
        name = f"shard{len(found)}"
        # The crack is drawn only where there is something to crack.
        mask = f'<mask id="{name}" mask-type="alpha">{picture}</mask>'
        crack = f'{mask}<g mask="url(#{name})">{line(edge, INK, 5)}</g>'
        found.append(Piece(clipped(edge, picture, crack), min(xs), min(ys), max(xs), max(ys)))
    return found


def joined(pieces: list[Piece]) -> Piece:
    drawings, lefts, tops, rights, bottoms = zip(*pieces, strict=True)
    return Piece(layers(*drawings), min(lefts), min(tops), max(rights), max(bottoms))


def collapsed(pieces: list[Piece], t: float, spread: float, leap: float, spin: float = 100) -> str:
    """Each is tossed up by about `leap`, comes down on the ground and bounces once."""
    dice, drawn = random.Random(len(pieces)), []
    for piece in pieces:
        (x, y), width, height = piece.centre, piece.right - piece.left, piece.bottom - piece.top
        aside = spread * ((x - 100) / 70 + dice.uniform(-0.6, 0.6))
        turn = math.copysign(dice.uniform(0.3, 1) * spin, aside)
        if width > 1.8 * height:  # what is flat already stays flat
            turn *= 0.12
        elif height > 1.8 * width:
            turn = math.copysign(85, aside)
        lean = abs(math.sin(math.radians(turn)))
        drop = max(0, GROUND - dice.uniform(0, 10) - y - (height * (1 - lean) + width * lean) / 2)
        landing = 0.55 + 0.2 * min(1, drop / 140)
        fall, bounce = span(t, 0, landing), span(t, landing, 1)
        down = drop * fall**2 - leap * dice.uniform(0.4, 1) * hump(fall) - drop / 12 * hump(bounce)
        drawn.append(at(aside * slowing(t), down, turned(turn * slowing(t), x, y, piece.drawing)))
    return layers(*drawn)


def spray(
    t: float, start: Point, count: int, reach: float, fall: float, thing: Callable[[int], str]
) -> str:
    """Small things fly out, shrink and are gone at 1. They rise if `fall` is negative."""
    dice, drawn = random.Random(count), []
    for index in range(count if 0 < t < 1 else 0):
        angle = -115 + 230 * (index + dice.uniform(0.2, 0.8)) / count
        far = reach * dice.uniform(0.8, 1) * (1, 0.5, 0.8)[index % 3]
        x, y = polar(*start, far * (0.4 + 0.6 * slowing(t)), angle)
        size = dice.uniform(0.75, 1.15) * min(1, 2.6 * (1 - t))
        y = min(GROUND - 4, y + fall * t * t)
        drawn.append(at(x, y, thing(index), angle=angle * (t - 0.4), scale=size))
    return flare(*drawn)


def billow(t: float, x: float, y: float, rx: float, ry: float, colour: str = SMOKE) -> str:
    """A cloud that swells to hide this oval at about 0.3, and then breaks up."""
    if not 0 < t < 1:
        return ""
    size = (rx + 2 * ry) / 3 * (slowing(span(t, -0.1, 0.3)) - 0.92 * span(t, 0.3, 1))
    out = 0.4 + 0.7 * slowing(t)
    ring = (
        smoke(x + rx * out * u, y + ry * out * v - 14 * t, size * (0.5, 0.62)[index % 2], colour)
        for index, (u, v) in enumerate(polar(0, 0, 0.9, angle) for angle in range(-20, 340, 45))
    )
    return flare(*ring, smoke(x, y - 14 * t, size * 0.8, colour) if t < 0.55 else "")


def splash(x: float, width: float, height: float, colour: str) -> str:
    """Fingers of liquid that stand up from a pool, each with a drop at its end."""
    fingers = (
        f"{x + side * width * 0.4} 192 {width * 0.36}, "
        f"{x + side * width * 0.62} {192 - height * tall * 0.6} {width * 0.13}, "
        f"{x + side * width} {192 - height * tall} {width * 0.22}"
        for side, tall in ((-1, 0.5), (1, 0.56), (-0.55, 0.86), (0.6, 0.8), (0.05, 1))
    )
    return layers(*(solid(tube(knots), colour) for knots in fingers)) if height > 8 else ""


def dust(t: float, left: float, right: float, colour: str = "#e9dcc4") -> str:
    """It rolls out along the ground from both sides of what has just fallen."""
    size = 24 * slowing(span(t, -0.15, 0.3)) * (1 - 0.85 * span(t, 0.3, 1))
    puffs = (
        smoke(x + side * (far + 26 * t), GROUND - 14 * share - 16 * t, size * share, colour)
        for x, side in ((left, -1), (right, 1))
        for far, share in ((8, 0.6), (-18, 1))
    )
    return flare(*puffs) if 0 < t < 1 else ""
