"""The effects that are playing, with a limiter so that together they never clip."""

from array import array
from dataclasses import dataclass
from itertools import accumulate

from game.engine.audio.speaker import Channel, Speaker
from game.engine.sounds.decoding import Clip

SHORT_EFFECT_BYTES = 1 << 20
"""A longer effect takes too long to decode within a frame, or to search for its peaks."""
_BLOCK_SECONDS = 0.025
_LATEST_START = 0.1  # a device may begin a sound this long after it is asked to
_RECOVERY_PER_SECOND = 1.5
_AUDIBLE_STEP = 0.04  # smaller rises are not worth a call to the device


class Effect:
    def __init__(self, clip: Clip) -> None:
        self.clip = clip
        self._peaks_to_come = list(accumulate(reversed(_block_peaks(clip)), max))[::-1]

    def peak_after(self, seconds: float) -> float:
        block = int(max(0, seconds) / _BLOCK_SECONDS)
        return self._peaks_to_come[block] if block < len(self._peaks_to_come) else 0


def _block_peaks(clip: Clip) -> list[float]:
    if len(clip.samples) > SHORT_EFFECT_BYTES:
        return [1.0] * (1 + int(clip.seconds / _BLOCK_SECONDS))
    samples = array("h", clip.samples)
    size = (int(clip.rate * _BLOCK_SECONDS) + 1) * clip.channels
    blocks = (samples[start : start + size] for start in range(0, len(samples), size))
    return [max(max(block), -min(block)) / 32_768 for block in blocks]


@dataclass
class _Voice:
    effect: Effect
    gain: float
    pitch: float
    started: float
    channel: Channel | None = None

    def played(self, now: float) -> float:
        return (now - self.started - _LATEST_START) * self.pitch


class Voices:
    """Turns all effects down together while their coming peaks would exceed the headroom."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._voices: list[_Voice] = []
        self._limit = 1.0
        self._limit_set_at = 0.0

    def __len__(self) -> int:
        return len(self._voices)

    def start(self, effect: Effect, gain: float, pitch: float, now: float, headroom: float) -> None:
        voice = _Voice(effect, gain, pitch, now)
        self._voices.append(voice)
        self.update(now, headroom)
        voice.channel = self._speaker.play(effect.clip, gain * self._limit, pitch)

    def update(self, now: float, headroom: float) -> None:
        for voice in [v for v in self._voices if v.played(now) > v.effect.clip.seconds + 0.1]:
            self._release(voice)
        peak = sum(v.gain * v.effect.peak_after(v.played(now)) for v in self._voices)
        recovered = self._limit + (now - self._limit_set_at) * _RECOVERY_PER_SECOND
        limit = min(1, recovered, headroom / peak if peak else 1)
        if limit < self._limit or limit > min(self._limit + _AUDIBLE_STEP, 0.999):
            self._set_limit(limit, now)
        elif limit < recovered:
            self._limit_set_at = now

    def stop(self) -> None:
        while self._voices:
            self._release(self._voices[0])

    def _set_limit(self, limit: float, now: float) -> None:
        self._limit, self._limit_set_at = limit, now
        for voice in self._voices:
            if voice.channel:
                voice.channel.set_gain(voice.gain * limit)

    def _release(self, voice: _Voice) -> None:
        self._voices.remove(voice)
        if voice.channel:
            voice.channel.close()
