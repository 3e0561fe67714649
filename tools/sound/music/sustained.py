"""Blown and bowed instruments, which play a whole phrase as one unbroken tone."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.sound.music.notation import Note
from tools.sound.signals import (
    RATE,
    Signal,
    delayed,
    fade,
    harmonics,
    low_pass,
    mix,
    phase,
    timeline,
    white_noise,
)

_RELEASE_SECONDS = 0.16


def _wander(samples: int, cutoff: float, seed: int) -> Signal:
    """A slow drift is made with few samples and stretched, which is much faster."""
    stretch = max(1, int(RATE / cutoff / 16))
    coarse = low_pass(white_noise(samples // stretch + 200, seed), cutoff * stretch)[100:]
    drift = np.interp(np.arange(samples) / stretch, np.arange(len(coarse)), coarse)
    return drift / float(drift.std())


def _eased(steps: Signal, seconds: float) -> Signal:
    """Rounds off each step, which then takes about `seconds`."""
    width = round(seconds * RATE / 2)
    for _ in range(2):
        sums = np.cumsum(np.pad(steps, (width // 2, width - width // 2), "edge"))
        steps = (sums[width:] - sums[:-width]) / width
    return steps


def _phrases(notes: Sequence[Note]) -> list[list[Note]]:
    phrases = [[notes[0]]]
    for note in notes[1:]:
        last = phrases[-1][-1]
        if note.start > last.start + last.seconds + 0.01:
            phrases.append([])
        phrases[-1].append(note)
    return phrases


def _shape(note: Note) -> tuple[Signal, Signal, Signal]:
    """Its pitch and the depth of its vibrato, in semitones, and its breath."""
    time = timeline(note.seconds)
    semitones = np.full_like(time, 12 * np.log2(note.pitch))
    if "/" in note.marks:
        semitones -= 2 * np.clip(1 - time / 0.16, 0, 1) ** 2
    if "^" in note.marks:
        semitones += 2 * (time < 0.075)
    if ">" in note.marks:
        semitones -= 2 * np.clip((time / note.seconds - 0.7) / 0.3, 0, 1) ** 2
    depth = (0.4 if "~" in note.marks else 0.14) * np.clip((time - 0.22) / 0.6, 0, 1)
    swell = 1 + 0.22 * min(note.seconds, 1) * np.sin(np.pi * (time / note.seconds) ** 0.8)
    tongue = 1 - 0.55 * np.exp(-time / 0.022)
    return semitones, depth, (0.55 + 0.45 * note.force) * swell * tongue


@dataclass(frozen=True)
class Singer:
    partials: tuple[float, ...]
    air: float
    glide_seconds: float

    def __call__(self, notes: Sequence[Note]) -> Signal:
        return mix(*(delayed(phrase[0].start, self._phrase(phrase)) for phrase in _phrases(notes)))

    def _phrase(self, notes: Sequence[Note]) -> Signal:
        release = (0, round(_RELEASE_SECONDS * RATE))
        semitones, depth, breath = (
            np.pad(np.concatenate(parts), release, "edge")
            for parts in zip(*map(_shape, notes), strict=True)
        )
        size, seed = len(breath), round(notes[0].start * 100 + notes[0].pitch)
        shake = np.sin(phase(4.9 + 0.3 * _wander(size, 1, seed))) * _eased(depth, 0.08)
        semitones = _eased(semitones, self.glide_seconds) + shake + 0.025 * _wander(size, 6, seed)
        breath = _eased(breath, 0.02) * (1 + 0.3 * shake + 0.025 * _wander(size, 9, seed + 1))
        breath = fade(breath, 0.07, min(0.5, notes[-1].seconds / 2) + _RELEASE_SECONDS)
        pitch = 2 ** (semitones / 12)
        angle, tone = phase(pitch) % (2 * np.pi), np.zeros(size)
        shrillness = (pitch / 2600) ** 3
        for number, level in enumerate(self.partials, start=1):
            # Harder blowing is brighter, and high notes are kept from turning shrill.
            mellow = 1 / (1 + number**3 * shrillness)
            swell = np.power(breath, 0.8 + 0.2 * number, dtype=np.float32)
            tone += level * mellow * swell * np.sin((number * angle).astype(np.float32))
        rush = _wander(size, 160, seed + 2) * (np.sin(angle) + 0.6 * np.sin(2 * angle))
        return tone + self.air * breath * (rush + 0.45 * _wander(size, 3000, seed + 3))


daegeum = Singer((1, 0.34, 0.26, 0.09, 0.08, 0.04, 0.03), air=0.05, glide_seconds=0.045)
"""The large bamboo flute, whose membrane adds a buzz."""
danso = Singer((1, 0.1, 0.11, 0.02), air=0.04, glide_seconds=0.03)
"""The small, pure flute."""
haegeum = Singer((0.7, 0.8, 0.55, 0.3, 0.32, 0.2, 0.14, 0.1, 0.07), air=0.02, glide_seconds=0.08)
"""The two-stringed fiddle."""
piri = Singer((1, 0.45, 0.7, 0.28, 0.34, 0.13, 0.14, 0.06), air=0.02, glide_seconds=0.04)
"""The bamboo oboe."""
ajaeng = Singer((0.8, 1, 0.7, 0.55, 0.4, 0.3, 0.2, 0.16, 0.1, 0.07), air=0.035, glide_seconds=0.1)
"""The bowed bass zither."""


def saenghwang(notes: Sequence[Note]) -> Signal:
    """The mouth organ, the band's one instrument for held chords."""

    def pipe(note: Note) -> Signal:
        steady = np.full(len(timeline(note.seconds + 0.45)), note.pitch)
        reeds = harmonics(steady, (1, 0.3, 0.2, 0.07)) + 0.4 * harmonics(steady * 1.002, (1, 0.3))
        return delayed(note.start, fade(reeds, 0.5, 0.7))

    return mix(*map(pipe, notes))
