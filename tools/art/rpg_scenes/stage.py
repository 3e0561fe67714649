"""What the scenes share: their size, the sky, the ground and ways to scatter things over them."""

from collections.abc import Sequence
from random import Random

from tools.art.scenes.landscape import gradient, mountains
from tools.art.terrain.svg import at, box, fill, line, mix, oval

WIDTH, HEIGHT = 1600, 900
HORIZON = 350  # fighters stand between 405 and 630


def sky(*colours: str, depth: int = HORIZON + 40) -> str:
    return gradient("sky", box(0, 0, WIDTH, depth), colours)


def stars(depth: int) -> str:
    rng = Random(5)
    spots = (
        oval(rng.uniform(0, WIDTH), rng.uniform(0, depth), rng.uniform(1, 2.6)) for _ in range(90)
    )
    return fill("".join(spots), "#fff6dc", 0.75)


def ridge(seed: int, base: int, height: int, colour: str, mist: str, spacing: int = 150) -> str:
    rng = Random(seed)
    skyline = [
        (
            x + rng.uniform(-30, 30),
            base - height * (rng.uniform(0.65, 1) if index % 2 else rng.uniform(0.25, 0.45)),
        )
        for index, x in enumerate(range(-100, WIDTH + 2 * spacing, spacing))
    ]
    return mountains(f"ridge{seed}", skyline, base, colour, mist)


def field(far: str, near: str, top: int = HORIZON) -> str:
    shape = f"M0 {top}Q400 {top - 18} 800 {top - 4}T{WIDTH} {top - 6}V{HEIGHT}H0Z"
    return gradient("field", shape, (far, mix(far, near, 0.3), near))


def clearing(colour: str, opacity: float = 0.5) -> str:
    """Worn ground, where the fight takes place."""
    outer = (
        "M90 540Q60 430 420 408Q800 380 1200 410Q1560 436 1520 560Q1480 690 900 700Q140 716 90 540Z"
    )
    return fill(outer, colour, opacity) + fill(oval(800, 545, 610, 118), colour, opacity * 0.7)


def row(drawings: Sequence[str], y: float, spacing: int, scale: float, seed: int = 0) -> str:
    """Across the whole width, a little unevenly."""
    rng = Random(seed)
    return "".join(
        at(
            x + rng.uniform(-0.25, 0.25) * spacing,
            y + rng.uniform(-8, 8),
            rng.choice(drawings),
            scale * rng.uniform(0.85, 1.15),
        )
        for x in range(0, WIDTH + spacing, spacing)
    )


def strewn(drawing: str, count: int, top: int = HORIZON + 30, seed: int = 0) -> str:
    """Smaller with distance."""
    rng = Random(seed)
    spots = ((rng.uniform(0, WIDTH), rng.uniform(top, HEIGHT)) for _ in range(count))
    return "".join(at(x, y, drawing, y / 620) for x, y in spots)


def both_sides(inset: float, y: float, drawing: str, scale: float) -> str:
    return at(inset, y, drawing, scale) + at(WIDTH - inset, y, drawing, scale)


def haze(colour: str, opacity: float) -> str:
    """Pushes everything drawn so far into the distance."""
    return fill(box(0, 0, WIDTH, HEIGHT), colour, opacity)


def eclipse(radius: float, corona: str) -> str:
    rings = (
        line(oval(0, 0, radius), corona, radius * width, opacity)
        for width, opacity in ((0.9, 0.12), (0.45, 0.25), (0.14, 1))
    )
    return "".join(rings) + fill(oval(0, 0, radius), "#170f2c")
