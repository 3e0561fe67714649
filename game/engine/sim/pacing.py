"""Turns the time between frames into whole ticks."""

from dataclasses import dataclass

# After a stall the game loses time, rather than running the backlog and stalling again.
LONGEST_FRAME = 0.25


@dataclass
class Pacer:
    ticks_per_second: int
    speed: int = 1
    paused: bool = False
    fraction: float = 0
    """How far the next tick has come, for drawing between the last two."""

    def ticks_due(self, seconds: float) -> int:
        if self.paused:
            return 0
        self.fraction += min(seconds, LONGEST_FRAME) * self.speed * self.ticks_per_second
        due = int(self.fraction)
        self.fraction -= due
        return due
