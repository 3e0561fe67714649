"""Oscillators, envelopes, filters and mixing. Times are seconds and pitches are hertz."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100


def timeline(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def glide(seconds: float, *pitches: float) -> Signal:
    """Slides through evenly spaced pitches."""
    stops = np.linspace(0, seconds, len(pitches))
    return np.asarray(np.exp(np.interp(timeline(seconds), stops, np.log(pitches))))


def phase(pitch: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def harmonics(pitch: Signal, levels: Sequence[float]) -> Signal:
    angle = phase(pitch)
    tone = np.zeros_like(angle)
    for number, level in enumerate(levels, start=1):
        tone += level * np.sin(number * angle)
    return tone


def unit_peak(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Eases in from silence and out to silence."""
    time = np.arange(len(signal)) / RATE
    ramp = np.clip(time / rise, 0, 1) * np.clip(time[::-1] / fall, 0, 1)
    return np.asarray(signal * np.sin(ramp * np.pi / 2) ** 2)


def struck(signal: Signal, decay: float, rise: float = 0.002) -> Signal:
    """Dies away by a factor of e every `decay` seconds."""
    time = np.arange(len(signal)) / RATE
    return fade(signal * np.exp(-time / decay), rise, time[-1] * 0.3)


def white_noise(samples: int, seed: int) -> Signal:
    return np.random.default_rng(seed).uniform(-1, 1, samples)


def low_pass(signal: Signal, cutoff: float) -> Signal:
    size = 1 << (len(signal) + RATE // 4).bit_length()  # padded, so the tail cannot wrap round
    response = 1 / (1 + 1j * np.fft.rfftfreq(size, 1 / RATE) / cutoff) ** 2
    return np.fft.irfft(np.fft.rfft(signal, size) * response)[: len(signal)]


def band_pass(signal: Signal, centre: Signal, sharpness: float) -> Signal:
    """A state-variable filter, which stays stable while its centre moves."""
    output = []
    band_state = low_state = 0.0
    for sample, pitch in zip(signal.tolist(), centre.tolist(), strict=True):
        gain = math.tan(math.pi * pitch / RATE)
        band = (band_state + gain * (sample - low_state)) / (1 + gain * (gain + 1 / sharpness))
        band_state = 2 * band - band_state
        low_state += 2 * gain * band
        output.append(band)
    return np.array(output)


def noise(seconds: float, *centres: float, sharpness: float = 1.2) -> Signal:
    """A band of noise that slides through the given centres."""
    centre = glide(seconds, *centres)
    hiss = white_noise(len(centre), seed=round(sum(centres)))
    return unit_peak(low_pass(band_pass(hiss, centre, sharpness), 3 * max(centres)))


def delayed(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(round(seconds * RATE)), signal])


def mix(*layers: Signal) -> Signal:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def reverb(signal: Signal, seconds: float, wet: float = 0.25) -> Signal:
    """Adds the echo of a courtyard, which lengthens the sound by `seconds`."""
    echo = struck(low_pass(white_noise(round(seconds * RATE), seed=1), 3500), seconds / 5, 0.02)
    echo /= np.sqrt(np.sum(echo**2))
    length = len(signal) + len(echo)
    size = 1 << length.bit_length()
    tail = np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(echo, size))[:length]
    return mix(signal, wet * tail)
