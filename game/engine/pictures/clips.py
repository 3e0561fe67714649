"""A clip: some frames in order, each shown for a time."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import isclose
from typing import Generic, TypeVar

FrameT = TypeVar("FrameT")

CLIP_NAMES = ("idle", "walk", "attack", "hurt", "die")
USUAL_FPS = 10
_SAMPLES_A_SECOND, _MOST_SAMPLES = 100, 2000
_HAIR = 1e-9  # so that a time on the border of two frames gives the later one


@dataclass(frozen=True, slots=True)
class Clip(Generic[FrameT]):
    frames: Sequence[FrameT]
    ends: Sequence[float]
    """When each frame ends, in seconds."""
    blow: float
    """When it lands, if it is an attack."""

    @staticmethod
    def of(
        frames: Sequence[FrameT], lengths: Iterable[float], before_blow: int | None = None
    ) -> "Clip[FrameT]":
        starts = [0, *accumulate(lengths)]
        return Clip(
            frames, starts[1:], starts[len(frames) // 2 if before_blow is None else before_blow]
        )

    @property
    def seconds(self) -> float:
        return self.ends[-1]

    def looped(self, seconds: float) -> FrameT:
        return self.frames[bisect_right(self.ends, (seconds + _HAIR) % self.ends[-1])]

    def evenly(self) -> tuple[Sequence[FrameT], float]:
        """Frames that all last as long, and their rate. A crowd finds its frames faster so."""
        count, total = len(self.frames), self.seconds
        if all(isclose(end, total * n / count) for n, end in enumerate(self.ends, 1)):
            return self.frames, count / total
        count = max(count, min(_MOST_SAMPLES, round(total * _SAMPLES_A_SECOND)))
        return [self.once(total * n / count) for n in range(count)], count / total

    def once(self, seconds: float) -> FrameT:
        """It stays on its last frame."""
        return self.frames[min(bisect_right(self.ends, seconds + _HAIR), len(self.frames) - 1)]

    def winding_up(self, progress: float) -> FrameT:
        """The part of an attack before its blow. At 1 it waits on that part's last frame."""
        return self.once(min(1, progress) * self.blow - 2 * _HAIR)

    def following_through(self, seconds: float, longest: float) -> FrameT | None:
        """The part from the blow on, hurried to take at most `longest`. Afterwards it is None."""
        at = self.blow + seconds * max(1, (self.seconds - self.blow) / longest)
        return self.once(at) if at < self.seconds else None
