"""Plays a piece onto a ring, so that whatever rings on past its end sounds at its start."""

import numpy as np

from tools.sound.meters import amplitude, loudness, true_peak
from tools.sound.music.notation import Piece, read
from tools.sound.signals import RATE, Signal, low_pass, struck, white_noise

# Only PCM is decoded on every system. At this rate, six and a half minutes take under 16 MB.
MUSIC_RATE = 20_000
LOUDNESS = -19
_HIGHEST_PEAK = -1
_ECHO_SECONDS = 2.4


def _add_round(ring: Signal, start: float, signal: Signal) -> None:
    ring[(round(start * RATE) + np.arange(len(signal))) % len(ring)] += signal


def _hall() -> Signal:
    """Its highs die first."""
    size = round(_ECHO_SECONDS * RATE)
    dark = struck(low_pass(white_noise(size, 2), 1400), 0.36, 0.04)
    bright = struck(low_pass(white_noise(size, 3), 4500), 0.16, 0.03)
    return dark + 0.6 * bright


def record(piece: Piece) -> Signal:
    ring, start = np.zeros(round(piece.seconds * RATE)), 0.0
    for section in piece.sections:
        for line in section.lines:
            played = line.instrument(read(piece, section, line))
            _add_round(ring, start, played * amplitude(line.level - loudness(played, RATE)))
        start += len(section.chords) * piece.bar_seconds
    # One transform of the whole ring filters, echoes and resamples it, and has no ends to mend.
    size = round(piece.seconds * MUSIC_RATE)
    pitches = np.fft.rfftfreq(size, 1 / MUSIC_RATE)
    dry, hall = (np.fft.rfft(signal, len(ring))[: len(pitches)] for signal in (ring, _hall()))
    wet = dry * hall * pitches**2 / (pitches**2 + 200**2)  # an echo of the bass is only mud
    wet *= piece.echo * np.linalg.norm(dry) / np.linalg.norm(wet)
    band = pitches**4 / (pitches**4 + 45**4) * np.clip((MUSIC_RATE / 2 - pitches) / 1500, 0, 1)
    air = 1 + pitches**2 / (pitches**2 + 2500**2)
    loop = np.fft.irfft((dry + wet) * band * air, size)
    return loop * amplitude(
        min(LOUDNESS - loudness(loop, MUSIC_RATE), _HIGHEST_PEAK - true_peak(loop))
    )
