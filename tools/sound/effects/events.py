"""Sounds for the interface and for the turns of a battle. Rarer events get longer tunes."""

from collections.abc import Callable

import numpy as np

from tools.sound.instruments import (
    chime,
    clink,
    crackle,
    drum,
    gong,
    growl,
    horn,
    note,
    run,
    temple_bell,
    whoosh,
    woodblock,
    zither,
)
from tools.sound.signals import Signal, delayed, glide, harmonics, mix, noise, reverb, struck

_SEMITONE = 2 ** (1 / 12)


def _tune(play: Callable[[float, float], Signal], *notes: tuple[int, float]) -> Signal:
    """Plays (degree, seconds) pairs in turn, overlapping a little so that they join."""
    start, played = 0.0, []
    for degree, seconds in notes:
        played.append(delayed(start, play(note(degree), seconds + 0.04)))
        start += seconds
    return mix(*played)


def _beats(degree: int, *times: float) -> Signal:
    return mix(*(delayed(time, drum(note(degree))) for time in times))


def _chord(seconds: float, *degrees: int) -> Signal:
    return 0.6 * run(lambda pitch: zither(pitch, seconds, vibrato=0.25), degrees, 0.018)


def click() -> Signal:
    return woodblock(note(8), 0.07)


def hover() -> Signal:
    return woodblock(note(10), 0.04)


def back() -> Signal:
    return run(lambda pitch: woodblock(pitch, 0.07), (6, 3), 0.05)


def unfold() -> Signal:
    return mix(whoosh(0.14, 700, 1900), delayed(0.08, 0.6 * woodblock(note(7), 0.06)))


def select() -> Signal:
    return mix(zither(note(6), 0.14), 0.5 * woodblock(note(6), 0.05))


def refuse() -> Signal:
    return mix(
        zither(note(-2), 0.13),
        0.5 * woodblock(note(-2)),
        delayed(0.11, zither(note(-3) / _SEMITONE, 0.24, bend=-1)),
    )


def fizzle() -> Signal:
    """A recipe fails: it starts to rise as a success does, and then sags."""
    sag = mix(
        zither(note(1), 0.5, bend=-4), 0.5 * whoosh(0.45, 2600, 500), 0.5 * drum(note(-7), 0.2)
    )
    return reverb(mix(0.7 * run(zither, (3, 5), 0.07), delayed(0.17, sag)), 0.25, 0.15)


def draw() -> Signal:
    plucks = run(lambda pitch: zither(pitch, 0.3), (3, 5), 0.07)
    return reverb(mix(0.35 * whoosh(0.09, 900, 2400), delayed(0.025, plucks)), 0.25, 0.15)


def draw_rare() -> Signal:
    shimmer = run(lambda pitch: chime(pitch, 0.5), (10, 13, 15), 0.07)
    return reverb(
        mix(
            0.7 * run(zither, (3, 5, 6, 8), 0.055),
            delayed(0.22, mix(zither(note(10), 0.8, vibrato=0.4), 0.4 * shimmer)),
        ),
        0.5,
    )


def merge() -> Signal:
    """Three plucks for the three units, then one note for the unit they become."""
    return reverb(
        mix(
            0.6 * run(lambda pitch: zither(pitch, 0.2), (0, 2, 3), 0.055),
            0.3 * whoosh(0.2, 500, 2200, crest=0.8),
            delayed(0.18, mix(zither(note(5)), 0.5 * chime(note(10)), 0.5 * drum(note(-5), 0.2))),
        ),
        0.35,
    )


def combine() -> Signal:
    arrival = mix(_chord(0.8, 0, 3, 5, 8), 0.7 * drum(note(-7)), 0.6 * temple_bell(note(10), 0.9))
    return reverb(
        mix(
            0.45 * run(lambda pitch: zither(pitch, 0.25), range(-2, 5), 0.042),
            0.35 * whoosh(0.36, 350, 3000, crest=0.85),
            delayed(0.33, arrival),
        ),
        0.5,
    )


def mythic() -> Signal:
    fanfare = _tune(horn, (0, 0.13), (3, 0.13), (5, 0.13), (6, 0.26), (5, 0.13), (8, 1.0))
    arrival = mix(
        0.7 * gong(note(-7), 1.9),
        0.4 * horn(note(3), 1.05),
        0.3 * horn(note(0), 1.05),
        0.25 * run(chime, (8, 10, 11, 13, 15, 13, 15, 18), 0.075),
    )
    return reverb(
        mix(
            0.8 * fanfare,
            0.5 * _beats(-7, 0, 0.39, 0.65, 0.78),
            0.25 * run(zither, range(-2, 11), 0.06),
            delayed(0.78, arrival),
        ),
        0.8,
        0.3,
    )


