"""The sound device, through pyglet. Importing Arcade opens it."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import arcade  # noqa: F401 - it chooses pyglet's audio drivers
from pyglet import media
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer

# To keep pace with a video, pyglet cuts or pads the sound when the device's clock drifts, and the
# player hears a click in the music. It has no option for this, so we raise its two thresholds.
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e6


class Clip(NamedTuple):
    """A decoded sound."""

    samples: bytes
    channels: int
    bits: int
    rate: int

    @property
    def frame_bytes(self) -> int:
        return self.channels * self.bits // 8

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.frame_bytes / self.rate


class Channel(Protocol):
    """One clip that is playing. It holds a voice of the device until it is closed."""

    def set_gain(self, gain: float) -> None: ...

    def close(self) -> None: ...


class Speaker(Protocol):
    def play(self, clip: Clip, gain: float, pitch: float) -> Channel: ...

    def loop(self, clip: Clip, start_seconds: float) -> Channel:
        """It starts with no gain."""


def decode(path: Path) -> Clip | None:
    """Only 8-bit and 16-bit PCM are decoded on every system."""
    try:
        with path.open("rb") as file:
            source: Any = media.load(str(path), file)
            parts = iter(lambda: source.get_audio_data(1 << 20), None)
            samples, form = b"".join(bytes(part.data) for part in parts), source.audio_format
        clip = Clip(samples, form.channels, form.sample_size, form.sample_rate)
        whole = len(samples) - len(samples) % clip.frame_bytes
        return clip._replace(samples=samples[:whole]) if whole and clip.rate else None
    except Exception:  # each decoder has its own errors
        return None


def endless(clip: Clip, start_seconds: float) -> Callable[[int], bytes]:
    """Returns a reader that loops. pyglet's own looping restarts, which leaves a gap."""
    position = round(start_seconds * clip.rate) * clip.frame_bytes

    def read(count: int) -> bytes:
        nonlocal position
        data = bytearray()
        while len(data) < count:
            position %= len(clip.samples)
            part = clip.samples[position : position + count - len(data)]
            position += len(part)
            data += part
        return bytes(data)

    return read


class _Stream(media.Source):
    audio_format: Any

    def __init__(self, clip: Clip, read: Callable[[int], bytes]) -> None:
        self.audio_format = AudioFormat(clip.channels, clip.bits, clip.rate)
        self._read = read

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData | None:
        return AudioData(data, len(data)) if (data := self._read(num_bytes)) else None

    def is_precise(self) -> bool:
        return True


class _PygletChannel:
    def __init__(self, source: _Stream, gain: float, pitch: float) -> None:
        self._player = media.Player()
        self._player.volume, self._player.pitch = gain, pitch
        # At its end a player would seek its source. It only waits to be closed.
        self._player.push_handlers(on_eos=lambda: True)
        self._player.queue(source)
        self._player.play()

    def set_gain(self, gain: float) -> None:
        if gain != self._player.volume:
            self._player.volume = gain

    def close(self) -> None:
        self._player.pause()
        self._player.delete()


class PygletSpeaker:
    def play(self, clip: Clip, gain: float, pitch: float) -> Channel:
        return _PygletChannel(_Stream(clip, BytesIO(clip.samples).read), gain, pitch)

    def loop(self, clip: Clip, start_seconds: float) -> Channel:
        return _PygletChannel(_Stream(clip, endless(clip, start_seconds)), 0, 1)
