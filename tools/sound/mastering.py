"""Levels a sound, writes an effect as mono WAV and music as stereo OGG, and reads both."""

import io
import wave
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from game.engine.sounds.containers import ogg_checksum
from game.engine.sounds.decoding import Sound
from tools.sound.meters import amplitude
from tools.sound.signals import RATE, Signal, fade, low_pass, unit_peak

_HIGHEST_PEAK_DB = -6.1
_PEAK_OVER_LOUDNESS_DB = 12
_LOUDNESS_WINDOW = RATE // 10
_COMPRESSION = 0.82  # Vorbis quality 1.8, about 68 kbit/s
_INAUDIBLE = 0.002  # of the peak


def _loudness(signal: Signal) -> float:
    """RMS of the loudest tenth of a second, discounting bass as the ear does."""
    heard = signal - 0.7 * low_pass(signal, 250)
    energy = np.cumsum(np.pad(heard**2, _LOUDNESS_WINDOW))
    loudest = np.max(energy[_LOUDNESS_WINDOW:] - energy[:-_LOUDNESS_WINDOW])
    return float(np.sqrt(loudest / _LOUDNESS_WINDOW))


def master(signal: Signal, loudness_db: float) -> Signal:
    """Brings the sound to the given loudness, or as near as its peak allows."""
    signal = unit_peak(low_pass(signal, 12_000))
    signal = signal[: np.flatnonzero(np.abs(signal) > _INAUDIBLE)[-1]]
    signal = fade(signal, 0.001, 0.012)
    # Taking out a flat mean would lift the ends off zero, so take out an arch.
    arch = np.hanning(len(signal))
    signal = unit_peak(signal - arch * signal.sum() / arch.sum())
    ceiling = amplitude(min(loudness_db + _PEAK_OVER_LOUDNESS_DB, _HIGHEST_PEAK_DB))
    return signal * min(amplitude(loudness_db) / _loudness(signal), ceiling)


def write_wav(signal: Signal, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * 32_767).astype("<i2").tobytes())


def write_ogg(stereo: Signal, path: Path, rate: int) -> None:
    content = io.BytesIO()
    with soundfile.SoundFile(
        content, "w", rate, 2, "VORBIS", format="OGG", compression_level=_COMPRESSION
    ) as file:
        for start in range(0, stereo.shape[1], rate):  # one large write overflows the stack
            file.write(stereo[:, start : start + rate].T)
    path.write_bytes(b"".join(_with_fixed_serial(content.getvalue())))


def _with_fixed_serial(ogg: bytes) -> Iterator[bytes]:
    """The encoder picks a random one, so git would see a change in an unchanged piece."""
    while ogg:
        size = 27 + ogg[26] + sum(ogg[27 : 27 + ogg[26]])
        page, ogg = ogg[:14] + b"Mdng" + ogg[18:size], ogg[size:]
        yield page[:22] + ogg_checksum(page).to_bytes(4, "little") + page[26:]


def read_sound(path: Path) -> tuple[Signal, int]:
    """As the game decodes it, with its rate."""
    clip = Sound(path).decode()
    samples = np.frombuffer(clip.samples, "<i2") / 32_768
    return (samples.reshape(-1, 2).T if clip.channels == 2 else samples), clip.rate
