"""What a trial is fought with: a straight road, plain companions and the stages' enemies."""

from bisect import bisect_right
from collections import Counter
from dataclasses import replace
from itertools import accumulate
from math import sqrt
from statistics import median

from game.engine.sim.dice import Dice
from game.modes.defense.content.field import Field, Lane
from game.modes.defense.content.scenario import MAX_TOUGHNESS, Scenario
from game.modes.defense.content.schema import DamageType, Tables, UnitType
from game.modes.defense.sim import army
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import NEVER
from game.modes.defense.sim.program import Kind, Kit, Owner, Rule
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.sim.saving.snapshot import begin
from game.modes.defense.sim.state import State
from game.modes.defense.sim.stats import UNITS, base_stats

ROAD_TILES = 10
"""Enemies leave here, before they reach the wall."""
_SLOTS = [(4.5, 1.5), (6.5, 1.5), (5.0, 3.5), (6.0, 3.5), (5.5, 1.5), (4.0, 3.5)]
_FOR_SUMMONS = [(5.5, 0.5), (4.5, 0.5)]
_FIELD = Field(30, 5, [Lane([(0.5, 2.5), (29.5, 2.5)])], _SLOTS + _FOR_SUMMONS, [(29.5, 2.5)])
UNIT_SLOT, GUEST_SLOT = 4, 5

# No id in a table has a space.
COMPANIONS: dict[str, DamageType] = {
    "left companion": "physical",
    "right companion": "magic",
    "far companion": "physical",
    "other far companion": "magic",
}
"""In order of slot. Two stand beside the unit, and two across the road."""
COMPANION_RANGE = 3
GUEST = "the guest"
HITS, OVERKILL = "its hits", "its overkill"
"""The counters of a companion."""
_RAY = "a ray"
_GOLDEN_RATIO = 0.6180339887498949


class EvenDice(Dice):
    """Its numbers spread evenly, so one chance in five comes up about twice in any ten rolls."""

    def fraction(self, purpose: str) -> float:
        count = self.rolls[purpose] = self.rolls.get(purpose, 0) + 1
        return (Dice(self.seed).fraction(purpose) + count * _GOLDEN_RATIO) % 1


def plain_power(tables: Tables, tier: str) -> float:
    """The damage a second that is usual in a tier, before any ability."""
    units = (tables.units[kind] for kind in tables.units_by_tier[tier])
    return max(1e-6, median([each.damage / each.cooldown for each in units if each.damage] or [1]))


def sent_enemies(scenario: Scenario) -> dict[str, float]:
    """How much the stages send of each kind. A tough enemy counts for more than a frail one.

    A stage with `unlocked_by` counts only in its own trials, so adding one changes no other's.
    """
    tables, sent = scenario.tables, Counter[str]()
    for stage_id, stage in tables.stages.items():
        if stage.unlocked_by and stage_id != scenario.stage_id:
            continue
        for group in (group for wave in stage.waves for group in wave):
            sent[group.enemy] += group.count
    return {kind: count * sqrt(tables.enemies[kind].health) for kind, count in sent.items()}


def fair_sample(tables: Tables, sent: dict[str, float], size: int, offset: float) -> list[str]:
    """About as many of them fly, wear armour or have a ward as in the stages."""

    def traits(kind: str) -> tuple[float, ...]:
        row = tables.enemies[kind]
        return row.flying, row.armour - row.ward, row.speed

    kinds = sorted(sent, key=traits)
    ends = list(accumulate(sent[kind] for kind in kinds))
    marks = (ends[-1] * (index + offset) / size for index in range(size))
    return [kinds[bisect_right(ends, mark, hi=len(ends) - 1)] for mark in marks]


class Arena:
    """For the units of one tier. A `guest` is a real unit that stands across the road."""

    def __init__(self, rules: DefenseRules, tier: str, guest: str | None = None) -> None:
        scenario, program = rules.scenario, rules.program
        self._tables = tables = scenario.tables
        self.power = plain_power(tables, tier)
        kinds = _companions(rules, tier, self.power)
        if guest:
            row = tables.units[guest].model_copy(update={"drawable": False})
            kinds[GUEST] = replace(program.units[guest], id=GUEST, row=row)
        self.others = list(kinds)
        """All that stand in every trial, with or without the unit."""
        self._program = replace(
            program, units={**program.units, **kinds}, triggers=program.triggers | {"hit"}
        )
        stage = scenario.stage.model_copy(
            update={"waves": [[]], "wave_seconds": NEVER, "health": 1, "endless_growth": 1}
            | {"wave_health": [], "lose_at": None, "boss_seconds": None}
        )
        effect = next(iter(tables.effects.values())).model_copy(update={"speed": None})
        difficulty = scenario.difficulty.model_copy(update={"enemy_health": 1, "enemy_damage": 1})
        added = {
            "units": tables.units | {key: kind.row for key, kind in kinds.items()},
            "effects": tables.effects | {_RAY: effect},
            "families": {},  # a set is the army's doing, and not one unit's
            "stages": {"trial": stage},
            "difficulties": {"trial": difficulty},
        }
        self._scenario = type(scenario).model_construct(
            tables=tables.model_copy(update=added),
            field=_FIELD,
            stage_id="trial",
            difficulty_id="trial",
            endless=True,
        )

    def open(self, seed: int) -> Battle:
        """An empty field. Half of the wall is gone, so that repairs count."""
        wall = (self._scenario.stage.wall + 1) // 2
        state = State(self._scenario.economy.starting_gold, wall, wall, NEVER)
        battle = begin(self._scenario, self._program, state, EvenDice(seed))
        for entity in list(battle.units):  # the stage's abilities may have brought some
            battle.despawn(entity)
        return battle

    def toughness(self, enemy: str, health: float) -> float:
        return min(MAX_TOUGHNESS, health / self._tables.enemies[enemy].health)

    def line_up(self, battle: Battle, unit: str | None) -> None:
        for slot, kind in enumerate(COMPANIONS):
            army.spawn_unit(battle, kind, slot, "draw")
        if GUEST in self.others:
            army.spawn_unit(battle, GUEST, GUEST_SLOT, "draw")
        if unit:
            army.spawn_unit(battle, unit, UNIT_SLOT, "draw")


def _companions(rules: DefenseRules, tier: str, power: float) -> dict[str, Kind]:
    """One on each side of the road has every tag, so that help for a tag reaches half of them."""
    tables = rules.scenario.tables
    model: UnitType = next(iter(tables.units.values()))
    rank = float(list(tables.tiers).index(tier) + 1)
    every_tag = frozenset(tag for unit in tables.units.values() for tag in unit.tags)
    kit = Kit(own={"hit": [Rule(Owner("trials", "count"), 1, (0,), "hit", _count_hit)]})
    plain = {"tier": tier, "damage": power, "range": COMPANION_RANGE, "cooldown": 1, "effect": _RAY}
    plain |= {"hits_flying": True, "targeting": "first", "drawable": False}
    kinds = {}
    for slot, (key, damage_type) in enumerate(COMPANIONS.items()):
        row = model.model_copy(update=plain | {"damage_type": damage_type})
        tags = every_tag if slot in (0, 3) else frozenset()
        stats = base_stats(UNITS, row)
        kinds[key] = Kind(UNITS, key, row, stats, kit, tags, tier=rank, damage_type=damage_type)
    return kinds


def _count_hit(context: Context) -> None:
    counters = context.battle.memory_of(context.holder).counters
    counters[OVERKILL] = counters.get(OVERKILL, 0) + context.occasion.overkill
    counters[HITS] = counters.get(HITS, 0) + 1
