"""What is heard in a fight. Each lands at once, to match the first frames of its effect."""

from tools.sound.instruments import (
    bubble,
    chime,
    clink,
    crackle,
    drum,
    growl,
    horn,
    note,
    run,
    temple_bell,
    whoosh,
    woodblock,
    zither,
)
from tools.sound.signals import Signal, delayed, fade, glide, harmonics, mix, noise, reverb, struck


def slash() -> Signal:
    edge = mix(0.5 * clink(note(13), 0.22), 0.6 * drum(note(-1), 0.1))
    return mix(whoosh(0.16, 1200, 4200, 2000, crest=0.4), delayed(0.06, edge))


def heavy() -> Signal:
    blow = mix(
        drum(note(-8), 0.42), 0.7 * struck(noise(0.2, 900, 300), 0.05), 0.3 * crackle(0.3, 700, 9)
    )
    return mix(0.5 * whoosh(0.1, 300, 900, crest=0.7), delayed(0.07, blow))


def bite() -> Signal:
    snap = mix(woodblock(note(4), 0.06), 0.7 * crackle(0.09, 1600, 7), 0.6 * drum(note(-3), 0.12))
    return mix(0.6 * growl(0.18, 130, 180), delayed(0.13, snap))


def fire() -> Signal:
    return mix(
        whoosh(0.55, 300, 1100, 450, crest=0.2),
        0.5 * drum(note(-8), 0.3),
        0.4 * crackle(0.55, 2600, 22),
    )


def ice() -> Signal:
    shards = run(clink, (14, 12, 15, 11, 13), 0.045)
    return reverb(
        mix(
            0.7 * crackle(0.16, 3400, 12),
            0.4 * whoosh(0.3, 2000, 4500),
            delayed(0.08, 0.7 * shards),
        ),
        0.25,
    )


def thunder() -> Signal:
    crack = mix(struck(noise(0.2, 3600, 900, sharpness=0.6), 0.05), 0.7 * crackle(0.14, 2400, 16))
    return mix(crack, delayed(0.04, 0.9 * struck(noise(0.8, 420, 160, 240, 110), 0.26, 0.02)))


def light() -> Signal:
    return reverb(
        mix(
            temple_bell(note(8), 0.6),
            0.5 * run(chime, (10, 13, 15), 0.04),
            0.25 * whoosh(0.4, 2000, 5000),
        ),
        0.3,
    )


def shadow() -> Signal:
    """A tritone, which the scale of every other sound lacks."""
    moan = mix(
        *(harmonics(glide(0.55, pitch, pitch * 0.62), (1, 0.6, 0.4, 0.2)) for pitch in (220, 311))
    )
    return reverb(mix(0.3 * fade(moan, 0.1, 0.3), 0.7 * whoosh(0.5, 1400, 300)), 0.25)


def poison() -> Signal:
    return mix(run(bubble, (0, 3, -1, 4, 1, 2), 0.06), 0.15 * whoosh(0.42, 3000, 1800))


def heal() -> Signal:
    return reverb(
        mix(run(chime, (5, 7, 8, 10), 0.075), 0.5 * zither(note(0), 0.55, vibrato=0.3)), 0.3
    )


def shield() -> Signal:
    return mix(
        0.5 * whoosh(0.18, 600, 2400, crest=0.7),
        delayed(0.1, mix(temple_bell(note(3), 0.55), 0.4 * clink(note(10)))),
    )


def buff() -> Signal:
    return mix(run(lambda pitch: horn(pitch, 0.15), (0, 3, 5), 0.09), 0.7 * drum(note(-5), 0.22))


def debuff() -> Signal:
    return run(lambda pitch: zither(pitch, 0.32, bend=-1.5), (4, 2, -1), 0.1)


def stun() -> Signal:
    return mix(
        woodblock(note(1), 0.12),
        delayed(0.07, 0.45 * run(lambda pitch: chime(pitch, 0.16), (11, 9) * 3, 0.065)),
    )


