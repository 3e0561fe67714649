"""The sound device, through pyglet. It is opened by the first sound."""

import os
from collections.abc import Callable
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

if TYPE_CHECKING:
    from pyglet.media import Player

_DRIVERS = "openal,xaudio2,directsound,pulse,silent"  # Arcade's order
_NEVER_SECONDS = 1e6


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
    """One clip that is sounding. It holds a voice of the device until it is closed."""

    def set_gain(self, gain: float) -> None: ...

    def close(self) -> None: ...


class Speaker(Protocol):
    def play(self, clip: Clip, gain: float, pitch: float) -> Channel: ...

    def loop(self, clip: Clip, start_seconds: float) -> Channel:
        """It starts with no gain."""


@cache
def _media() -> Any:
    import pyglet

    pyglet.options.shadow_window = False  # as Arcade has it; sound needs no display
    drivers = os.environ.get("ARCADE_SOUND_BACKENDS") or _DRIVERS
    pyglet.options.audio = tuple(name.strip() for name in drivers.split(","))
    from pyglet.media.drivers.base import AbstractAudioPlayer

    # To keep pace with a video, pyglet cuts or pads sound when the device's clock drifts: a click.
    AbstractAudioPlayer.audio_desync_time_minor = _NEVER_SECONDS
    AbstractAudioPlayer.audio_desync_time_critical = _NEVER_SECONDS
    return pyglet.media


def decode(path: Path) -> Clip | None:
    """Only 8-bit and 16-bit PCM are decoded on every system."""
    try:
        with path.open("rb") as file:
            source = _media().load(str(path), file)
            parts = iter(lambda: source.get_audio_data(1 << 20), None)
            samples, form = b"".join(bytes(part.data) for part in parts), source.audio_format
        clip = Clip(samples, form.channels, form.sample_size, form.sample_rate)
        whole = len(samples) - len(samples) % clip.frame_bytes
        return clip._replace(samples=samples[:whole]) if whole and clip.rate else None
    except Exception:  # each decoder has its own errors
        return None


def endless(clip: Clip, start_seconds: float) -> Callable[[int], bytes]:
    """Reads round and round. pyglet's own looping stops and starts again, which leaves a gap."""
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


def _source(clip: Clip, read: Callable[[int], bytes]) -> Any:
    codecs = _media().codecs

    def get_audio_data(count: int) -> Any:
        return codecs.AudioData(data, len(data)) if (data := read(count)) else None

    source = codecs.Source()
    source.audio_format = codecs.AudioFormat(clip.channels, clip.bits, clip.rate)
    source.get_audio_data, source.is_precise = get_audio_data, lambda: True
    return source


class _PygletChannel:
    def __init__(self, source: Any, gain: float, pitch: float) -> None:
        self._player: Player = _media().Player()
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
        return _PygletChannel(_source(clip, BytesIO(clip.samples).read), gain, pitch)

    def loop(self, clip: Clip, start_seconds: float) -> Channel:
        return _PygletChannel(_source(clip, endless(clip, start_seconds)), 0, 1)
