"""Decodes WAV, FLAC, Ogg Vorbis and MP3 to 16-bit mono or stereo."""

import io
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.engine.content.limits import MAX_SOUND_BYTES
from game.engine.content.mods.sound_header import EXPORT, skip_tags, sound_header_error
from game.engine.sounds.containers import SoundError, read_container

SAMPLE_BYTES = 2
_CHUNK_FRAMES = 1 << 14
_LOWEST_RATE, _HIGHEST_RATE = 1000, 192_000  # what every sound driver takes
_LENGTH_TOLERANCE = 2304  # frames; encoders differ in whether they count their padding
_CUT_SHORT = "is cut short; export it again"


class Clip(NamedTuple):
    """A decoded sound."""

    samples: bytes
    channels: int
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / SAMPLE_BYTES / self.channels / self.rate

    def as_wav(self) -> bytes:
        with wave.open(content := io.BytesIO(), "wb") as file:
            file.setparams((self.channels, SAMPLE_BYTES, self.rate, 0, "NONE", ""))
            file.writeframes(self.samples)
        return content.getvalue()


class Sound:
    """A file that has something to play. Whatever can't be used raises `SoundError`."""

    def __init__(self, path: Path) -> None:
        from game.engine.sounds.streams import can_decode

        self._suffix = path.suffix.lower()
        # Python reads it: C can't open every name on Windows, and would keep the file locked.
        try:
            with path.open("rb") as file:
                if error := sound_header_error(file, path):
                    raise SoundError(error)
                file.seek(0)
                skip_tags(file)
                self._file = read_container(file.read(), self._suffix)
        except OSError as error:
            raise SoundError(f"can't be read ({error.strerror}); check its permissions") from None
        channels, rate = self._file.channels, self._file.rate
        if not (channels and rate and can_decode(self._file.data, self._suffix)):
            unusual = f"is damaged, or compressed in a way that the game can't play; {EXPORT}"
            raise SoundError(_CUT_SHORT if self._file.is_cut_short else unusual)
        self.channels: int = min(channels, 2)
        self.rate: int = min(max(rate, _LOWEST_RATE), _HIGHEST_RATE)
        self.frame_bytes = self.channels * SAMPLE_BYTES
        frames = self._file.frames
        self._stated_frames = None if frames is None else frames * self.rate // rate
        self._require_within(self._stated_frames or 0, MAX_SOUND_BYTES)
        if not next(self.chunks(1), None):
            is_cut = self._file.is_cut_short or frames
            raise SoundError(_CUT_SHORT if is_cut else "holds no sound; export it again")

    def chunks(self, frames: int = _CHUNK_FRAMES) -> Iterator[bytes]:
        """Decodes as it is read, up to the end or to the first damage."""
        from game.engine.sounds.streams import stream

        return stream(self._file.data, self._suffix, self.channels, self.rate, frames)

    def decode(self, limit: int = MAX_SOUND_BYTES) -> Clip:
        """A file that is cut short gives what it has."""
        return Clip(b"".join(self._chunks_within(limit)), self.channels, self.rate)

    def verify(self, decoding: bool = True) -> None:
        """Raises unless all of it is there. What it decodes is not kept."""
        if self._file.is_cut_short:
            raise SoundError(_CUT_SHORT)
        if decoding:
            frames = sum(map(len, self._chunks_within(MAX_SOUND_BYTES))) // self.frame_bytes
            # An Ogg that was cut from a longer stream counts from that stream's start.
            least = 0 if self._file.has_checksums else self._stated_frames or 0
            if frames < least - _LENGTH_TOLERANCE:
                raise SoundError("is damaged or cut short; export it again")

    def _chunks_within(self, limit: int) -> Iterator[bytes]:
        frames, stated = 0, self._stated_frames
        self._require_within(stated or 0, limit)
        for chunk in self.chunks():
            frames += len(chunk) // self.frame_bytes
            self._require_within(frames, limit)
            if stated is not None and frames > stated + _LENGTH_TOLERANCE:
                raise SoundError("is longer than its header says; export it again")
            yield chunk

    def _require_within(self, frames: int, limit: int) -> None:
        if frames * self.frame_bytes > limit:
            minutes, seconds = divmod(limit // self.frame_bytes // self.rate, 60)
            fix = f"shorten it to {minutes}:{seconds:02} minutes"
            raise SoundError(f"decodes to more than {limit >> 20} MB; {fix}")