def guard() -> Signal:
    return mix(clink(note(3), 0.22), 0.8 * woodblock(note(-1), 0.1), 0.5 * drum(note(-4), 0.13))


def flee() -> Signal:
    patter = (
        delayed(index * 0.065, woodblock(note(index), 0.06)) * 0.85**index for index in range(7)
    )
    return mix(*patter, 0.4 * whoosh(0.45, 700, 2200))


def fall() -> Signal:
    return mix(
        0.8 * zither(note(0), 0.4, bend=-5),
        delayed(0.2, mix(drum(note(-8), 0.3), 0.3 * crackle(0.15, 600, 5))),
    )


def pierce() -> Signal:
    return mix(whoosh(0.12, 900, 3400, crest=0.7), delayed(0.09, woodblock(note(7), 0.1)))


def whirl() -> Signal:
    turns = (delayed(0.12 * turn, whoosh(0.17, 600, 2000 + 400 * turn, 900)) for turn in range(3))
    return mix(*turns, delayed(0.3, 0.4 * clink(note(12), 0.2)))


def quake() -> Signal:
    rumble = struck(noise(0.9, 300, 110), 0.3, 0.02)
    return mix(run(drum, (-8, -10, -9), 0.13), rumble, delayed(0.15, 0.5 * crackle(0.7, 800, 20)))


def breath() -> Signal:
    return mix(
        whoosh(0.85, 250, 1500, 900, 300), 0.5 * growl(0.5, 90, 70), 0.3 * crackle(0.8, 2200, 30)
    )


def blizzard() -> Signal:
    wind = fade(noise(0.9, 700, 1700, 1000, 1900, 800, sharpness=7), 0.15, 0.5)
    return mix(wind, delayed(0.1, 0.35 * run(clink, (13, 15, 12, 14, 11), 0.11)))


def drain() -> Signal:
    return mix(whoosh(0.45, 300, 1800, crest=0.85), 0.5 * run(bubble, (-4, -3, -1, 1), 0.1))


def firecracker() -> Signal:
    return mix(struck(noise(0.12, 2200, 700), 0.025), delayed(0.06, crackle(0.5, 1700, 18)))


def bell() -> Signal:
    return reverb(mix(temple_bell(note(0), 1.1), 0.3 * woodblock(note(0))), 0.3)


def shout() -> Signal:
    return mix(horn(note(-2), 0.14), delayed(0.13, mix(horn(note(0), 0.4), drum(note(-7)))))


def roar() -> Signal:
    return reverb(growl(0.7, 90, 150, 130, 70), 0.25)


def wind_up() -> Signal:
    roll = (
        delayed(0.07 * beat, drum(note(beat - 7), 0.12) * (0.4 + 0.1 * beat)) for beat in range(7)
    )
    return mix(*roll, 0.4 * whoosh(0.5, 200, 900, crest=0.9))


def eat() -> Signal:
    bites = (delayed(0.12 * bite, crackle(0.06, 900, 6 + bite)) for bite in range(2))
    return mix(*bites, delayed(0.26, 0.6 * chime(note(8))))


def drink() -> Signal:
    return mix(run(bubble, (-2, -1, 0), 0.11), delayed(0.34, 0.5 * chime(note(9))))


def resist() -> Signal:
    return mix(clink(note(8), 0.1), delayed(0.06, 0.8 * zither(note(3), 0.2, bend=2)))


def dazed() -> Signal:
    return zither(note(2), 0.55, vibrato=1.2, bend=-2)


def wait() -> Signal:
    return run(woodblock, (2, 0), 0.2)


SOUNDS = (
    slash,
    heavy,
    bite,
    fire,
    ice,
    thunder,
    light,
    shadow,
    poison,
    heal,
    shield,
    buff,
    debuff,
    stun,
    guard,
    flee,
    fall,
    pierce,
    whirl,
    quake,
    breath,
    blizzard,
    drain,
    firecracker,
    bell,
    shout,
    roar,
    wind_up,
    eat,
    drink,
    resist,
    dazed,
    wait,
)
