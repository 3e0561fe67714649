"""A small Korean folk band. Every instrument peaks at 1, so gains in a mix are comparable."""

from collections.abc import Callable, Iterable

import numpy as np

from tools.sound.signals import (
    Signal,
    delayed,
    fade,
    glide,
    harmonics,
    mix,
    noise,
    phase,
    struck,
    timeline,
    unit_peak,
)

_TONIC = 293.66  # D4
_PYEONGJO = (0, 2, 5, 7, 9)  # the bright pentatonic mode, in semitones
_HIGHEST_PARTIAL = 11_000


def note(degree: int) -> float:
    """One scale for everything keeps overlapping sounds in tune. Five degrees are an octave."""
    octave, step = divmod(degree, len(_PYEONGJO))
    return _TONIC * 2 ** (octave + _PYEONGJO[step] / 12)


def run(play: Callable[[float], Signal], degrees: Iterable[int], gap: float) -> Signal:
    return mix(*(delayed(index * gap, play(note(degree))) for index, degree in enumerate(degrees)))


def _modes(pitch: Signal, decay: float, *modes: tuple[float, float, float]) -> Signal:
    """Each mode is a pitch ratio, a level, and a share of the decay time."""
    angle = phase(pitch)
    partials = (
        level * struck(np.sin(ratio * angle), decay * life)
        for ratio, level, life in modes
        if ratio * pitch.max() < _HIGHEST_PARTIAL
    )
    return unit_peak(mix(*partials))


def zither(pitch: float, seconds: float = 0.45, vibrato: float = 0, bend: float = 0) -> Signal:
    """A gayageum's silk string. Vibrato and bend are the left hand's pressure, in semitones."""
    time = timeline(seconds)
    pressure = np.clip(time / seconds * 2.5 - 0.3, 0, 1)
    semitones = 0.3 * np.exp(-time / 0.02) + pressure * (bend + vibrato * np.sin(35 * time))
    partials = (
        (number, float(np.sin(number * 0.58)) / number**1.15, 1 / (0.7 + 0.3 * number))
        for number in range(1, 15)
    )
    string = _modes(pitch * 2 ** (semitones / 12), seconds / 3.2, *partials)
    return unit_peak(mix(string, 0.2 * struck(noise(0.03, 1600), 0.006)))


def drum(pitch: float, seconds: float = 0.4) -> Signal:
    """A buk. The upper modes and the slap are what small speakers can play of it."""
    tension = pitch * (1 + 0.7 * np.exp(-timeline(seconds) / 0.018))
    modes = (1, 1, 1), (1.59, 0.55, 0.7), (2.14, 0.45, 0.55), (2.92, 0.3, 0.4), (4.15, 0.2, 0.3)
    skin = _modes(tension, seconds / 4, *modes)
    return unit_peak(np.tanh(1.5 * mix(skin, 0.5 * struck(noise(0.07, 1100, 450), 0.016))))


def woodblock(pitch: float, seconds: float = 0.09) -> Signal:
    wood = _modes(glide(seconds, pitch), seconds / 5, (1, 1, 1), (2.43, 0.4, 0.5), (4.1, 0.15, 0.3))
    return unit_peak(mix(wood, 0.3 * struck(noise(0.02, pitch * 2), 0.004)))


def chime(pitch: float, seconds: float = 0.4) -> Signal:
    modes = (1, 1, 1), (1.004, 0.3, 1), (2.76, 0.28, 0.45), (5.4, 0.1, 0.22)
    return _modes(glide(seconds, pitch), seconds / 4, *modes)


def clink(pitch: float, seconds: float = 0.16) -> Signal:
    modes = (1, 1, 1), (1.51, 0.55, 0.8), (2.32, 0.4, 0.55), (3.43, 0.2, 0.35)
    return _modes(glide(seconds, pitch), seconds / 4.5, *modes)


def temple_bell(pitch: float, seconds: float) -> Signal:
    """The detuned pair of modes gives the slow beating that Korean bells are known for."""
    modes = (0.5, 0.35, 1.2), (1, 1, 1), (1.014, 0.5, 1), (2, 0.5, 0.6), (2.7, 0.35, 0.4)
    return _modes(glide(seconds, pitch), seconds / 3, *modes, (4.2, 0.2, 0.2), (5.4, 0.1, 0.12))


def gong(pitch: float, seconds: float) -> Signal:
    """A jing: the pitch lifts after the blow, and the overtones bloom late."""
    angle = phase(pitch * (1 - 0.035 * np.exp(-timeline(seconds) / 0.25)))
    ratios = (1, 1.02, 2, 2.03, 2.98, 3.47, 4.06, 5.12, 5.9, 7.23, 8.7, 10.4, 12.9, 15.3)
    partials = (
        struck(np.sin(ratio * angle + ratio**2), seconds / (2.6 + 0.3 * ratio), 0.004 * ratio**1.4)
        / ratio**0.8
        for ratio in ratios
    )
    return unit_peak(mix(*partials, 1.2 * struck(noise(0.1, 500), 0.02)))


def horn(pitch: float, seconds: float) -> Signal:
    """A nabal or a shawm: scoops up to the note, and brightens as it is blown harder."""
    time = timeline(seconds)
    waver = 0.009 * np.sin(34 * time) * np.clip(time / 0.5 - 0.2, 0, 1)
    angle = phase(pitch * (1 - 0.07 * np.exp(-time / 0.03) + waver))
    breath = fade(np.ones_like(time), min(0.06, seconds / 4), seconds * 0.4)
    partials = (
        np.sin(number * angle + number**2 * 0.4)
        * breath ** (0.7 + 0.3 * number)
        * (np.exp(-number * pitch / 1700) / number**0.5)
        for number in range(1, int(7000 / pitch))
    )
    return unit_peak(mix(unit_peak(mix(*partials)), 0.06 * breath * noise(seconds, 1400)))


def bubble(pitch: float) -> Signal:
    return struck(harmonics(glide(0.08, pitch, pitch * 1.9), (1, 0.15)), 0.03)


def whoosh(seconds: float, *centres: float, crest: float = 0.35) -> Signal:
    air = noise(seconds, *centres, sharpness=2.2)
    return unit_peak(fade(air, seconds * crest, seconds * (1 - crest)))


def growl(seconds: float, *pitches: float) -> Signal:
    time = timeline(seconds)
    pitch = glide(seconds, *pitches) * (1 + 0.09 * noise(seconds, 45))
    voice = unit_peak(harmonics(pitch, (0.5, 0.6, 0.8, 1, 0.7, 0.4, 0.3, 0.35, 0.25, 0.12)))
    throat = (voice + 0.7 * noise(seconds, 500, 900, 400)) * (1 + 0.55 * np.sin(200 * time))
    return unit_peak(fade(throat, seconds * 0.15, seconds * 0.6))


def crackle(seconds: float, pitch: float, count: int) -> Signal:
    """Scattered ticks that die away: embers when high, falling rubble when low."""
    chance = np.random.default_rng(count)
    ticks = (
        delayed(share * seconds, struck(noise(0.025, pitch * chance.uniform(0.6, 1.5)), 0.005))
        * (1 - 0.8 * share)
        for share in chance.uniform(0, 1, count)
    )
    return unit_peak(mix(*ticks))
