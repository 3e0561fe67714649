"""An ability that can be cast, with all who hold it, and aiming it."""

import ast
from dataclasses import dataclass
from itertools import islice

from game.engine.content.formulas import parse
from game.engine.graphics.geometry import Point
from game.engine.sim.game import refusal
from game.engine.text import Message
from game.modes.defense.content.field import distance
from game.modes.defense.sim import army
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.abilities.dispatch import gate_of
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.commands import casting
from game.modes.defense.sim.happenings import Occasion
from game.modes.defense.sim.limits import LimitError, Work
from game.modes.defense.sim.program import Rule
from game.modes.defense.view.aiming import MAX_STOPS, Aim, Pick
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.rings import REACH_COLOUR, Ring

Caster = tuple[Actor, Rule]
_UNMET = "defense.refusal.cast_if"


@dataclass(frozen=True)
class Cast:
    controls: Controls
    ability: str

    def holders(self) -> list[Caster]:
        """The selected unit, and then the others, oldest first."""
        casters, slot = self.controls.survey(casting.casters), self.controls.selected_slot
        found = [each for each in casters if each[1].owner.id == self.ability]
        return sorted(found, key=lambda each: not _stands_on(each[0], slot))

    def why_not(self, caster: Caster) -> Message | None:
        """An aimed cast may yet be refused for its target."""
        controls, battle = self.controls, self.controls.battle
        if not caster[1].aim or controls.match.game.over:
            reason = controls.match.check(casting.command_for(*caster))
            if not reason or reason.key != _UNMET:
                return reason
        elif reason := refusal(casting.require_ready, battle, *caster):
            return reason
        words, name = self._unmet_words(*caster), controls.tables.abilities[self.ability].name
        if words is None or (caster[1].aim and words & {"target", "here"}):
            return reason
        if words == {"free_slots"} and army.is_full(battle):
            return Message("defense.refusal.full", {})
        is_early = words == {"wave"} and not battle.state.wave
        return Message("defense.refusal.cast_early" if is_early else _UNMET, {"ability": name})

    def _unmet_words(self, holder: Actor, rule: Rule) -> set[str] | None:
        """The names in the part of its `if` that fails, if one does."""
        if not rule.explainer:
            return None
        battle = self.controls.battle
        occasion = Occasion("cast", holder, Actor.place(battle.place_of(holder)))
        # Counting a crowd is work, which must not come out of the battle's own allowance.
        allowance, battle.work = battle.work, Work()
        try:
            failure = rule.explainer.failure(Context(battle, rule.owner, holder, occasion))
        except LimitError:
            return None
        finally:
            battle.work = allowance
        if failure is None:
            return None
        return {node.id for node in ast.walk(parse(failure.part)) if isinstance(node, ast.Name)}

    def ready(self) -> list[Caster]:
        return [each for each in self.holders() if not self.why_not(each)]

    def next_caster(self) -> Caster | None:
        """The first that is ready, or else the one that will be ready soonest."""
        holders = self.holders()
        return next((each for each in holders if not self.why_not(each)), None) or min(
            holders, key=lambda each: self.cooldown(each)[0] or float("inf"), default=None
        )

    def cooldown(self, caster: Caster) -> tuple[float, float]:
        """The seconds that are left, and their share of the whole."""
        battle, gate = self.controls.battle, gate_of(*caster)
        share = (gate.ready_at - battle.state.tick) / max(1, gate.ready_at - gate.fired_at)
        return casting.seconds_left(battle, *caster), max(0, share)


def _stands_on(holder: Actor, slot: int | None) -> bool:
    return holder.defender is not None and holder.defender.slot == slot


class CastAim(Aim):
    """The selected unit casts if it is ready. Otherwise the first that is ready and in reach."""

    def __init__(self, name: str, title: str, cast: Cast, kind: str) -> None:
        super().__init__(name, title)
        self._cast, self._kind, self._battle = cast, kind, cast.controls.battle

    def _casters(self) -> list[Caster]:
        ready = self._cast.ready()
        is_chosen = ready and _stands_on(ready[0][0], self._cast.controls.selected_slot)
        return ready[:1] if is_chosen else ready

    @property
    def is_void(self) -> bool:
        return not self._cast.ready()

    def _reaches(self, caster: Caster, at: Point) -> bool:
        holder, rule = caster
        return rule.reach is None or distance(self._battle.place_of(holder), at) <= rule.reach

    def _candidates(self) -> list[Actor]:
        find = casting.best_units if self._kind == "unit" else casting.leading_enemies
        return find(self._battle)

    def _in_reach(self) -> dict[int, Point]:
        casters, place_of = self._casters(), self._battle.place_of
        places = ((each.entity, place_of(each)) for each in self._candidates())
        reached = (row for row in places if any(self._reaches(each, row[1]) for each in casters))
        return dict(islice(reached, MAX_STOPS))

    def stops(self) -> dict[int, Point] | None:
        return None if self._kind == "point" else self._in_reach()

    def start(self) -> Point | None:
        centres = (ring.centre for ring in self.reaches())
        return next(iter(self._in_reach().values()), None) or next(centres, None)

    def reaches(self) -> list[Ring]:
        place_of = self._battle.place_of
        return [
            Ring(place_of(holder), rule.reach, REACH_COLOUR)
            for holder, rule in self._casters()
            if rule.reach is not None
        ]

    def pick(self, point: Point) -> Pick | None:
        battle, casters = self._battle, self._casters()
        if self._kind != "point":
            if not (target := casting.snapped(battle, self._candidates(), point)):
                return None
            point = battle.place_of(target)
        if not casters:
            return None
        at = max(0, min(battle.field.columns, point[0])), max(0, min(battle.field.rows, point[1]))
        holder, rule = next((each for each in casters if self._reaches(each, at)), casters[0])
        centre = battle.place_of(holder) if rule.radius == rule.own_radius else at
        rings = (Ring(centre, rule.radius),) if rule.radius else ()
        return Pick(casting.command_for(holder, rule, at), at, rings)
