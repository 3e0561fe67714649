"""Sounds that play many times a second, so each is short and dull-edged."""

from collections.abc import Callable

import numpy as np

from tools.sound import instruments
from tools.sound.instruments import (
    bubble,
    chime,
    clink,
    crackle,
    growl,
    note,
    run,
    temple_bell,
    whoosh,
    woodblock,
    zither,
)
from tools.sound.signals import (
    Signal,
    delayed,
    fade,
    glide,
    harmonics,
    mix,
    noise,
    struck,
    timeline,
)


def bow() -> Signal:
    return mix(zither(note(-2), 0.18, bend=-1), delayed(0.01, 0.45 * whoosh(0.16, 3000, 1300)))


def sling() -> Signal:
    return mix(
        0.7 * whoosh(0.14, 450, 1400, 800, crest=0.45), delayed(0.065, woodblock(note(2), 0.08))
    )


def thrust() -> Signal:
    return mix(
        whoosh(0.11, 700, 2600, crest=0.6),
        delayed(0.065, mix(0.55 * instruments.drum(note(-2), 0.09), 0.2 * clink(note(12), 0.09))),
    )


def fire() -> Signal:
    return mix(
        whoosh(0.3, 260, 850, 350, crest=0.18),
        0.5 * whoosh(0.22, 140, 190, crest=0.15),
        delayed(0.03, 0.3 * crackle(0.24, 2400, 8)),
    )


def frost() -> Signal:
    icicles = run(lambda pitch: chime(pitch, 0.19), (15, 13, 12), 0.035)
    return mix(0.6 * icicles, 0.45 * whoosh(0.22, 5000, 3000, crest=0.12))


def coin() -> Signal:
    return mix(0.7 * clink(note(12), 0.09), delayed(0.05, clink(note(13), 0.17)))


def gun() -> Signal:
    crack = struck(noise(0.17, 2000, 600, 400, sharpness=0.7), 0.035, rise=0.001)
    return np.tanh(mix(2 * crack, 0.7 * instruments.drum(note(-5), 0.11)))


def cannon() -> Signal:
    powder = struck(noise(0.33, 900, 260, 140, sharpness=0.7), 0.11)
    return np.tanh(mix(2.2 * powder, instruments.drum(note(-10), 0.33)))


def zap() -> Signal:
    seconds = 0.19
    pitch = glide(seconds, 1300, 520, 330) * (1 + 0.5 * noise(seconds, 130))
    arc = harmonics(pitch, (0.5, 0.3, 0.25, 0.12)) + noise(seconds, 3600, 2000)
    stutter = 0.65 + 0.35 * np.sin(2 * np.pi * 62 * timeline(seconds))
    return mix(struck(arc * stutter, 0.07), 0.4 * crackle(0.16, 3200, 7))


def hammer() -> Signal:
    return mix(
        instruments.drum(note(-7), 0.2), 0.7 * woodblock(note(0), 0.12), 0.4 * clink(note(7), 0.2)
    )


def drum() -> Signal:
    """The janggu's two heads: the deep one, then the stick on the tight one."""
    stick = mix(instruments.drum(note(0), 0.14), 0.5 * woodblock(note(8), 0.04))
    return mix(instruments.drum(note(-7), 0.32), delayed(0.085, 0.5 * stick))


def rocket() -> Signal:
    whistle = fade(harmonics(glide(0.3, note(6), note(12)), (1, 0.15)), 0.08, 0.2)
    return mix(
        whoosh(0.32, 700, 2000, 3200, crest=0.15),
        0.14 * whistle,
        0.5 * instruments.drum(note(-4), 0.08),
    )


def bell() -> Signal:
    return temple_bell(note(5), 0.68)


def blade() -> Signal:
    return mix(
        whoosh(0.13, 1400, 4200, 2400, crest=0.35), delayed(0.04, 0.3 * clink(note(15), 0.2))
    )


def beam() -> Signal:
    seconds = 0.28
    rising = glide(seconds, note(4), note(5), note(5), note(5))
    voices = (harmonics(rising * ratio, (1, 0.3, 0.15)) for ratio in (0.5, 1, 1.025, 1.5))
    return struck(mix(*voices, 1.2 * noise(seconds, 1800, 3600, sharpness=4)), 0.14, rise=0.02)


def roar() -> Signal:
    return growl(0.34, 105, 150, 125, 82)


def broadside() -> Signal:
    return mix(*(delayed(0.075 * index, 0.8**index * cannon()) for index in range(3)))


def moon() -> Signal:
    """The rabbit's pestle, and a glint."""
    pestle = mix(instruments.drum(note(-3), 0.14), 0.6 * woodblock(note(3)))
    return mix(pestle, delayed(0.05, 0.5 * run(lambda pitch: chime(pitch, 0.3), (8, 10), 0.06)))


def torrent() -> Signal:
    return mix(whoosh(0.4, 500, 1700, 700, crest=0.2), 0.4 * run(bubble, (2, 5, 1, 6), 0.06))


def claw() -> Signal:
    rakes = (delayed(0.035 * index, whoosh(0.09, 3000 - 500 * index, 900)) for index in range(3))
    return mix(*rakes, 0.6 * growl(0.2, 130, 90))


def firestorm() -> Signal:
    cry = fade(harmonics(glide(0.26, note(8), note(11), note(9)), (1, 0.3)), 0.03, 0.18)
    return mix(whoosh(0.45, 200, 1300, 300, crest=0.25), 0.35 * crackle(0.4, 2000, 14), 0.2 * cry)


def critical() -> Signal:
    return mix(clink(note(10), 0.2), 0.8 * woodblock(note(5), 0.05), 0.5 * crackle(0.08, 1800, 4))


def enemy_heal() -> Signal:
    return fade(harmonics(glide(0.3, note(2), note(4)), (1, 0, 0.2)), 0.1, 0.18)


def patch() -> Signal:
    """A unit mends the wall."""
    return run(lambda pitch: mix(woodblock(pitch, 0.07), 0.3 * clink(pitch * 2)), (4, 4), 0.09)


ATTACKS: tuple[Callable[[], Signal], ...] = (
    bow,
    sling,
    thrust,
    fire,
    frost,
    coin,
    gun,
    cannon,
    zap,
    hammer,
    drum,
    rocket,
    bell,
    blade,
    beam,
    roar,
    broadside,
    moon,
    torrent,
    claw,
    firestorm,
    critical,
    enemy_heal,
    patch,
)
