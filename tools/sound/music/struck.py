"""Plucked and hammered strings, and the drums: whatever is struck and then dies away."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from tools.sound.instruments import chime, drum, gong, note, woodblock
from tools.sound.music.notation import Instrument, Note
from tools.sound.signals import RATE, Signal, fade, mix, noise, phase, struck, timeline, unit_peak

_HIGHEST_PARTIAL = 7500
_LATEST_SECONDS = 0.009  # no hand is exactly on time


def _struck_one_by_one(sound: Callable[[float, float, str], Signal]) -> Instrument:
    remembered = cache(sound)

    def play(notes: Sequence[Note]) -> Signal:
        hand = np.random.default_rng(len(notes))
        total = np.zeros(round((notes[-1].start + notes[-1].seconds + 6) * RATE))
        for each in notes:
            signal = remembered(each.pitch, round(each.seconds, 3), each.marks)
            at = round((each.start + hand.uniform(0, _LATEST_SECONDS)) * RATE)
            total[at : at + len(signal)] += signal * each.force * hand.uniform(0.88, 1.08)
        return total

    return play


def _left_hand(time: Signal, seconds: float, marks: str) -> Signal:
    """Nonghyeon: the string is pressed and shaken after the pluck. In semitones."""
    late = np.clip((time - 0.14) / 0.3, 0, 1)
    depth = 0.5 if "~" in marks else 0.12 if seconds > 0.8 else 0
    semitones = 0.12 * np.exp(-time / 0.025) + depth * late * np.sin(2 * np.pi * 4.6 * time)
    if "/" in marks:
        semitones -= 2 / (1 + np.exp(np.minimum((time - 0.08) / 0.018, 50)))
    if "^" in marks:
        semitones += 2 / (1 + np.exp(np.minimum((time - 0.06) / 0.006, 50)))
    if ">" in marks:
        semitones -= 2 * np.clip((time / seconds - 0.55) / 0.3, 0, 1) ** 2
    return semitones


def _string(pitch: Signal, life: float, brightness: float, plucked_at: float) -> Signal:
    """Each partial falls quickly at first and then lingers, and the high ones go soonest."""
    # Single precision is several times faster, and its error is far below hearing.
    time, angle = np.arange(len(pitch), dtype=np.float32) / RATE, phase(pitch)
    tone, base = np.zeros(len(pitch)), float(pitch[-1])
    for number in range(1, min(24, int(_HIGHEST_PARTIAL / base)) + 1):
        hertz = number * base
        body = 1 + 0.3 * np.exp(-(np.log(hertz / 420) ** 2) / 0.1)
        level = (
            body * np.sin(number * np.pi * plucked_at) / number / (1 + (hertz / brightness) ** 2)
        )
        age = time * (1 + (hertz / 900) ** 1.3) / life
        stiff = number * (1 + 0.00004 * number**2)
        envelope = 0.55 * np.exp(-4 * age) + 0.45 * np.exp(-age)
        tone += float(level) * envelope * np.sin(stiff * angle, dtype=np.float32)
    return unit_peak(tone)


@_struck_one_by_one
def gayageum(pitch: float, seconds: float, marks: str) -> Signal:
    time = timeline(min(seconds + 0.55, 3.5))
    string = _string(pitch * 2 ** (_left_hand(time, seconds, marks) / 12), 1.25, 3200, 0.14)
    finger = 0.1 * struck(noise(0.04, 700), 0.008)
    return fade(mix(string, finger), 0.003, 0.5)


@_struck_one_by_one
def geomungo(pitch: float, seconds: float, marks: str) -> Signal:
    """The bass zither, whose thick strings are struck with a stick."""
    time = timeline(min(seconds + 0.2, 3.5))
    string = _string(pitch * 2 ** (_left_hand(time, seconds, marks) / 12), 1.5, 800, 0.21)
    return fade(mix(string, 0.12 * struck(noise(0.05, 900, 400), 0.01)), 0.004, 0.22)


@_struck_one_by_one
def yanggeum(pitch: float, seconds: float, marks: str) -> Signal:
    """A dulcimer: the wires of a course are never quite in tune, and shimmer."""
    steady = np.full(len(timeline(min(seconds + 0.9, 3))), pitch)
    wires = _string(steady * 0.9992, 1.3, 2400, 0.12) + 0.6 * _string(
        steady * 1.0014, 1, 2400, 0.14
    )
    return fade(wires, 0.002, 0.8)


@_struck_one_by_one
def chimes(pitch: float, seconds: float, marks: str) -> Signal:
    """Tuned slabs, after the court's pyeongyeong. They ring on, however short the note."""
    return chime(pitch, 2.4)


@_struck_one_by_one
def janggu(pitch: float, seconds: float, marks: str) -> Signal:
    deep = 0.7 * drum(note(-9), 0.42)
    stick = mix(
        0.45 * drum(note(0), 0.13),
        0.3 * woodblock(note(7), 0.05),
        0.45 * struck(noise(0.06, 2600, 1700, sharpness=0.8), 0.011, 0.001),
    )
    return {"O": mix(deep, 0.7 * stick), "o": 0.8 * deep, "x": 0.85 * stick, "i": 0.3 * stick}[
        marks
    ]


@_struck_one_by_one
def buk(pitch: float, seconds: float, marks: str) -> Signal:
    """The barrel drum. The stick strikes its wooden rim."""
    if marks in "xi":
        return woodblock(note(3), 0.07) * (0.45 if marks == "x" else 0.2)
    return drum(note(-11), 0.8) * (1 if marks == "O" else 0.6)


@_struck_one_by_one
def jing(pitch: float, seconds: float, marks: str) -> Signal:
    return fade(gong(pitch, 5), 0.012, 1)
