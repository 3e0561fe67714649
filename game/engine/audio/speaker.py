"""The sound device, through pyglet. Importing Arcade opens it."""

from array import array
from collections.abc import Callable
from io import BytesIO
from typing import Any, Protocol

import arcade  # noqa: F401 - it chooses pyglet's audio drivers
from pyglet import media
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer

from game.engine.audio.loop import Loop
from game.engine.sounds.decoding import SAMPLE_BYTES, Clip

# To keep pace with a video, pyglet cuts or pads the sound when the device's clock drifts, and the
# player hears a click in the music. It has no option for this, so we raise its two thresholds.
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e6


class Channel(Protocol):
    """One clip that is playing. It holds a voice of the device until it is closed."""

    def set_gain(self, gain: float) -> None: ...

    def close(self) -> None: ...


class Speaker(Protocol):
    def play(self, clip: Clip, gain: float, pitch: float) -> Channel: ...

    def loop(self, piece: Loop) -> Channel:
        """It starts with no gain."""


def _on_both_sides(mono: bytes) -> bytes:
    stereo = array("h", bytes(2 * len(mono)))
    stereo[::2] = stereo[1::2] = array("h", mono)
    return stereo.tobytes()


class _Stream(media.Source):
    """It is never mono. pyglet's XAudio2 driver places mono voices in space, and raises for
    ever after if one was playing when the device was unplugged."""

    audio_format: Any

    def __init__(self, sound: Clip | Loop, read: Callable[[int], bytes]) -> None:
        self.audio_format = AudioFormat(2, 8 * SAMPLE_BYTES, sound.rate)
        self.gain = 0.5 if sound.channels == 1 else 1
        """The two sides share a mono clip's loudness."""
        self._is_mono = sound.channels == 1
        self._read = read

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData | None:
        if self._is_mono:
            data = _on_both_sides(self._read(num_bytes // 2))
        else:
            data = self._read(num_bytes)
        return AudioData(data, len(data)) if data else None

    def is_precise(self) -> bool:
        return True


class _PygletChannel:
    def __init__(
        self, source: _Stream, gain: float, pitch: float, release: Callable[[media.Player], None]
    ) -> None:
        self._source = source
        self._pitch = pitch
        self._release = release
        self._open(gain)

    def _open(self, gain: float) -> None:
        self._player, self._was_reset = media.Player(), False
        self._player.volume, self._player.pitch = gain * self._source.gain, self._pitch
        # At its end a player would seek its source. It only waits to be closed.
        self._player.push_handlers(on_eos=lambda: True, on_driver_reset=self._on_driver_reset)
        self._player.queue(self._source)
        self._player.play()

    def _on_driver_reset(self) -> None:
        self._was_reset = True

    def set_gain(self, gain: float) -> None:
        if self._was_reset:  # the player would wait for its new voice to catch up with the old one
            self.close()
            self._open(gain)
        elif gain * self._source.gain != self._player.volume:
            self._player.volume = gain * self._source.gain

    def close(self) -> None:
        self._release(self._player)


class PygletSpeaker:
    def __init__(self) -> None:
        self._undeleted: list[media.Player] = []

    def play(self, clip: Clip, gain: float, pitch: float) -> Channel:
        return _PygletChannel(_Stream(clip, BytesIO(clip.samples).read), gain, pitch, self._release)

    def loop(self, piece: Loop) -> Channel:
        return _PygletChannel(_Stream(piece, piece.read), 0, 1, self._release)

    def _release(self, player: media.Player) -> None:
        """XAudio2 can't delete a player while the device is gone, and calls it when it returns."""
        waiting, self._undeleted = [*self._undeleted, player], []
        for each in waiting:
            try:
                each.pause()
                each.delete()
            except Exception:  # each driver has its own errors for a device that has gone
                self._undeleted.append(each)
