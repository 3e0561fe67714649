"""The abilities of Defense's enemies. Each strays from the scale that friendly sounds keep to."""

from tools.sound.instruments import bubble, chime, clink, crackle, drum, horn, note, run, whoosh
from tools.sound.signals import Signal, delayed, mix, noise, reverb, struck

_TRITONE = 2**0.5


def summon() -> Signal:
    call = mix(horn(note(-5), 0.25), delayed(0.2, horn(note(-5) * _TRITONE, 0.45)))
    return reverb(mix(call, 0.7 * run(lambda pitch: drum(pitch, 0.2), (-6, -6, -4), 0.1)), 0.4)


def harden() -> Signal:
    plates = mix(clink(note(0), 0.3), delayed(0.09, clink(note(0) * _TRITONE, 0.45)))
    return mix(plates, 0.6 * crackle(0.18, 700, 10), 0.6 * drum(note(-7), 0.2))


def dive() -> Signal:
    splash = struck(noise(0.35, 2200, 600, sharpness=0.8), 0.09, 0.008)
    bubbles = run(lambda pitch: bubble(pitch * _TRITONE), (1, -1, 0, -3, -4), 0.07)
    return mix(splash, delayed(0.1, 0.6 * bubbles))


def charm() -> Signal:
    lure = run(lambda pitch: mix(chime(pitch), 0.7 * chime(pitch * _TRITONE)), (8, 7, 5, 4), 0.1)
    return reverb(mix(lure, 0.4 * whoosh(0.5, 2400, 900)), 0.5, 0.4)


SOUNDS = (summon, harden, dive, charm)
