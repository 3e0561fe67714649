"""Parses the arguments of a command, or refuses them."""

from collections.abc import Callable, Collection

from game.engine.problems import suggest
from game.engine.sim.game import RefusedError
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Side

Execute = Callable[[], object]


def id_among(word: str, ids: Collection[str]) -> str:
    if word not in ids and word.lower() not in ids:
        raise RefusedError("refusal.unknown_word", word=word, mend=suggest(word, ids))
    return word if word in ids else word.lower()


def fighter_numbered(adventure: Adventure, side: Side, word: str) -> int:
    numbered = {str(number): entity for number, entity in enumerate(adventure.side(side), 1)}
    if word not in numbered:
        raise RefusedError(f"rpg.refusal.no_such.{side}", word=word, last=len(numbered))
    return numbered[word]


def held_item(adventure: Adventure, word: str) -> str:
    key = id_among(word, adventure.tables.items)
    if key not in adventure.state.bag:
        raise RefusedError("rpg.refusal.not_held", item=adventure.tables.items[key].name)
    return key
