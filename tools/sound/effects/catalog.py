"""Every effect, by its path under resources/sounds, at its loudness."""

from collections.abc import Iterator

from tools.sound.effects import attacks, board, events, foes, rpg_battle, rpg_travel
from tools.sound.mastering import master
from tools.sound.signals import Signal

# Each group's folder and loudness in decibels.
_GROUPS = (
    ("", -24, attacks.ATTACKS),
    ("", -18, events.EVENTS),
    ("", -21, foes.SOUNDS),
    ("rpg/", -20, rpg_travel.SOUNDS + rpg_battle.SOUNDS),
)
# Down for sounds that repeat often or seem louder than they measure; up for the fanfares.
_TRIM_DB = {
    "hover": -18,
    "click": -4,
    "back": -6,
    "unfold": -8,
    "select": -7,
    "death": -6,
    "refuse": -2,
    "frost": -2,
    "coin": -2,
    "critical": -2,
    "enemy_heal": -8,
    "patch": -4,
    "mythic": 3,
    "victory": 2,
    "rpg/step": -11,
    "rpg/bump": -8,
    "rpg/talk": -7,
    "rpg/wait": -6,
    "rpg/equip": -3,
    "rpg/door": -2,
    "rpg/ice": -2,
    "rpg/encounter": 2,
    "rpg/level_up": 3,
}


def effects() -> Iterator[tuple[str, Signal]]:
    for folder, loudness_db, sounds in _GROUPS:
        for sound in sounds:
            name = folder + sound.__name__
            yield name, master(sound(), loudness_db + _TRIM_DB.get(name, 0))
    for name, (signal, loudness_db) in board.sounds().items():
        yield f"board/{name}", master(signal, loudness_db)
