"""A bot that plays well: it aims at top recipes, spends gold wisely, and moves units."""

from collections import Counter
from math import fsum

from game.engine.sim.game import Json
from game.modes.defense.bots.crafting import Craft, plan_craft
from game.modes.defense.bots.placement import Placer
from game.modes.defense.bots.unit_strength import strength
from game.modes.defense.content.scenario import Scenario

COMBINING_GAIN = 1.8
"""A drawn unit ends up as part of something about this much stronger."""
DRAWS_PER_WAVE = 3
ENDLESS_HORIZON = 10
REPAIR_BELOW = 0.45
CROWDED_FREE_SLOTS = 2


class Planner:
    def __init__(self, scenario: Scenario) -> None:
        self._tables = scenario.tables
        self._economy = scenario.economy
        self._strengths = {kind: strength(unit) for kind, unit in self._tables.units.items()}
        self._draw_strengths = [self._mean_draw(odds.weights) for odds in self._economy.odds]
        self._placer = Placer(scenario, self._strengths)
        self._last_craft: tuple[object, Craft] | None = None

    def __call__(self, state: Json) -> str:
        craft = self._craft(state)
        return (
            craft.command
            or self._repair(state)
            or self._pick(state, craft)
            or self._spend(state, craft)
            or self._aim(state)
            or self._placer.next_move(state)
            or ("wait 1" if self._placer.is_alert else "wait 3")
        )

    def _craft(self, state: Json) -> Craft:
        held = Counter(unit["id"] for unit in state["units"] if not unit["locked"])
        crowded = state["slots"] - len(state["units"]) <= CROWDED_FREE_SLOTS
        if self._last_craft is None or self._last_craft[0] != (held, crowded):
            self._last_craft = (held, crowded), plan_craft(self._tables, held, crowded)
        return self._last_craft[1]

    def _repair(self, state: Json) -> str | None:
        in_danger = state["wall"] < state["full_wall"] * REPAIR_BELOW
        return "repair" if in_danger and "repair" in state["legal"] else None

    def _pick(self, state: Json, craft: Craft) -> str | None:
        picks = (f"pick {kind}" for kind, _ in craft.wanted.most_common())
        return next((pick for pick in picks if pick in state["legal"]), None)

    def _spend(self, state: Json, craft: Craft) -> str | None:
        """Buys what adds most strength for its price, and saves up for it if need be."""
        prices = state["prices"]
        gains = self._gains(state)
        spare = [u for u in state["units"] if craft.spare[u["id"]] and not u["locked"]]
        weakest = min(spare, key=lambda unit: self._strengths[unit["id"]], default=None)
        full = len(state["units"]) == state["slots"]
        if full:
            gains["draw"] -= self._strengths[weakest["id"]] if weakest else gains["draw"]
        offers = [what for what in gains if prices[what] is not None and gains[what] > 0]
        best = max(offers, key=lambda what: gains[what] / max(1, prices[what]), default=None)
        if best is None or state["gold"] < prices[best]:
            return None
        if best != "draw":
            return f"upgrade {best}"
        return f"sell {weakest['slot']}" if full and weakest else "draw"

    def _gains(self, state: Json) -> dict[str, float]:
        def boost(damage_type: str) -> float:
            return 1 + self._economy.upgrade_bonus * int(state["levels"][damage_type])

        level = state["levels"]["odds"]
        scale = COMBINING_GAIN * (boost("physical") + boost("magic")) / 2
        gains = {"draw": self._draw_strengths[level] * scale, "physical": 0.0, "magic": 0.0}
        for unit in state["units"]:
            damage_type = self._tables.units[unit["id"]].damage_type
            gains[damage_type] += self._strengths[unit["id"]] * self._economy.upgrade_bonus
        # Better odds do nothing for the wave at hand, so there must be an army first.
        if level + 1 < len(self._draw_strengths) and state["wave"] > 2 * level + 1:
            waves_left = state["waves"] - state["wave"] if state["waves"] else ENDLESS_HORIZON
            better = self._draw_strengths[level + 1] - self._draw_strengths[level]
            gains["odds"] = better * scale * waves_left * DRAWS_PER_WAVE
        return gains

    def _mean_draw(self, weights: dict[str, int]) -> float:
        by_tier = self._tables.drawable_by_tier
        return fsum(
            weight * self._strengths[kind] / len(by_tier[tier])
            for tier, weight in weights.items()
            for kind in by_tier[tier]
        ) / sum(weights.values())

    def _aim(self, state: Json) -> str | None:
        """Single-target units turn on a boss while there is one."""
        boss = any(self._tables.enemies[enemy["id"]].boss for enemy in state["enemies"])
        for held in state["units"]:
            unit = self._tables.units[held["id"]]
            area = unit.abilities.keys() & {"splash", "chain", "pierce"}
            mode = "strong" if boss and not area else unit.targeting
            if held["targeting"] != mode:
                return f"target {held['slot']} {mode}"
        return None
