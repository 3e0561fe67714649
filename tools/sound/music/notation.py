"""Scores, written on a grid as in jeongganbo: each word is one pulse, and `|` ends a bar.

    D E G A B   from D4 up; `d` is an octave higher, and each `,` an octave lower
    1 to 7      a note of the chord: 1 and 2 are its bass
    O o x i     on the janggu: both heads, the deep one, the stick, a light tap
    - .         hold, rest
    AB  4+5     share the pulse; sound together
    /A ^A       slide up to it; flick down to it from the note above
    A~ A>       shake it widely; let it droop at the end

A bar of one word lasts the whole bar.

Melodies keep to the five notes of the effects, so a click or a fanfare is always in tune with them.
Each piece gets its mode by resting on another of the five.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from tools.sound.signals import Signal

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "G": -2, "A": 0, "B": 2}
_SIGN = re.compile(r"(\+?)([/^]?)([A-Ga-g],*|[1-7Ooxi.-])([~>]?)")
_CHORDS = {
    "C": "C, G,, E, G, D E G",
    "D": "D, A,, D, A, D E A",
    "E": "E,, B,, E, B, E G B",
    "G": "G,, D, G, B, D G B",
    "A": "A,, E, E, A, D E A",
    "B": "B,, D, D, B, D A B",
}


@dataclass(frozen=True)
class Note:
    start: float
    seconds: float
    pitch: float
    """0 for a stroke on a drum."""
    marks: str
    """Its ornaments, or its stroke."""
    force: float


Instrument = Callable[[Sequence[Note]], Signal]


@dataclass(frozen=True)
class Line:
    instrument: Instrument
    level: float
    """Its loudness beside the other lines, in decibels."""
    bars: str
    """Repeated to fill its section."""
    octave: int = 0
    pan: float | None = None
    """From -1 at the left to 1 at the right, in place of its instrument's seat."""


class Section:
    def __init__(self, title: str, chords: str, *lines: Line, level: float = 0) -> None:
        """`chords` has a word for each bar, whose letters share the bar equally."""
        self.title, self.chords, self.lines = title, chords.split(), lines
        self.level = level
        """Added to each line's, in decibels."""


@dataclass(frozen=True)
class Piece:
    name: str
    pulse_seconds: float
    beats: tuple[int, ...]
    """The pulses in each beat of a bar."""
    sections: tuple[Section, ...]
    echo: float = 0.3

    @property
    def bar_seconds(self) -> float:
        return self.pulse_seconds * sum(self.beats)

    @property
    def seconds(self) -> float:
        return self.bar_seconds * sum(len(section.chords) for section in self.sections)


def _pitch(name: str) -> float:
    octave = name[0].islower() - name.count(",")
    return 440 * 2 ** (octave + _SEMITONES_FROM_A[name[0].upper()] / 12)


def read(piece: Piece, section: Section, line: Line) -> list[Note]:
    """Times count from the start of the section."""
    notes: list[Note] = []
    sounding = 0
    for start, seconds, force, chord, (joined, before, name, after) in _signs(piece, section, line):
        if name == "-":
            for index in range(len(notes) - sounding, len(notes)):
                notes[index] = replace(notes[index], seconds=notes[index].seconds + seconds)
        elif name == ".":
            sounding = 0
        elif name in "Ooxi":
            notes.append(Note(start, seconds, 0, name, force))
            sounding = 0
        else:
            name = _CHORDS[chord].split()[int(name) - 1] if name.isdigit() else name
            notes.append(Note(start, seconds, _pitch(name) * 2**line.octave, before + after, force))
            sounding = sounding + 1 if joined else 1
    return notes


def _signs(
    piece: Piece, section: Section, line: Line
) -> list[tuple[float, float, float, str, tuple[str, ...]]]:
    """Each with its start, length, force and chord."""
    pulses, bars = sum(piece.beats), [bar.split() for bar in line.bars.split("|")]
    bars = [bar + ["-"] * (pulses - 1) if len(bar) == 1 else bar for bar in bars]
    if len(section.chords) % len(bars) or any(len(bar) != pulses for bar in bars):
        raise ValueError(f"{piece.name}: these bars don't fit their section: {line.bars}")
    forces = [0.72 if pulse else 0.88 for beat in piece.beats for pulse in range(beat)]
    forces[0] = 1
    signs = []
    for number, bar in enumerate(islice(cycle(bars), len(section.chords))):
        chords = section.chords[number]
        for pulse, word in enumerate(bar):
            if _SIGN.sub("", word):
                raise ValueError(f"{piece.name}: can't read '{word}' in {line.bars}")
            found = _SIGN.findall(word)
            seconds = piece.pulse_seconds / sum(not sign[0] for sign in found)
            start = (number * pulses + pulse) * piece.pulse_seconds - seconds
            for sign in found:
                start += 0 if sign[0] else seconds
                chord = chords[pulse * len(chords) // pulses]
                signs.append((start, seconds, forces[pulse], chord, sign))
    return signs
