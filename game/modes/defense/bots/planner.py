"""A bot that plays well: it aims at top recipes, spends gold wisely, and moves units."""

from collections import Counter
from functools import cached_property
from math import ceil, fsum
from statistics import fmean

from game.engine.sim.game import Json
from game.modes.defense.bots.casting import Caster
from game.modes.defense.bots.crafting import Craft, plan_craft
from game.modes.defense.bots.placement import Placer
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.trials.appraiser import appraiser_for
from game.modes.defense.trials.arena import plain_power

COMBINING_GAIN = 1.8
"""A drawn unit ends up as part of something about this much stronger."""
DRAWS_PER_WAVE = 3
ENDLESS_HORIZON = 10
REPAIR_BELOW = 0.45
CROWDED_FREE_SLOTS = 2
MAX_DRAWS_TRIED = 30
"""If draws can bring more kinds than this, a sample of them says what a draw is worth."""


class Planner:
    def __init__(self, rules: DefenseRules) -> None:
        scenario = rules.scenario
        self._tables = scenario.tables
        self._economy = scenario.economy
        self._appraiser = appraiser_for(rules)
        self._placer = Placer(scenario, self._appraiser)
        self._caster = Caster(scenario.field, self._appraiser)
        self._last_craft: tuple[object, Craft] | None = None

    def __call__(self, state: Json) -> str:
        craft = self._craft(state)
        return (
            craft.command
            or self._repair(state)
            or self._pick(state, craft)
            or self._spend(state, craft)
            or self._caster.next_cast(state)
            or self._aim(state)
            or self._placer.next_move(state)
            or ("wait 1" if self._placer.is_alert else "wait 3")
        )

    def _strength(self, unit: Json) -> float:
        return self._appraiser.appraise(unit["id"]).strength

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
        weakest = min(spare, key=self._strength, default=None)
        full = len(state["units"]) == state["slots"]
        if full:
            gains["draw"] -= self._strength(weakest) if weakest else gains["draw"]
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
            gains[damage_type] += self._strength(unit) * self._economy.upgrade_bonus
        # Better odds do nothing for the wave at hand, so there must be an army first.
        if level + 1 < len(self._draw_strengths) and state["wave"] > 2 * level + 1:
            waves_left = state["waves"] - state["wave"] if state["waves"] else ENDLESS_HORIZON
            better = self._draw_strengths[level + 1] - self._draw_strengths[level]
            gains["odds"] = better * scale * waves_left * DRAWS_PER_WAVE
        return gains

    @cached_property
    def _draw_strengths(self) -> list[float]:
        """The mean strength of a draw, for each level of the odds."""
        tables, levels = self._tables, [odds.weights for odds in self._economy.odds]
        tiers = [tier for tier in tables.tiers if any(level.get(tier) for level in levels)]
        kinds = [kind for tier in tiers for kind in tables.drawable_by_tier[tier]]
        sample = set(kinds[:: ceil(len(kinds) / MAX_DRAWS_TRIED)])
        means = {}
        for tier in tiers:
            tried = filter(sample.__contains__, tables.drawable_by_tier[tier])
            strengths = [self._appraiser.appraise(kind).strength for kind in tried]
            means[tier] = fmean(strengths or [plain_power(tables, tier)])
        return [
            fsum(level.get(tier, 0) * means[tier] for tier in tiers) / sum(level.values())
            for level in levels
        ]

    def _aim(self, state: Json) -> str | None:
        """Single-target units turn on a boss while there is one."""
        boss = any(self._tables.enemies[enemy["id"]].boss for enemy in state["enemies"])
        for held in state["units"]:
            unit = self._tables.units[held["id"]]
            turns = boss and self._appraiser.is_single_target(held["id"])
            mode = "strong" if turns else unit.targeting
            if held["targeting"] != mode:
                return f"target {held['slot']} {mode}"
        return None
