"""Decodes sounds. The game and `madang check` share it, so they always agree."""

import wave
from pathlib import Path
from typing import NamedTuple


class Clip(NamedTuple):
    """A decoded sound."""

    samples: bytes
    channels: int
    bits: int
    rate: int
    missing_bytes: int = 0
    """How much more the file's header promises."""

    @property
    def frame_bytes(self) -> int:
        return self.channels * self.bits // 8

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.frame_bytes / self.rate

    def playable(self) -> "Clip | None":
        """Its whole frames, if it has any and every sound driver takes their format."""
        if self.channels not in (1, 2) or self.bits not in (8, 16) or not self.rate:
            return None
        whole = len(self.samples) - len(self.samples) % self.frame_bytes
        return self._replace(samples=self.samples[:whole]) if whole else None


def decode_sound(path: Path) -> Clip | None:
    try:
        with path.open("rb") as file, wave.open(file) as sound:
            channels, width, rate, frames, *_ = sound.getparams()
            size = path.stat().st_size
            samples = sound.readframes(min(frames, size))
    except (OSError, EOFError, RuntimeError, wave.Error):
        return None
    promised = frames * channels * width
    # A program that records to a pipe can't know the length, and writes the largest one instead.
    missing = promised - len(samples) if promised < 1 << 30 else 0
    return Clip(samples, channels, 8 * width, rate, missing).playable()
