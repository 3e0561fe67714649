"""Levels a sound, and writes and reads it as 16-bit mono PCM."""

import wave
from pathlib import Path

import numpy as np

from tools.sound.meters import amplitude
from tools.sound.signals import RATE, Signal, fade, low_pass, unit_peak

_HIGHEST_PEAK_DB = -6.1
_PEAK_OVER_LOUDNESS_DB = 12
_LOUDNESS_WINDOW = RATE // 10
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


def write_wav(signal: Signal, path: Path, rate: int = RATE) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(np.round(signal * 32_767).astype("<i2").tobytes())


def read_wav(path: Path) -> tuple[Signal, int]:
    """With its rate."""
    with wave.open(str(path), "rb") as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        return samples / 32_768, file.getframerate()
