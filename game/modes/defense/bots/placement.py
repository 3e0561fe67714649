"""Where the planner puts its units: the strongest get the slots with the best coverage."""

from collections.abc import Mapping
from math import fsum

from game.engine.sim.game import Json
from game.modes.defense.content.field import Span
from game.modes.defense.content.scenario import Scenario

# In tiles: how near the wall an enemy is a danger, and how far ahead of it to prepare.
DANGER_DISTANCE = 4
LOOK_AHEAD = 5
# A move costs a second of fire, so it must gain at least this factor.
MIN_GAIN_TO_MOVE = 1.25
# A unit with less than this share of the army's strength is left where it stands.
MIN_SHARE_TO_MOVE = 0.05


class Placer:
    def __init__(self, scenario: Scenario, strengths: Mapping[str, float]) -> None:
        self._field = scenario.field
        self._tables = scenario.tables
        self._strengths = strengths
        self.is_alert = False
        """Whether it last saw a boss, or an enemy near the wall."""
        self._last_checked: object = None
        self._scores: dict[tuple[float, Span | None], list[float]] = {}

    def next_move(self, state: Json) -> str | None:
        """Only ever swaps with a weaker unit, for a gain, so a run of moves always ends."""
        army = {unit["slot"]: unit["id"] for unit in state["units"]}
        charmed = {unit["slot"] for unit in state["units"] if unit["charmed"]}
        focus = self._focus(state["enemies"])
        self.is_alert = focus is not None
        if self._last_checked == (army, charmed, focus):
            return None
        strengths = [self._strengths[army[s]] if s in army else -1 for s in range(state["slots"])]
        least = fsum(strengths[slot] for slot in army) * MIN_SHARE_TO_MOVE
        for slot in sorted(army, key=lambda slot: (-strengths[slot], slot)):
            if strengths[slot] < least:
                break
            scores = self._slot_scores(self._tables.units[army[slot]].range, focus)
            weaker = [other for other, theirs in enumerate(strengths) if theirs < strengths[slot]]
            best = max(weaker, key=scores.__getitem__, default=None)
            if best is not None and (
                slot in charmed or scores[best] > scores[slot] * MIN_GAIN_TO_MOVE
            ):
                return f"move {slot} {best}"
        self._last_checked = (army, charmed, focus)
        return None

    def _focus(self, enemies: list[Json]) -> Span | None:
        """The road just ahead of an enemy that is nearly through, or else of a boss."""

        def left(enemy: Json) -> float:
            return float(self._field.lanes[enemy["lane"] - 1].length - enemy["travelled"])

        threats = [enemy for enemy in enemies if left(enemy) < DANGER_DISTANCE] or [
            enemy for enemy in enemies if self._tables.enemies[enemy["id"]].boss
        ]
        if not threats:
            return None
        threat = min(threats, key=left)
        start = int(threat["travelled"])
        return Span(threat["lane"] - 1, start, start + LOOK_AHEAD)

    def _slot_scores(self, reach: float, focus: Span | None) -> list[float]:
        if (reach, focus) not in self._scores:
            slots = range(len(self._field.slots))
            self._scores[reach, focus] = [self._slot_score(slot, reach, focus) for slot in slots]
        return self._scores[reach, focus]

    def _slot_score(self, slot: int, reach: float, focus: Span | None) -> float:
        seen = self._field.coverage(slot, reach)
        if focus is None:
            return seen
        seen /= 100  # with a focus, it only breaks ties
        for span in self._field.reach(slot, reach):
            if span.lane == focus.lane:
                seen += max(0, min(span.end, focus.end) - max(span.start, focus.start))
        return seen
