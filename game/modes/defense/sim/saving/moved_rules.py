"""Finds the rules of a running battle again in edited tables.

A battle knows a rule by its place in its row, and a waiting action also by its holder's params.
An edit may change both.
"""

from collections.abc import Sequence
from typing import Any

from game.modes.defense.content.schema import Tables
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Gate
from game.modes.defense.sim.program import Owner, Program, rule_key
from game.modes.defense.sim.stats import ENEMIES, UNITS


class MovedRules:
    def __init__(self, old: Battle, tables: Tables, program: Program) -> None:
        self._old, self._program = old.program, program
        self._places = {
            Owner(table, key): _new_places(getattr(old.tables, table)[key].rules, row.rules)
            for table in ("abilities", "buffs")
            for key, row in getattr(tables, table).items()
            if key in getattr(old.tables, table)
        }
        self._keys = {
            rule_key(owner, before + 1): rule_key(owner, after + 1)
            for owner, places in self._places.items()
            for before, after in places.items()
        }

    def gates(self, gates: dict[str, Gate]) -> dict[str, Gate]:
        return {self._keys[key]: gate for key, gate in gates.items() if key in self._keys}

    def block(self, key: str, holder: Actor) -> str | None:
        """The first `after` of a rule stays its first, whatever else is put in its `do`."""
        old = self._old.blocks[key]
        place = self._places.get(old.owner, {}).get(old.rule)
        found = [
            name
            for name, new in self._program.blocks.items()
            if (new.owner, new.rule, new.action, new.nth) == (old.owner, place, old.action, old.nth)
        ]
        kinds = {UNITS: self._program.units, ENEMIES: self._program.enemies}.get(holder.side)
        kind = self._program.player if kinds is None else kinds.get(holder.kind.id)
        held = kind.blocks if kind else frozenset()
        # A holder that was transformed meanwhile has no params for it any more.
        return max(found, key=lambda name: (name in held, name == key), default=None)


def _new_places(before: Sequence[Any], after: Sequence[Any]) -> dict[int, int]:
    """Unchanged rules find each other first. Edited ones then pair up by trigger, in order."""
    places: dict[int, int] = {}
    triggers = [[rule["when"] for rule in rules] for rules in (before, after)]
    for olds, news in (before, after), triggers:
        for old, each in enumerate(olds):
            free = (new for new in range(len(news)) if new not in places.values())
            same = [new for new in free if news[new] == each]
            if same and old not in places:
                places[old] = same[0]
    return places
