"""Answers the planner's questions, each with a short trial that is fought when first needed."""

from collections.abc import Callable
from functools import cache
from typing import Literal, NamedTuple

from game.modes.defense.sim import army
from game.modes.defense.sim.abilities import buffs
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.commands import plan, settle_command
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.trials.arena import (
    COMPANION_RANGE,
    COMPANIONS,
    ROAD_TILES,
    UNIT_SLOT,
    Arena,
    fair_sample,
    sent_enemies,
)
from game.modes.defense.trials.fight import MAX_STEPS_PER_WAVE, Fight, Foe, Tally
from game.modes.defense.trials.offers import Offer, offer_of
from game.modes.defense.trials.terrain import Exposure, Footing, exposure_of, footing_of
from game.modes.defense.trials.worth import Worth, worth_of

HEALTH_SECONDS = 3, 10, 5, 3, 10, 5
"""The health of each enemy in a pack."""
DELAY_TICKS = ticks(15)
LEAST_STRENGTH = 0.01
"""As a share of a plain unit. A unit that does nothing can still be combined."""
CAST_LOSS = 0.1
"""A cast is useful unless its trial is worse by this much than the one without it."""
UNREAD_GAIN = 0.2
"""What a set's buff counts as, if it works by rules and changes no stat."""
HUDDLE, HUDDLE_SHOTS, HUDDLE_SECONDS = 3, 4, 10
SINGLE_TARGET_SHARE = 0.9
KEPT_APPRAISERS = 8
_SEED = 0

Use = Literal["fight", "income", "units", "bounty", "harm"]


class Appraisal(NamedTuple):
    worth: Worth
    power: float
    """The damage a second of a plain unit of its tier."""
    lift: float
    """The share by which it strengthens a unit that stands next to it."""

    @property
    def strength(self) -> float:
        """All that it does, as damage a second, so that tiers can be compared."""
        return max(LEAST_STRENGTH, self.worth.total) * self.power

    @property
    def own_strength(self) -> float:
        return max(0, self.worth.damage) * self.power


