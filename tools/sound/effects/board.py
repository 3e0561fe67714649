"""The sounds of the table games."""

from tools.sound.instruments import chime, clink, drum, gong, note, run, whoosh, woodblock, zither
from tools.sound.signals import Signal, delayed, mix, reverb


def sounds() -> dict[str, tuple[Signal, int]]:
    """Each with its loudness in decibels: the oftener it is heard, the quieter."""
    flips = 0.35 * run(lambda pitch: woodblock(pitch, 0.05), (9, 10, 11), 0.06)
    return {
        "disc": (mix(woodblock(note(4), 0.12), delayed(0.14, flips)), -20),
        "pass": (run(zither, (4, 2), 0.14), -20),
        "slide": (whoosh(0.11, 900, 1500), -32),
        "merge": (mix(woodblock(note(5)), 0.7 * zither(note(7), 0.2)), -24),
        "big_merge": (reverb(run(zither, (5, 7, 10), 0.05), 0.3), -20),
        "blocked": (drum(note(-6), 0.12), -30),
        "cursor": (woodblock(note(6), 0.05), -30),
        "undo": (whoosh(0.16, 1600, 600), -26),
        "hint": (run(chime, (10, 12), 0.07), -24),
        "bid": (mix(drum(note(-3), 0.25), delayed(0.03, 0.5 * clink(note(10)))), -20),
        "your_turn": (run(chime, (7, 10), 0.11), -23),
        "round_won": (reverb(run(zither, (3, 5, 8), 0.08), 0.35), -19),
        "round_lost": (reverb(run(zither, (2, 1, -1), 0.11), 0.35), -20),
        "tie": (gong(note(-2), 0.9), -21),
    }
