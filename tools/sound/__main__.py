"""Rebuilds resources/sounds: python -m tools.sound"""

from tools.art.render import RESOURCES
from tools.sound.attacks import ATTACKS
from tools.sound.events import EVENTS
from tools.sound.mastering import master, write_wav

EVENT_LOUDNESS_DB = -18
ATTACK_LOUDNESS_DB = -24
# Down for sounds that repeat often or seem louder than they measure; up for the fanfares.
TRIM_DB = {
    "hover": -18,
    "click": -4,
    "death": -6,
    "refuse": -2,
    "frost": -2,
    "coin": -2,
    "mythic": 3,
    "victory": 2,
}


def main() -> None:
    for sounds, loudness_db in ((ATTACKS, ATTACK_LOUDNESS_DB), (EVENTS, EVENT_LOUDNESS_DB)):
        for sound in sounds:
            name = sound.__name__
            signal = master(sound(), loudness_db + TRIM_DB.get(name, 0))
            write_wav(signal, RESOURCES / "sounds" / f"{name}.wav")


if __name__ == "__main__":
    main()
