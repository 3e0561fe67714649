"""Where the planner puts its units: the strongest get the slots with the best coverage."""

from collections import Counter
from functools import cached_property
from math import fsum

from game.engine.sim.game import Json
from game.modes.defense.content.field import Span, distance
from game.modes.defense.content.routes import Routes
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.trials.appraiser import Appraisal, Appraiser
from game.modes.defense.trials.terrain import Footing

# In tiles: how near the wall an enemy is a danger, and how far ahead of it to prepare.
DANGER_DISTANCE = 4
LOOK_AHEAD = 8
# A move must gain this share of the army's strength, or more if it only chases one enemy.
MIN_GAIN, MIN_CHASE = 0.055, 0.12
KEPT_CHARGES = 2
MOVES_PER_UNIT = 3
# A unit that strengthens its neighbours by this share is put beside strong ones.
MIN_LIFT = 0.05
NEIGHBOUR_TILES = 1.5


class Placer:
    def __init__(self, scenario: Scenario, appraiser: Appraiser) -> None:
        self._field = scenario.field
        self._terrain = scenario.field.terrain
        self._routes = Routes(scenario.field.lanes)
        self._tables = scenario.tables
        self._appraiser = appraiser
        self.is_alert = False
        """Whether it last saw a boss, or an enemy near the wall."""
        self._last_checked: object = None
        self._moves = Counter[float]()
        """By the time at which they were made."""
        self._scores: dict[tuple[str, Span | None], list[float]] = {}

    def note(self, state: Json) -> None:
        self._moves[state["seconds"]] += 1

    def next_move(self, state: Json) -> str | None:
        army = {unit["slot"]: unit["id"] for unit in state["units"]}
        stopped = {
            buff["slot"]
            for buff in state["buffs"]
            if "slot" in buff and self._appraiser.is_shaken_off(buff["id"])
        }
        focus = self._focus(state["enemies"])
        self.is_alert = focus is not None
        # Its last charges are kept for a danger.
        charges = None if state["moves_are_free"] else state["move_charges"]
        may_pay = charges is None or charges > (0 if focus or stopped else KEPT_CHARGES)
        movable = [unit["slot"] for unit in state["units"] if may_pay or unit["new"]]
        if self._last_checked == (army, stopped, focus, movable):
            return None
        # A mod's rules may undo what a move gains, so a run of moves needs a limit.
        may_move = self._moves[state["seconds"]] < MOVES_PER_UNIT * len(army)
        if may_move and (move := self._best_move(army, movable, may_pay, stopped, focus)):
            return move
        self._last_checked = (army, stopped, focus, movable)
        return None

    def _best_move(
        self,
        army: dict[int, str],
        movable: list[int],
        may_pay: bool,
        stopped: set[int],
        focus: Span | None,
    ) -> str | None:
        """Only ever swaps with a weaker unit, for a gain that matters to the whole army."""
        units = {slot: self._appraiser.appraise(kind) for slot, kind in army.items()}
        slots, rank = range(len(self._field.slots)), self._tables.rank
        strengths = [units[slot].strength if slot in units else -1 for slot in slots]
        least = fsum(strengths[slot] for slot in army) * (MIN_CHASE if focus else MIN_GAIN)
        for slot in sorted(movable, key=lambda slot: (-strengths[slot], slot)):
            is_helper = units[slot].lift >= MIN_LIFT and not focus
            if strengths[slot] < least and not is_helper:
                continue
            scores = self._slot_scores(army[slot], focus)
            most = max(scores) or 1
            if is_helper:
                scores = self._helper_scores(slot, units, scores)
            gains = {
                other: (scores[other] - scores[slot])
                * (1 if is_helper else (strengths[slot] - max(0, theirs)) / most)
                for other, theirs in enumerate(strengths)
                if theirs < strengths[slot]
                and (may_pay or other not in army or rank[army[other]] <= rank[army[slot]])
            }
            best = max(gains, key=gains.__getitem__, default=None)
            if best is not None and (slot in stopped or gains[best] > least):
                return f"move {slot} {best}"
        return None

    def _helper_scores(
        self, slot: int, units: dict[int, Appraisal], coverage: list[float]
    ) -> list[float]:
        """On each slot, its own damage and what it would add to its neighbours."""
        helper, most = units[slot], max(coverage) or 1
        helped = {at: unit.own_strength for at, unit in units.items() if at != slot}
        return [
            helper.own_strength * seen / most + helper.lift * fsum(helped.get(at, 0) for at in near)
            for seen, near in zip(coverage, self._neighbours, strict=True)
        ]

    @cached_property
    def _neighbours(self) -> list[list[int]]:
        slots = self._field.slots
        return [
            [at for at, other in enumerate(slots) if 0 < distance(point, other) <= NEIGHBOUR_TILES]
            for point in slots
        ]

    def _focus(self, enemies: list[Json]) -> Span | None:
        """The road just ahead of an enemy that is nearly through, or else of a boss."""

        def left(enemy: Json) -> float:
            return self._routes.to_go(enemy["lane"] - 1, enemy["travelled"], enemy.get("laps", 0))

        threats = [enemy for enemy in enemies if left(enemy) < DANGER_DISTANCE] or [
            enemy for enemy in enemies if self._tables.enemies[enemy["id"]].boss
        ]
        if not threats:
            return None
        threat = min(threats, key=left)
        start = int(threat["travelled"])
        return Span(threat["lane"] - 1, start, start + LOOK_AHEAD)

    def _slot_scores(self, kind: str, focus: Span | None) -> list[float]:
        if (kind, focus) not in self._scores:
            slots = range(len(self._field.slots))
            self._scores[kind, focus] = [self._slot_score(slot, kind, focus) for slot in slots]
        return self._scores[kind, focus]

    def _slot_score(self, slot: int, kind: str, focus: Span | None) -> float:
        footing = self._footing(slot, kind)
        spans, traffic = self._field.reach(slot, footing.reach), self._routes.traffic
        if focus is None:
            return fsum(self._worth(span, footing) * traffic[span.lane] for span in spans)
        seen = self._slot_scores(kind, None)[slot] / 100  # with a focus, it only breaks ties
        for span in spans:
            if span.lane == focus.lane and span.start < focus.end and focus.start < span.end:
                seen += self._worth(_overlap(span, focus), footing)
        return seen

    def _footing(self, slot: int, kind: str) -> Footing:
        if not self._terrain:
            return Footing(self._tables.units[kind].range)
        under = tuple(buff for buff, places in self._terrain.items() if slot in places.slots)
        return self._appraiser.footing(kind, under)

    def _worth(self, span: Span, footing: Footing) -> float:
        """Its length, in which a zone counts for as much as a unit can do to enemies there."""
        tiles = span.end - span.start
        for buff, places in self._terrain.items():
            shared = (_overlap(span, each) for each in places.spans)
            if inside := fsum(end - start for _, start, end in shared):
                harm, is_hidden = self._appraiser.exposure(buff)
                tiles += inside * (-1 if is_hidden and not footing.hits_hidden else harm - 1)
        return max(0, tiles) * footing.power


def _overlap(span: Span, other: Span) -> Span:
    """It is empty if they don't meet."""
    start = max(span.start, other.start)
    end = min(span.end, other.end) if span.lane == other.lane else start
    return Span(span.lane, start, max(start, end))
