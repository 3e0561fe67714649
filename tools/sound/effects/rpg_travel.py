"""What is heard on the map."""

from tools.sound.instruments import (
    chime,
    clink,
    drum,
    gong,
    horn,
    note,
    run,
    whoosh,
    woodblock,
    zither,
)
from tools.sound.signals import Signal, delayed, mix, noise, reverb, struck


def step() -> Signal:
    return mix(struck(noise(0.07, 900, 500), 0.016), 0.4 * woodblock(190, 0.05))


def bump() -> Signal:
    return mix(drum(note(-5), 0.14), 0.4 * woodblock(note(-2), 0.07))


def talk() -> Signal:
    return run(lambda pitch: woodblock(pitch, 0.07), (4, 6), 0.05)


def door() -> Signal:
    return reverb(mix(whoosh(0.3, 400, 1300, 700), 0.5 * run(woodblock, (0, 1, 3), 0.09)), 0.25)


def chest() -> Signal:
    latch = mix(woodblock(note(-1)), delayed(0.06, 0.6 * clink(note(7))))
    return reverb(mix(latch, delayed(0.16, 0.8 * run(chime, (5, 7, 8, 10), 0.07))), 0.3)


def buy() -> Signal:
    return mix(0.7 * run(clink, (11, 9, 12), 0.045), delayed(0.15, chime(note(10), 0.3)))


def inn() -> Signal:
    lullaby = run(lambda pitch: zither(pitch, 0.6), (5, 3, 2, 3), 0.22)
    return reverb(mix(lullaby, delayed(0.9, zither(note(0), 0.9, vibrato=0.4))), 0.4)


def encounter() -> Signal:
    roll = run(lambda pitch: drum(pitch, 0.18), (-4, -4, -3), 0.08)
    alarm = mix(gong(note(-2), 0.7), 0.6 * horn(note(3), 0.35), drum(note(-7)))
    return mix(0.7 * roll, delayed(0.26, alarm))


def level_up() -> Signal:
    chord = mix(horn(note(5), 0.55), 0.6 * horn(note(8), 0.55), 0.5 * chime(note(10), 0.7))
    climb = run(lambda pitch: mix(zither(pitch, 0.3), 0.4 * horn(pitch, 0.11)), (0, 2, 3, 4), 0.09)
    return reverb(mix(climb, delayed(0.38, mix(chord, 0.7 * drum(note(-5))))), 0.4)


def join() -> Signal:
    """One voice, and a second that answers it."""
    answer = run(lambda pitch: horn(pitch, 0.3), (3, 5), 0.2)
    return reverb(mix(run(zither, (0, 2, 3), 0.11), delayed(0.36, 0.7 * answer)), 0.4)


def equip() -> Signal:
    return mix(whoosh(0.12, 800, 1600), delayed(0.09, 0.7 * run(clink, (5, 8), 0.05)))


SOUNDS = (join, equip, step, bump, talk, door, chest, buy, inn, encounter, level_up)
