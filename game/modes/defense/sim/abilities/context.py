"""What a rule's formulas and actions are given when it fires."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.engine.content.explain_formula import Explainer
from game.modes.defense.sim.actor import NOBODY, Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Buff
from game.modes.defense.sim.happenings import Occasion
from game.modes.defense.sim.program import Owner

NO_OCCASION = Occasion("", NOBODY)


@dataclass(slots=True)
class Context:
    battle: Battle
    owner: Owner
    holder: Actor
    occasion: Occasion = NO_OCCASION
    buff: Buff | None = None
    other: Actor = NOBODY
    """The candidate of a search, or whoever an action is acting on."""
    group: Sequence[Actor] | None = None
    """Those that the rule's own `to` has found."""
    acted_on: int = 0
    idle: int = 0
    """Those of `acted_on` that are no deed: a picture, a cleared counter, a repair of nothing."""
    passed_over: tuple[Actor, Occasion, Explainer | None] | None = None
    """The last recipient for whom an action's own `if` was false, what it read, and that `if`."""
    known_cause: Actor | None = None
    is_last: bool = False
    """The `until` of a repeated action has held."""

    def spend(self, steps: int) -> None:
        self.battle.work.spend(self.owner, steps)

    @property
    def giver(self) -> Actor:
        return self.battle.actor(self.buff.giver) if self.buff else NOBODY

    @property
    def cause(self) -> Actor:
        """Who is credited with the rule's damage: the nearest unit behind it, or its holder."""
        if self.known_cause is None:
            holder, cause = self.holder, self.holder
            if not cause.defender and self.buff:
                cause = self.battle.actor(self.buff.cause)
            if not cause.defender:
                cause = self.occasion.source
            self.known_cause = cause if cause.defender else holder
        return self.known_cause

    @property
    def here(self) -> Actor:
        """Where the trigger happened. It stays there when its target walks on."""
        occasion = self.occasion
        at = self.holder if occasion.target is NOBODY else occasion.target
        return Actor.place(occasion.here or self.battle.place_of(at))


Run = Callable[[Context], None]
Number = Callable[[Context], float]
Test = Callable[[Context], bool]
Find = Callable[[Context], Sequence[Actor]]
