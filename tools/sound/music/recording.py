"""Plays a piece onto a ring, so that whatever rings on past its end sounds at its start."""

import numpy as np

from tools.sound.meters import amplitude, decibels, loudness
from tools.sound.music import struck as plucked
from tools.sound.music import sustained
from tools.sound.music.notation import Instrument, Line, Piece, read
from tools.sound.signals import RATE, Signal, low_pass, struck, white_noise

MUSIC_RATE = 32_000
LOUDNESS = -22  # as loud as a mono file of -19, whose level the two speakers share
_HIGHEST_PEAK = -2
_ECHO_SECONDS = 2.4
_LEAD_LEVEL = -3
# From -1 at the left to 1 at the right. The bass stays near the middle.
_SEATS: dict[Instrument, float] = {
    plucked.gayageum: -0.6,
    plucked.chimes: 0.65,
    plucked.yanggeum: 0.55,
    plucked.geomungo: 0.05,
    plucked.janggu: 0.4,
    plucked.buk: -0.2,
    plucked.jing: -0.3,
    sustained.daegeum: 0.45,
    sustained.danso: -0.45,
    sustained.haegeum: -0.4,
    sustained.piri: 0.3,
    sustained.ajaeng: -0.25,
    sustained.saenghwang: 0.55,
}


def _sides(line: Line) -> Signal:
    """Only levels differ between the sides, not times, so nothing cancels on one speaker."""
    seat = _SEATS[line.instrument] * (0.3 if line.level >= _LEAD_LEVEL else 1)
    angle = (1 + (seat if line.pan is None else line.pan)) * np.pi / 4
    return np.array([[np.cos(angle)], [np.sin(angle)]])


def _add_round(ring: Signal, start: float, signal: Signal) -> None:
    at = round(start * RATE)
    fits = min(signal.shape[1], ring.shape[1] - at)
    ring[:, at : at + fits] += signal[:, :fits]
    ring[:, : signal.shape[1] - fits] += signal[:, fits:]


def _hall(side: int) -> Signal:
    """Its highs die first. Each side has an echo of its own, which makes it wide."""
    size = round(_ECHO_SECONDS * RATE)
    dark = struck(low_pass(white_noise(size, 2 + 2 * side), 1400), 0.36, 0.04)
    bright = struck(low_pass(white_noise(size, 3 + 2 * side), 4500), 0.16, 0.03)
    return dark + 0.6 * bright


def record(piece: Piece) -> Signal:
    """Returns the left side and the right."""
    ring, start = np.zeros((2, round(piece.seconds * RATE))), 0.0
    for section in piece.sections:
        for line in section.lines:
            played = line.instrument(read(piece, section, line))
            gain = amplitude(section.level + line.level - loudness(played, RATE))
            _add_round(ring, start, played * (gain * _sides(line)))
        start += len(section.chords) * piece.bar_seconds
    # One transform of the whole ring filters, echoes and resamples it, and has no ends to mend.
    size = round(piece.seconds * MUSIC_RATE)
    pitches = np.fft.rfftfreq(size, 1 / MUSIC_RATE)
    halls = np.array([_hall(0), _hall(1)])
    dry, hall = (np.fft.rfft(each, ring.shape[1])[:, : len(pitches)] for each in (ring, halls))
    wet = dry.mean(0) * hall * pitches**2 / (pitches**2 + 200**2)  # an echo of the bass is mud
    wet *= piece.echo * np.linalg.norm(dry) / np.linalg.norm(wet, axis=1, keepdims=True) / 2**0.5
    band = pitches**4 / (pitches**4 + 45**4) * np.clip((MUSIC_RATE / 2 - pitches) / 3000, 0, 1)
    air = 1 + pitches**2 / (pitches**2 + 2500**2)
    loop = np.fft.irfft((dry + wet) * band * air, size)
    return loop * amplitude(
        min(LOUDNESS - loudness(loop, MUSIC_RATE), _HIGHEST_PEAK - decibels(np.abs(loop).max()))
    )
