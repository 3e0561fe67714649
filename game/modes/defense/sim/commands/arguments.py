"""Parses the arguments of a command, or refuses them."""

from game.engine.sim.game import RefusedError
from game.modes.defense.sim import army
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Defender


def slot_number(battle: Battle, word: str) -> int:
    last = len(battle.field.slots) - 1
    if not (word.isascii() and word.isdigit() and len(word) < 10 and int(word) <= last):
        raise RefusedError("defense.refusal.no_such_slot", word=word, last=last)
    return int(word)


def unit_on(battle: Battle, word: str) -> tuple[int, Defender]:
    slot = slot_number(battle, word)
    found = army.by_slot(battle).get(slot)
    if found is None:
        raise RefusedError("defense.refusal.empty_slot", slot=slot)
    return found
