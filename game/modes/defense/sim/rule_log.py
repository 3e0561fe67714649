"""The sandbox's log of which rules fired, and why others didn't. No rule reads it or saves it."""

from dataclasses import dataclass
from itertools import count
from operator import attrgetter

from game.engine.content.explain_formula import Failure
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.events import Outcome
from game.modes.defense.sim.program import Kind, Rule

MAX_ENTRIES = 200


@dataclass(frozen=True, slots=True)
class Subject:
    """A unit, an enemy or the player, as it was when a rule was tried."""

    serial: int
    kind: Kind
    slot: int | None

    @classmethod
    def of(cls, actor: Actor) -> "Subject":
        return cls(actor.entity, actor.kind, actor.defender.slot if actor.defender else None)


@dataclass(slots=True)
class RuleTried:
    """All the times that one holder's rule came to the same end, with the facts of the last."""

    tick: int
    rule: Rule
    holder: Subject
    target: Subject | None
    outcome: Outcome
    detail: float
    """The chance that failed, the tries or the seconds that are left, or how many it acted on."""
    failure: Failure | None
    times: int = 1
    first_tick: int = 0
    number: int = 0
    """Entries are numbered in the order in which they were first made."""


class RuleLog:
    def __init__(self) -> None:
        self.dropped = 0
        """How many tries there was no room for."""
        self._by_rule: dict[Rule, dict[object, RuleTried]] = {}
        self._size = 0
        self._numbers = count()

    def add(self, tried: RuleTried) -> None:
        entries = self._by_rule.setdefault(tried.rule, {})
        key = tried.holder.serial, tried.outcome, tried.failure and tried.failure.part
        if old := entries.pop(key, None):
            tried.times, tried.first_tick, tried.number = old.times + 1, old.first_tick, old.number
        else:
            tried.first_tick, tried.number = tried.tick, next(self._numbers)
            self._size += 1
        entries[key] = tried
        if self._size > MAX_ENTRIES:
            self._make_room()

    def _make_room(self) -> None:
        """The busiest rule gives way, so that a crowd can't push a rare rule out."""
        rule, entries = max(self._by_rule.items(), key=lambda each: len(each[1]))
        self.dropped += entries.pop(next(iter(entries))).times
        self._size -= 1
        if not entries:
            del self._by_rule[rule]

    def entries(self) -> list[RuleTried]:
        found = (tried for entries in self._by_rule.values() for tried in entries.values())
        return sorted(found, key=attrgetter("number"))

    def clear(self) -> None:
        self._by_rule, self._size, self.dropped = {}, 0, 0
