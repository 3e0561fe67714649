"""`madang simulate defense --unit`: many varied trials of a unit and of the others of its tier."""

from collections.abc import Sequence
from functools import cache
from math import ceil, sqrt
from statistics import fmean, median, stdev
from typing import NamedTuple

from game.engine.sim.dice import Dice
from game.engine.sim.game import Json
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.program import Kit
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.trials.appraiser import HEALTH_SECONDS, appraiser_for
from game.modes.defense.trials.arena import Arena, fair_sample, sent_enemies
from game.modes.defense.trials.fight import WAVE_TICKS, Fight, Foe, Pack, Tally
from game.modes.defense.trials.worth import Worth, worth_of

WAVES = 3
BOSS_SECONDS = 60
MAX_PEERS = 11
MIN_TRIALS_FOR_MARGIN = 5
LEAST_MEDIAN = 0.05
"""Below this, the others do nothing, and a plain unit is the measure."""
VERDICTS = {"very_strong": 2, "strong": 1.35, "typical": 0.7, "weak": 0.35, "very_weak": None}
"""From what share of its tier's median each one holds."""
DIGITS = 3


class _Result(NamedTuple):
    worth: Worth
    tally: Tally
    control: Tally


def compare_with_tier(rules: DefenseRules, unit: str, seeds: Sequence[int]) -> Json:
    tables = rules.scenario.tables
    tier = tables.units[unit].tier
    others = [kind for kind in tables.units_by_tier[tier] if kind != unit]
    # A unit that only an ability brings is no choice that a player has.
    others = [kind for kind in others if tables.units[kind].drawable or kind in tables.recipe_for]
    peers = others[:: ceil(len(others) / MAX_PEERS) or 1]
    arena = cache(lambda guest: Arena(rules, tier, guest))
    trials = [
        _trial(rules, arena(peers[seed % len(peers)] if peers else None), [unit, *peers], seed)
        for seed in seeds
    ]
    totals = {kind: [trial[kind].worth.total for trial in trials] for kind in (unit, *peers)}
    means = {kind: fmean(each) for kind, each in totals.items()}
    middle = _middle(peers, means)
    yardstick = [fmean([totals[kind][n] for kind in middle] or [1]) for n in range(len(trials))]
    scale = fmean(yardstick)
    total = means[unit] / scale
    margin = _margin(
        [(a - total * b) / scale for a, b in zip(totals[unit], yardstick, strict=True)]
    )
    parts = zip(
        Worth._fields, zip(*(each[unit].worth for each in trials), strict=True), strict=True
    )
    ranked = sorted(means, key=lambda kind: -means[kind])
    return {
        "unit": unit,
        "tier": tier,
        "seed": seeds[0],
        "trials": len(trials),
        **{name: _rounded(fmean(values) / scale) for name, values in parts},
        "total": _rounded(total),
        "margin": None if margin is None else _rounded(margin),
        "verdict": verdict(total),
        "is_clear": margin is not None and verdict(total - margin) == verdict(total + margin),
        "rank": 1 + sum(mean > means[unit] for mean in means.values()),
        "has_median": bool(middle),
        "totals": {kind: _rounded(means[kind] / scale) for kind in ranked},
        "untried": _untried(rules.program.units[unit].kit, [each[unit].tally for each in trials]),
        "changes_prices": any(
            each[unit].tally.changes_prices > each[unit].control.changes_prices for each in trials
        ),
        "trials_cut": sum(each[unit].tally.share_played < 1 for each in trials),
    }


def verdict(total: float) -> str:
    return next(word for word, least in VERDICTS.items() if least is None or total >= least)


def _trial(rules: DefenseRules, arena: Arena, kinds: list[str], seed: int) -> dict[str, _Result]:
    """Every unit meets the same enemies and the same dice."""
    appraiser, packs = appraiser_for(rules), _packs(rules, seed)
    delay = int(Dice(seed).fraction("delay") * WAVE_TICKS * 2 / 3)

    def fight(unit: str | None) -> Tally:
        useful = appraiser.useful_casts(unit)

        def uses(holder: Actor, ability: str) -> bool:
            return holder.kind.id == unit and ability in useful

        return Fight(arena, unit, seed, uses, logged=unit == kinds[0]).play(packs, delay)

    control, tallies = fight(None), {kind: fight(kind) for kind in kinds}
    return {
        kind: _Result(worth_of(rules.scenario, arena.power, tally, control, WAVES), tally, control)
        for kind, tally in tallies.items()
    }


def _packs(rules: DefenseRules, seed: int) -> list[Pack]:
    """The last is a lone boss, if the stages send any."""
    tables, dice = rules.scenario.tables, Dice(seed)
    sent = sent_enemies(rules.scenario)
    bosses = [kind for kind in sent if tables.enemies[kind].boss]
    ordinary = {kind: sent[kind] for kind in sent if kind not in bosses} or sent
    size = len(HEALTH_SECONDS)
    kinds = fair_sample(tables, ordinary, size * WAVES, dice.fraction("sample"))
    kinds.sort(key=lambda _: dice.fraction("order"))
    packs = [list(map(Foe, kinds[wave::WAVES], HEALTH_SECONDS)) for wave in range(WAVES)]
    if bosses:
        packs[-1] = [Foe(bosses[seed % len(bosses)], BOSS_SECONDS)]
    return list(packs)


def _middle(peers: list[str], means: dict[str, float]) -> list[str]:
    """The one or two whose mean is the median."""
    if not peers or median(means[kind] for kind in peers) < LEAST_MEDIAN:
        return []
    ranked = sorted(peers, key=means.__getitem__)
    return ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1]


def _margin(errors: list[float]) -> float | None:
    """Half of the 95% interval of their mean. The series is Student's t to within 1%."""
    if len(errors) < MIN_TRIALS_FOR_MARGIN:
        return None
    degrees = len(errors) - 1
    return (1.96 + (2.37 + 3.4 / degrees) / degrees) * stdev(errors) / sqrt(len(errors))


def _untried(kit: Kit, tallies: list[Tally]) -> list[str]:
    """The abilities of which no trial could tell anything."""
    rules = [*kit.timers, *(rule for _, rule in kit.listening)]
    rules += [rule for group in (*kit.own.values(), *kit.direct.values()) for rule in group]
    fired = {owner for tally in tallies for owner in tally.fired}
    return sorted({rule.owner.id for rule in rules if rule.owner not in fired})


def _rounded(number: float) -> float:
    return round(number, DIGITS) + 0.0  # never -0.0