def place() -> Signal:
    return mix(drum(note(-4), 0.16), 0.7 * woodblock(note(2)), 0.25 * whoosh(0.1, 1200, 600))


def sell() -> Signal:
    return mix(run(clink, (13, 11, 12, 10), 0.055), delayed(0.2, 0.6 * drum(note(-2), 0.12)))


def upgrade() -> Signal:
    top = mix(zither(note(7), 0.5, bend=2), delayed(0.14, 0.4 * chime(note(13))))
    return reverb(mix(0.7 * run(zither, (3, 5), 0.07), delayed(0.14, top)), 0.35)


def repair() -> Signal:
    def knock(pitch: float) -> Signal:
        return mix(woodblock(pitch, 0.12), 0.5 * drum(pitch / 3, 0.1), 0.3 * clink(pitch * 3))

    return reverb(mix(run(knock, (3, 3, 5), 0.13), delayed(0.3, 0.35 * chime(note(10)))), 0.2, 0.15)


def token() -> Signal:
    return reverb(run(chime, (8, 11, 13), 0.065), 0.4)


def wave() -> Signal:
    call = _tune(horn, (-5, 0.26), (-2, 0.85))
    return reverb(mix(call, 0.3 * _tune(horn, (0, 0.26), (3, 0.85)), 0.5 * _beats(-7, 0)), 0.7, 0.3)


def boss() -> Signal:
    return reverb(
        mix(
            gong(note(-8), 2.0),
            0.6 * _beats(-9, 0, 0.42, 0.74, 0.95, 1.1),
            delayed(1.3, mix(gong(note(-10), 1.8), 0.8 * drum(note(-10), 0.7))),
        ),
        0.7,
    )


def ability() -> Signal:
    """A semitone and a tritone: intervals that the friendly sounds never use."""
    root = note(-5)
    drone = mix(*(horn(root * _SEMITONE**step, 0.8) for step in (0, 1, 6)))
    return reverb(
        mix(
            0.25 * drone,
            0.5 * whoosh(0.45, 250, 1100, crest=0.85),
            delayed(0.36, mix(0.6 * zither(note(3) / _SEMITONE, 0.8, 0.7, -3), growl(0.6, 80, 58))),
        ),
        0.6,
        0.35,
    )


def death() -> Signal:
    pop = struck(harmonics(glide(0.09, 260, 620, 760), (1, 0.15)), 0.025, rise=0.003)
    return mix(pop, 0.25 * whoosh(0.16, 1300, 500, crest=0.15))


def wall_hit() -> Signal:
    thud = mix(drum(note(-9), 0.35), 1.6 * struck(noise(0.25, 700, 250), 0.06))
    return mix(np.tanh(thud), delayed(0.06, 0.5 * crackle(0.32, 1100, 12)))


def victory() -> Signal:
    # Long-short pairs, the lilt of the gutgeori rhythm.
    melody = (3, 0.28), (5, 0.14), (6, 0.28), (5, 0.14), (6, 0.14), (7, 0.14), (8, 0.14)
    melody_end = (9, 0.28), (8, 0.14), (10, 1.0)
    notes = (*melody, *melody_end)
    arrival = mix(_chord(1.5, 0, 3, 5, 10), 0.6 * gong(note(-5), 1.8))
    return reverb(
        mix(
            0.55 * _tune(lambda pitch, seconds: horn(pitch / 2, seconds), *notes),
            0.6 * _tune(lambda pitch, seconds: zither(pitch, seconds + 0.3, 0.2), *notes),
            0.5 * _beats(-7, 0, 0.42, 0.84, 1.26, 1.68),
            0.25 * _beats(0, 0.28, 0.7, 0.98, 1.12, 1.54),
            delayed(1.68, mix(0.8 * arrival, 0.22 * run(chime, (10, 11, 13, 15, 18), 0.08))),
        ),
        0.8,
    )


def defeat() -> Signal:
    # Falls to the sixth degree, which turns the same five notes into a lament.
    lament = run(lambda pitch: zither(pitch, 0.9, vibrato=0.5), (4, 3, 1, 0), 0.36)
    last = mix(zither(note(-1), 1.6, vibrato=0.6, bend=-0.5), 0.6 * gong(note(-6), 1.9))
    return reverb(mix(lament, 0.6 * _beats(-10, 0, 1.55), delayed(1.55, last)), 0.8, 0.3)


EVENTS: tuple[Callable[[], Signal], ...] = (
    click,
    hover,
    back,
    unfold,
    select,
    refuse,
    fizzle,
    draw,
    draw_rare,
    merge,
    combine,
    mythic,
    place,
    sell,
    upgrade,
    repair,
    token,
    wave,
    boss,
    ability,
    death,
    wall_hit,
    victory,
    defeat,
)
