"""The wall's damage, in stages. Each stage holds the cracks of the one before, grown longer."""

from collections.abc import Iterator
from random import Random

from PIL import Image

from tools.art.effects.paint import STONE, WHITE, Paint, fill, line, picture, place, solid
from tools.art.effects.shapes import Point, polar, polygon, polyline
from tools.art.render import INK, strip

SIDE = 192
STAGES = ((3, 5, 0), (4, 7, 0), (5, 7, 22), (6, 7, 36))
"""How many cracks, the joints in the longest, and the radius of the hole."""
CRACKS = ((78, 0), (262, 0), (175, 2), (335, 3), (128, 2), (215, 1))
"""The angle of each, and the joints by which it is shorter than the longest."""

BROKEN_FACE = Paint("#6f6478", "#a79dab")


def _crack(angle: float, joints: int) -> Iterator[tuple[list[Point], float]]:
    """Its pieces, each with a width, thinner toward the tip."""
    chance, at = Random(angle), (0.0, 0.0)
    for joint in range(joints):
        swerve = chance.uniform(5, 48) * (-1) ** joint
        ahead = polar(chance.uniform(9, 18), angle + swerve, at)
        yield [at, ahead], 2.2 + 1.1 * (joints - joint - 1)
        if joint in (1, 4):
            fork = polar(13, angle - 1.9 * swerve, ahead)
            yield [ahead, fork, polar(9, angle - swerve, fork)], 2.2
        at = ahead


def _lump(radius: float, seed: int, corners: int, centre: Point = (0, 0)) -> str:
    chance = Random(seed)
    return polygon(
        polar(radius * chance.uniform(0.7, 1.15), 360 * corner / corners, centre)
        for corner in range(corners)
    )


def _stage(count: int, joints: int, hole: float) -> str:
    pieces = [piece for angle, less in CRACKS[:count] for piece in _crack(angle, joints - less)]
    lit_edges = (line(polyline(points), WHITE, width) for points, width in pieces)
    drawing = place(*lit_edges, x=2, y=2.6, opacity=0.7)
    drawing += "".join(line(polyline(points), INK, width) for points, width in pieces)
    if hole:
        drawing += solid(BROKEN_FACE, _lump(hole, 1, 7), outline=3, depth=hole / 4)
        drawing += fill(_lump(hole * 0.55, 2, 5, (-4, -5)), INK, 0.8)
    for index in range(int(hole // 8)):
        rubble = _lump(10 - index, index, 5, polar(hole * 0.95, 60 + 33 * index))
        drawing += solid(STONE, rubble, outline=2.5, depth=3)
    return drawing


def cracks() -> Image.Image:
    return strip([picture(_stage(*stage), SIDE, SIDE) for stage in STAGES])
