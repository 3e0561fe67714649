"""Parses the arguments of a command, or refuses them."""

from game.engine.sim.commands import one_of
from game.engine.sim.game import RefusedError
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Side


def fighter_numbered(adventure: Adventure, side: Side, word: str) -> int:
    numbered = {str(number): entity for number, entity in enumerate(adventure.side(side), 1)}
    if word not in numbered:
        raise RefusedError(f"rpg.refusal.no_such.{side}", word=word, last=len(numbered))
    return numbered[word]


def held_item(adventure: Adventure, word: str) -> str:
    key = one_of(word, adventure.tables.items)
    if key not in adventure.state.bag:
        raise RefusedError("rpg.refusal.not_held", item=adventure.tables.items[key].name)
    return key
