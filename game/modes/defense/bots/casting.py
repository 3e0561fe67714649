"""When the planner presses the buttons of abilities, and where it aims them."""

from math import fsum
from typing import NamedTuple

from game.engine.sim.game import Json
from game.modes.defense.content.field import Field, Point, distance
from game.modes.defense.content.routes import Routes
from game.modes.defense.sim.program import Program, Rule
from game.modes.defense.trials.appraiser import Appraiser

# Enemies that die before this share of their way need no cast.
DANGER_FROM = 0.25
# It calls an enemy for its bounty only if none has come this far for so many seconds.
CALM_SHARE, CALM_SECONDS = 0.55, 25
MAX_SPOTS_TRIED = 12


class _Situation(NamedTuple):
    seconds: float
    gold: int
    units: list[str]


def _situation(state: Json) -> _Situation:
    return _Situation(state["seconds"], state["gold"], [unit["id"] for unit in state["units"]])


class Caster:
    def __init__(self, program: Program, field: Field, appraiser: Appraiser) -> None:
        self._program, self._field, self._appraiser = program, field, appraiser
        self._routes = Routes(self._field.lanes)
        self._last_cast: dict[str, _Situation] = {}
        self._troubled_at: float | None = None

    def note(self, command: str, state: Json) -> None:
        words = command.split()
        unaimed = " ".join(words[: 2 + len(words) % 2])
        self._last_cast[unaimed] = _situation(state)

    def was_in_vain(self, command: str, state: Json) -> bool:
        """Whether it was just cast and brought nothing, as it then might for ever."""
        return self._last_cast.get(command) == _situation(state)

    def next_cast(self, state: Json) -> str | None:
        """A button with no cooldown is pressed once between waits, unless it makes gold."""
        if not state["casts"]:
            return None
        army, now = {unit["slot"]: unit["id"] for unit in state["units"]}, state["seconds"]
        furthest = max(map(self._progress, state["enemies"]), default=0)
        if self._troubled_at is None or furthest >= CALM_SHARE:
            self._troubled_at = now
        for each in state["casts"]:
            ability, slot = each["ability"], each["slot"]
            command = f"cast {ability}" if slot is None else f"cast {ability} {slot}"
            if command not in state["legal"]:
                continue
            use = self._appraiser.use_of_cast(army.get(slot), ability)
            is_fresh = command not in self._last_cast or self._last_cast[command].seconds != now
            is_due = use == "fight" and furthest >= DANGER_FROM
            is_calm = now - self._troubled_at >= CALM_SECONDS
            if use == "bounty" and is_calm and self._can_hunt(state):
                self._troubled_at, is_due = now, True
            if (use == "income" and not self.was_in_vain(command, state)) or (is_due and is_fresh):
                return command + self._aim(self._rule(army.get(slot), ability), state["enemies"])
        return None

    def _progress(self, enemy: Json) -> float:
        """The share of its way that is behind it. Past a fork or a lap, it counts as far."""
        lane = enemy["lane"] - 1
        if lane not in self._routes.entries or enemy.get("laps"):
            return 1
        return float(enemy["travelled"] / self._field.lanes[lane].length)

    def _can_hunt(self, state: Json) -> bool:
        coming, enemies = state["next_wave"], state["enemies"]
        kinds = [*(coming["enemies"] if coming else ()), *(enemy["id"] for enemy in enemies)]
        has_boss = any(self._program.enemies[kind].boss for kind in kinds)
        return bool(coming) and not has_boss and not any("elite" in each for each in enemies)

    def _rule(self, unit: str | None, ability: str) -> Rule:
        holder = self._program.units[unit] if unit else self._program.player
        return next(rule for rule in holder.kit.direct["cast"] if rule.owner.id == ability)

    def _aim(self, rule: Rule, enemies: list[Json]) -> str:
        """At the most health. A cast that may refuse a target is left to aim itself."""
        if rule.aim not in ("point", "enemy") or rule.reach is not None or rule.condition:
            return ""
        field = self._field
        spots = [
            (enemy["hp"], field.lanes[enemy["lane"] - 1].point_at(enemy["travelled"]))
            for enemy in enemies
            if "hidden" not in enemy
        ]

        def health_around(at: Point) -> float:
            return fsum(hp for hp, other in spots if distance(at, other) <= (rule.radius or 0))

        inside = [
            (x, y)
            for _, (x, y) in sorted(spots, reverse=True)[:MAX_SPOTS_TRIED]
            if 0 <= x <= field.columns and 0 <= y <= field.rows
        ]
        best = max(inside, key=health_around, default=None)
        return f" {best[0]:.2f} {best[1]:.2f}" if best else ""
