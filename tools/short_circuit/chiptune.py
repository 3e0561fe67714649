"""Square waves and noise: the effects, and one tune at two speeds."""

import numpy as np

from tools.sound.signals import RATE, Signal, glide, harmonics, low_pass, mix, struck, white_noise

_SQUARE, _TRIANGLE = (1, 0, 1 / 3, 0, 1 / 5, 0, 1 / 7), (1, 0, -1 / 9, 0, 1 / 25)
_CHORDS = [(0, 3, 7), (-4, 0, 3), (3, 7, 10), (-2, 2, 5)] * 4
_MELODY = """
12 .  7  12 15 .  14 12  8  .  12 .  15 .  12 .   10 .  7  10 15 .  17 15  14 .  10 .  5  .  .  .
12 .  7  12 15 .  17 19  20 .  19 17 15 .  12 .   19 .  17 15 10 .  15 17  14 .  .  .  10 12 14 .
19 .  .  19 24 .  19 .   20 .  .  20 24 .  20 .   19 .  .  19 22 .  19 15  17 .  .  14 10 .  14 17
19 .  15 12 19 .  15 12  20 .  15 12 20 .  22 24  22 .  19 15 19 .  17 15  14 .  10 .  14 .  11 .
"""
"""Semitones above the A below middle C, with eight to a bar. A dot holds the note."""


def _pitch(semitones: int) -> float:
    return float(220 * 2 ** (semitones / 12))


def _beep(seconds: float, *pitches: float, wave: tuple[float, ...] = _SQUARE) -> Signal:
    return struck(harmonics(glide(seconds, *pitches, pitches[-1]), wave), seconds * 0.7)


def _hiss(seconds: float, cutoff: float) -> Signal:
    return struck(low_pass(white_noise(round(seconds * RATE), seed=3), cutoff), seconds / 3)


def _run(seconds: float, *semitones: int) -> Signal:
    return np.concatenate([_beep(seconds, _pitch(each)) for each in semitones])


def effects() -> dict[str, Signal]:
    return {
        "pew": _beep(0.1, 1500, 700, 400),
        "blip": _run(0.045, 7, 0),
        "crackle": mix(0.5 * _beep(0.16, 900, 140, 700, 110), _hiss(0.16, 6000)),
        "whirr": mix(0.2 * _beep(0.25, 110, 190, 140), 2 * _hiss(0.25, 1200)),
        "hum": _beep(0.22, 110, 220, 220),
        "bleep": _run(0.03, 24, 19, 27),
        "reboot": _run(0.09, 24, 12, 0, 3, 7, 12, 19),
        "death": mix(0.5 * _beep(0.14, 400, 90), _hiss(0.1, 3000)),
    }


def tune(beats_a_minute: int, key: int = 0) -> Signal:
    """In stereo. What rings past the end is put at the start, so that it loops."""
    step, words = 30 / beats_a_minute, _MELODY.split()
    track = np.zeros((2, round(len(words) * step * RATE)))

    def play(at: float, sound: Signal, level: float, pan: float = 0) -> None:
        samples = (round(at * step * RATE) + np.arange(len(sound))) % track.shape[1]
        track[:, samples] += level * np.outer([1 - pan, 1 + pan], sound)

    for index, word in enumerate(words):
        chord = [key + each for each in _CHORDS[index // 8]]
        if word != ".":
            held = next((n for n, each in enumerate(words[index + 1 :], 1) if each != "."), 2)
            lead = _beep(held * step, _pitch(key + int(word)))
            play(index, lead, 0.1, -0.2)
            play(index + 1.5, lead, 0.025, 0.7)
        play(index, _beep(step, _pitch(chord[0] - 24 + 12 * (index % 2)), wave=_TRIANGLE), 0.2)
        for half in 0, 1:
            play(
                index + half / 2, _beep(step / 2, _pitch(chord[(2 * index + half) % 3])), 0.035, 0.4
            )
        if index % 4 == 0:
            play(index, _beep(0.12, 160, 55, 45, wave=_TRIANGLE), 0.25)
        play(index, _hiss(0.12, 4000) if index % 4 == 2 else _hiss(0.03, 12000), 0.16, -0.3)
    return track
