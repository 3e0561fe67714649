"""What a unit's movement gives off: flickering fire, the streak of a blade, flash and smoke."""

from tools.art.characters.paint import at, flare, flat, layers, line, scaled
from tools.art.characters.palette import ORANGE, WHITE, YELLOW
from tools.art.characters.props import flame, smoke, sparkle
from tools.art.characters.shapes import oval, placed, polar, polyline, star
from tools.art.characters.units.poses import Pose

_BLAZE = "M0 0 L22 -30 L26 -13 L58 -22 L46 -6 L80 0 L46 7 L58 23 L26 13 L22 30Z"


def fire(
    pose: Pose,
    x: float,
    y: float,
    height: float,
    angle: float = 0,
    outer: str = ORANGE,
    core: str = YELLOW,
    lag: float = 0,
) -> str:
    """A flame that leaps, sways and turns its tongues over."""
    side = -1 if pose.wave(1, lag + 0.06, 2) < 0 else 1
    tongues = scaled(side, 1 + pose.wave(0.11, lag, 3), 0, 0, flame(0, 0, height, 0, outer, core))
    return at(x, y, tongues, angle=angle + pose.wave(6, lag))


def twinkle(pose: Pose, x: float, y: float, radius: float, colour: str, lag: float = 0) -> str:
    return sparkle(x, y + pose.wave(5, lag + 0.25), radius * (1 + pose.wave(0.4, lag)), colour)


def streak(
    pose: Pose, x: float, y: float, radius: float, start: float, end: float, colour: str = WHITE
) -> str:
    """The arc that a weapon has just swept about (x, y). Its tail fades first."""

    def crescent(tail: float, width: float, tint: str) -> str:
        angles = [start + (end - start) * (tail + (1 - tail) * step / 16) for step in range(17)]
        outer = [polar(x, y, radius, angle) for angle in angles]
        inner = [polar(x, y, radius - width * (n / 16) ** 1.5, a) for n, a in enumerate(angles)]
        return flat(polyline(outer + inner[::-1]) + "Z", tint, 0.92)

    full = crescent(0, 40, colour) + crescent(0.1, 16, WHITE)
    return flare(pose.after(full, crescent(0.5, 18, colour)))


def rings(pose: Pose, x: float, y: float, radius: float, colour: str) -> str:
    """Sound or magic that spreads from (x, y)."""
    steps = ((0.55, 11), (0.82, 8), (1, 3.5))
    return flare(pose.after(*(line(oval(x, y, radius * r), colour, w) for r, w in steps)))


def flash(pose: Pose, x: float, y: float, radius: float, colour: str = YELLOW) -> str:
    burst = flat(star(x, y, radius, 8, 0.45), colour) + flat(star(x, y, radius * 0.6, 8), WHITE)
    rays = (polyline([polar(x, y, radius * r, a) for r in (0.75, 1.1)]) for a in range(0, 360, 45))
    return flare(pose.after(burst, line(" ".join(rays), colour, 5)))


def blast(pose: Pose, x: float, y: float, size: float, angle: float = 0) -> str:
    """From a muzzle at (x, y) that points right: fire, and then smoke that drifts up."""

    def blaze(scale: float) -> str:
        tiers = ((1, ORANGE), (0.72, YELLOW), (0.4, WHITE))
        return layers(*(flat(placed(_BLAZE, 0, 0, 0, scale * k), hue) for k, hue in tiers))

    frames = (
        blaze(1),
        smoke(40, -4, 24) + blaze(0.6),
        smoke(20, -2, 14) + smoke(46, -12, 26),
        smoke(28, -14, 10, opacity=0.8) + smoke(50, -26, 20, opacity=0.8),
        smoke(54, -40, 12, opacity=0.5),
    )
    return flare(at(x, y, pose.after(*frames), angle=angle, scale=size))
