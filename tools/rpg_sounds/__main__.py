"""Rebuilds resources/sounds/rpg: python -m tools.rpg_sounds"""

from tools.art.render import RESOURCES
from tools.rpg_sounds import battle, travel
from tools.sound.mastering import master, write_wav

LOUDNESS_DB = -20
# Down for sounds that repeat often or seem louder than they measure; up for the rare ones.
TRIM_DB = {
    "step": -11,
    "bump": -8,
    "talk": -7,
    "door": -2,
    "ice": -2,
    "encounter": 2,
    "level_up": 3,
}


def main() -> None:
    for sound in travel.SOUNDS + battle.SOUNDS:
        name = sound.__name__
        signal = master(sound(), LOUDNESS_DB + TRIM_DB.get(name, 0))
        write_wav(signal, RESOURCES / "sounds" / "rpg" / f"{name}.wav")


if __name__ == "__main__":
    main()