class Appraiser:
    def __init__(self, rules: DefenseRules) -> None:
        self._rules, self._tables = rules, rules.scenario.tables
        sent, enemies = sent_enemies(rules.scenario), rules.program.enemies
        ordinary = {kind: sent[kind] for kind in sent if not enemies[kind].boss}
        # Enemies that split or heal would make a single short trial a matter of luck.
        plain = {kind: sent[kind] for kind in ordinary if not enemies[kind].abilities}
        kinds = fair_sample(self._tables, plain or ordinary or sent, len(HEALTH_SECONDS), 0.5)
        self._pack = list(map(Foe, kinds, HEALTH_SECONDS))
        # Not decorators, which would keep every appraiser alive.
        self._arena = cache(lambda tier: Arena(rules, tier))
        self._holding = cache(
            lambda ability: Arena(rules.holding(ability), self._tables.lowest_tier)
        )
        self._fight = cache(self._fight_once)
        self.appraise: Callable[[str], Appraisal] = cache(self._appraise)
        self.use_of_cast: Callable[[str | None, str], Use] = cache(self._use_of_cast)
        self.is_single_target: Callable[[str], bool] = cache(self._is_single_target)
        self.is_shaken_off: Callable[[str], bool] = cache(self._is_shaken_off)
        self.offer: Callable[[str], Offer] = cache(self._offer)
        self.gain_of: Callable[[str], float] = cache(self._gain_of)
        self.footing: Callable[[str, tuple[str, ...]], Footing] = cache(self._footing)
        self.exposure: Callable[[str], Exposure] = cache(self._exposure)

    def _use_of_cast(self, unit: str | None, ability: str) -> Use:
        """With no unit, the button is one of the player's own."""
        if not unit and any(offer := self.offer(ability)):
            return "units" if offer.units else "bounty"
        tier = self._tables.units[unit].tier if unit else self._tables.lowest_tier
        held = None if unit else ability
        tried, control = (self._fight(tier, unit, casts, held) for casts in ((ability,), ()))
        worth = worth_of(self._rules.scenario, self._arena(tier).power, tried, control, 1)
        if worth.total < -CAST_LOSS:
            return "harm"
        is_free = tried.wall >= control.wall and worth.damage + worth.help == 0
        return "income" if is_free and tried.gold > control.gold else "fight"

    def _offer(self, ability: str) -> Offer:
        return offer_of(self._holding(ability), ability)

    def _gain_of(self, buff: str) -> float:
        """The share by which it strengthens a plain unit."""
        footing = self.footing(next(iter(COMPANIONS)), (buff,))
        return footing.power * footing.reach / COMPANION_RANGE - 1 or UNREAD_GAIN

    def useful_casts(self, unit: str | None) -> tuple[str, ...]:
        rules = self._rules.program.units[unit].kit.direct.get("cast", ()) if unit else ()
        abilities = (rule.owner.id for rule in rules)
        return tuple(each for each in abilities if self.use_of_cast(unit, each) != "harm")

    def _appraise(self, unit: str) -> Appraisal:
        tier = self._tables.units[unit].tier
        tried, power = self._fight(tier, unit, self.useful_casts(unit)), self._arena(tier).power
        control = self._fight(tier, None, ())
        worth = worth_of(self._rules.scenario, power, tried, control, 1)
        return Appraisal(worth, power, tried.lift - control.lift)

    def _fight_once(
        self, tier: str, unit: str | None, casts: tuple[str, ...], held: str | None = None
    ) -> Tally:
        """`held` is an ability that the player must have, such as a relic."""

        def uses(holder: Actor, ability: str) -> bool:
            return ability in casts and bool(holder.defender) == bool(unit)

        arena = self._holding(held) if held else self._arena(tier)
        return Fight(arena, unit, _SEED, uses).play([self._pack], DELAY_TICKS)

    def _is_single_target(self, unit: str) -> bool:
        """Whether it hurts only one of several enemies that stand on the same spot."""
        row = self._tables.units[unit]
        arena = self._arena(row.tier)
        battle, kind = arena.open(_SEED), self._pack[0].kind
        defender = army.spawn_unit(battle, unit, UNIT_SLOT, "draw").defender
        assert defender
        defender.targeting = "first"
        toughness = arena.toughness(kind, 1000 * max(arena.power, row.damage))
        entities = [battle.spawn_enemy(kind, 0, ROAD_TILES / 2, toughness) for _ in range(HUDDLE)]
        huddle, steps = [battle.actors[entity] for entity in entities], 0
        for follower in battle.lane_index.lanes[0]:
            follower.speed = 0
        settle_command(battle)
        for _ in range(ticks(min(HUDDLE_SECONDS, 1 + row.cooldown * HUDDLE_SHOTS))):
            battle.world.process(battle)
            steps += battle.work.total + len(battle.actors)
            if steps > MAX_STEPS_PER_WAVE:
                break
        *rest, most = sorted(each.health.maximum - each.health.current for each in huddle)
        return most > 0 and rest[-1] <= most * (1 - SINGLE_TARGET_SHARE)

    def _is_shaken_off(self, buff: str) -> bool:
        """Whether it stops a unit's attacks until the unit is moved."""
        battle = self._arena(self._tables.lowest_tier).open(_SEED)
        unit = army.spawn_unit(battle, next(iter(COMPANIONS)), 0, "draw")
        buffs.give(battle, unit, battle.program.buffs[buff], battle.player, battle.player)
        settle_command(battle)
        if not (unit.is_held_back and unit.present) or battle.state.over:
            return False
        plan(battle, "move 0 1")()
        return not unit.is_held_back

    def _footing(self, unit: str, terrain: tuple[str, ...]) -> Footing:
        return footing_of(self._arena(self._tables.lowest_tier).open(_SEED), unit, terrain)

    def _exposure(self, buff: str) -> Exposure:
        battle = self._arena(self._tables.lowest_tier).open(_SEED)
        return exposure_of(battle, self._pack[0].kind, buff)


_kept: dict[str, Appraiser] = {}


def appraiser_for(rules: DefenseRules) -> Appraiser:
    """Stages, maps and difficulties share one, as long as its trials would be the same."""
    scenario = rules.scenario
    key = scenario.tables.model_dump_json(exclude={"stages", "difficulties", "recipes", "sounds"})
    key += scenario.stage.model_dump_json(include={"wall", "economy", "abilities"})
    key += repr(sent_enemies(scenario))
    appraiser = _kept[key] = _kept.pop(key) if key in _kept else Appraiser(rules)
    if len(_kept) > KEPT_APPRAISERS:
        del _kept[next(iter(_kept))]
    return appraiser
