"""The moments of a unit's idle and attack clips. A unit is one drawing, which reads its pose."""

import math
import re
from dataclasses import dataclass

from tools.art.characters.faces import SHUT_EYES
from tools.art.characters.paint import at, layers, turned

NUMBER = re.compile(r"-?[\d.]+")
IDLE_FRAMES = 8


@dataclass(frozen=True)
class Pose:
    frame: int | None = None
    """Keeps flames and cloth moving. Without one, the figure is its still portrait."""
    wind: float = 0
    """How far the blow is drawn back."""
    strike: float = 0
    """How far it is delivered. Past 1 it overshoots."""
    since: int = -1
    """Frames since the blow."""
    blinks: bool = False

    @property
    def loosed(self) -> bool:
        """What it throws has left, and the next is not yet in hand."""
        return 0 <= self.since < 3

    def by(self, drawn: float, struck: float) -> float:
        """An offset that is 0 at rest."""
        return drawn * self.wind + struck * self.strike

    def mix(self, rest: str, drawn: str, struck: str) -> str:
        """Blends three paths, or lists of knots, that differ only in their numbers."""
        others = zip(NUMBER.findall(drawn), NUMBER.findall(struck), strict=True)

        def blend(match: re.Match[str]) -> str:
            value, (back, forth) = float(match[0]), map(float, next(others))
            return f"{value + self.by(back - value, forth - value):.2f}"

        return NUMBER.sub(blend, rest)

    def wave(self, size: float, lag: float = 0, beats: int = 1) -> float:
        """Goes round `beats` times in the idle clip, `lag` of a turn late."""
        if self.frame is None:
            return 0
        return size * math.sin(math.tau * (beats * self.frame / IDLE_FRAMES - lag))

    def turn(self, degrees: float) -> float:
        """Grows steadily through the idle clip, for what looks the same after `degrees`."""
        return degrees * (self.frame or 0) / IDLE_FRAMES

    def after(self, *drawings: str) -> str:
        """One drawing for each frame from the blow on."""
        return drawings[self.since] if 0 <= self.since < len(drawings) else ""

    def held(self, *parts: str) -> str:
        return "" if self.loosed else layers(*parts)

    def eyes(self, opened: str, shut: str = SHUT_EYES) -> str:
        return shut if self.blinks else opened

    def mouth(self, calm: str, shout: str) -> str:
        return shout if self.loosed else calm

    def body(self, *parts: str, back: float = -8, forth: float = 10) -> str:
        """All above the legs: it breathes, and leans into the blow."""
        leaning = turned(self.by(back, forth), 100, 176, *parts)
        return at(self.by(back, forth) * 0.5, self.wave(2.4) + self.by(3, 2), leaning)

    def head(self, *parts: str, x: float = 100, y: float = 128) -> str:
        """It follows the body a little late. The neck is at (x, y)."""
        return at(0, self.wave(1.6, 0.15), turned(self.wave(2, 0.3) + self.by(-3, 2), x, y, *parts))

    def swing(
        self, x: float, y: float, drawn: float, struck: float, *parts: str, sway: float = 4
    ) -> str:
        """Turns the parts about a joint."""
        return turned(self.by(drawn, struck) + self.wave(sway, 0.25), x, y, *parts)

    def trail(self, x: float, y: float, sway: float, *parts: str, lag: float = 0.35) -> str:
        """A plume, ribbon or tail, which flutters and is flung about by the blow."""
        return turned(self.wave(sway, lag) + self.by(-sway, 2 * sway), x, y, *parts)


STILL = Pose()
IDLE = tuple(Pose(frame) for frame in range(IDLE_FRAMES))
BLINK = Pose(2, blinks=True)
ATTACK = (
    Pose(0, wind=0.6),
    Pose(1, wind=1),
    Pose(2, strike=1, since=0),
    Pose(3, strike=1.12, since=1),
    Pose(4, strike=0.9, since=2),
    Pose(5, strike=0.45, since=3),
    Pose(7, strike=0.1, since=4),
)
POSES = (*IDLE, BLINK, *ATTACK)
"""In the order of a sheet's frames, which config/defense/units.yaml counts on."""
