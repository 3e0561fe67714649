"""A bot that plays well: it aims at top recipes, keeps sets, spends wisely, and moves units."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from math import ceil, fsum, inf
from statistics import fmean
from typing import NamedTuple

from game.engine.sim.game import Json
from game.modes.defense.bots.casting import Caster
from game.modes.defense.bots.crafting import Craft, Crafter
from game.modes.defense.bots.placement import Placer
from game.modes.defense.bots.valuation import Valuer
from game.modes.defense.sim.program import Program
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.trials.appraiser import Appraiser, appraiser_for
from game.modes.defense.trials.arena import plain_power
from game.modes.defense.trials.offers import TRIES

COMBINING_GAIN = 1.8
"""A drawn unit ends up as part of something about this much stronger."""
GAMBLE_GAIN = 1.2
"""The same for a unit that a cast brings, which is nearer to the top."""
DRAWS_PER_WAVE = 6
ENDLESS_HORIZON = 10
REPAIR_BELOW = 0.45
MAX_DRAWS_TRIED = 30
"""If draws can bring more kinds than this, a sample of them says what a draw is worth."""


class Purchase(NamedTuple):
    command: str
    price: int
    gain: float
    needs_slot: bool = False


class Planner:
    def __init__(
        self,
        rules: DefenseRules,
        program: Program | None = None,
        appraiser: Appraiser | None = None,
    ) -> None:
        """An expedition's battles share one `program` and one `appraiser`."""
        scenario = rules.scenario
        self._tables = scenario.tables
        self._economy = scenario.economy
        self._appraiser = appraiser or appraiser_for(rules)
        self._valuer = Valuer(self._tables, self._appraiser)
        self._crafter = Crafter(self._tables, self._valuer)
        self._placer = Placer(scenario, self._appraiser)
        self._caster = Caster(program or rules.program, scenario.field, self._appraiser)
        self._last_craft: tuple[object, Craft] | None = None

    def __call__(self, state: Json) -> str:
        command = self._choose(state)
        self.note(command, state)
        return command

    def note(self, command: str, state: Json) -> None:
        """Casts and moves may be free, so it must remember them or it could repeat one for ever."""
        if command.startswith("cast "):
            self._caster.note(command, state)
        elif command.startswith("move "):
            self._placer.note(state)

    def _choose(self, state: Json) -> str:
        craft = self._craft(state)
        is_saving = bool(craft.command) and craft.command not in state["legal"]
        return (
            (None if is_saving else craft.command)
            or self._repair(state)
            or self._pick(state, craft)
            or (None if is_saving else self._spend(state, craft))
            or self._caster.next_cast(state)
            or self._aim(state)
            or self._placer.next_move(state)
            or ("wait 1" if self._placer.is_alert else "wait 3")
        )

    def _craft(self, state: Json) -> Craft:
        held = Counter(unit["id"] for unit in state["units"] if not unit["locked"])
        free_slots = state["slots"] - len(state["units"])
        # It saves up for a recipe's price only if that takes a wave or two.
        reach = state["gold"] + 2 * self._economy.wave_gold
        too_dear = {key for key, each in state.get("recipes", {}).items() if each["price"] > reach}
        situation = held, free_slots, state["goal"], state.get("merge_discount", 0), too_dear
        if self._last_craft is None or self._last_craft[0] != situation:
            self._last_craft = situation, self._crafter.plan(*situation)
        return self._last_craft[1]

    def _repair(self, state: Json) -> str | None:
        in_danger = state["wall"] < state["full_wall"] * REPAIR_BELOW
        return "repair" if in_danger and "repair" in state["legal"] else None

    def _pick(self, state: Json, craft: Craft) -> str | None:
        picks = (f"pick {kind}" for kind, _ in craft.wanted.most_common())
        return next((pick for pick in picks if pick in state["legal"]), None)

    def _spend(self, state: Json, craft: Craft) -> str | None:
        """Buys what adds most strength for its price, and saves up for it if need be."""
        army = Counter(unit["id"] for unit in state["units"])
        is_full = len(state["units"]) == state["slots"]
        loss, sale = self._cheapest_sale(state, craft, army) if is_full else (0, None)
        offers = [
            Purchase(command, price, gain - loss if needs_slot else gain, needs_slot)
            for command, price, gain, needs_slot in self._purchases(state, army)
            if gain > (loss if needs_slot else 0)
        ]
        best = max(offers, key=lambda offer: offer.gain / max(1, offer.price), default=None)
        if best is None or state["gold"] < best.price:
            return None
        return sale if best.needs_slot and is_full else best.command

    def _cheapest_sale(
        self, state: Json, craft: Craft, army: Counter[str]
    ) -> tuple[float, str | None]:
        """The strength that it loses, and its command."""
        free = {unit["id"]: unit["slot"] for unit in state["units"] if not unit["locked"]}
        worth = self._valuer.worth(army)
        sales = (
            (worth - self._valuer.worth(army - Counter([kind])), f"sell {slot}")
            for kind, slot in free.items()
            if craft.spare[kind] or not self._tables.rank[kind]
        )
        return min(sales, default=(inf, None))

    def _purchases(self, state: Json, army: Counter[str]) -> Iterator[Purchase]:
        """Gains are in strength before upgrades."""
        prices, levels, bonus = state["prices"], state["levels"], self._economy.upgrade_bonus
        boosts = {what: 1 + bonus * levels[what] for what in ("physical", "magic")}
        worth, level = self._valuer.worth(army, boosts), levels["odds"]
        for what, boost in boosts.items():
            if prices[what] is not None:
                gain = self._valuer.worth(army, boosts | {what: boost + bonus}) - worth
                yield Purchase(f"upgrade {what}", prices[what], gain / fmean(boosts.values()))
        yield Purchase("draw", prices["draw"], self._draw_strengths[level] * COMBINING_GAIN, True)
        # Better odds do nothing for the wave at hand, so there must be an army first.
        if prices["odds"] is not None and state["wave"] > 2 * level + 1:
            waves_left = state["waves"] - state["wave"] if state["waves"] else ENDLESS_HORIZON
            better = self._draw_strengths[level + 1] - self._draw_strengths[level]
            gain = better * COMBINING_GAIN * waves_left * DRAWS_PER_WAVE
            yield Purchase("upgrade odds", prices["odds"], gain)
        # It sells nothing to make room for a cast, or it could swap like for like without end.
        for cast in state["casts"] if army.total() < state["slots"] else ():
            command, price = f"cast {cast['ability']}", cast["price"]
            is_spent = not price and self._caster.was_in_vain(command, state)
            if cast["slot"] is None and command in state["legal"] and not is_spent:
                units_brought = self._appraiser.offer(cast["ability"]).units
                gain = fsum(self._appraiser.appraise(kind).strength for kind in units_brought)
                yield Purchase(command, price, gain / TRIES * GAMBLE_GAIN, True)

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
