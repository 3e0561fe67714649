"""Measures what each relic is worth to `planner`: python -m tools.balance.relics [GAMES]

A game is a run's first battle, with random relics held from the start, and enemies' health raised
by a random factor. A least-squares fit finds how much health each relic makes up for. The measure
is how far enemies' health gets along the road, which is much less a matter of luck than a win is.
The wall can't fall here, so relics that concern it are not measured fairly.
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.modes.defense.expedition.bots import BOTS
from game.modes.defense.expedition.rules import ExpeditionRules
from game.modes.defense.sim.commands.waiting import by_the_second
from tools.balance.expeditions import rules_of

FEWEST, MOST = 4, 12
HEALTH_FACTORS = 1, 2.2
FIRST_WAVE = 5
"""Earlier waves die at the entry, whatever is held."""
WALL = 1_000_000
GAMES_PER_SEED = 10
"""These share their draws, place and commander, which the fit then takes out."""
SHRINK = 3
"""Pulls each relic toward the mean, as so many usual games would."""


class Game(NamedTuple):
    seed: int
    relics: list[str]
    health: float


def rules_for(game: Game) -> ExpeditionRules:
    commanders = list(rules_of().charter.tables.commanders)
    rules = rules_of(commanders[game.seed % len(commanders)])
    charter, first = rules.charter, rules.charter.row.battles[0]
    battle = first.model_copy(update={"health": [game.health * each for each in first.health]})
    changes = {"battles": [battle], "first_relic": len(first.health) + 1, "wall": WALL}
    row = charter.row.model_copy(update=changes)
    tables = charter.tables.model_copy(update={"expeditions": {"trial": row}, "twists": {}})
    return replace(rules, charter=charter.model_copy(update={"tables": tables}))


def pressure(game: Game) -> float:
    """The mean logarithm, over the waves, of tiles walked times the share of health left."""
    rules = rules_for(game)
    run, bot = rules.new(game.seed), BOTS["planner"](rules)
    for relic in game.relics:
        run.journey.gain(relic)
    run.apply("choose 1")
    battle, walked = run.battle, defaultdict[int, float](float)
    seen_at: dict[tuple[int, int], float] = {}
    while not run.over:
        for step in by_the_second(bot(run.observe())):
            if not run.over:
                run.apply(step)
            for entity, enemy in battle.actors.items():
                if follower := enemy.follower:
                    tiles = follower.travelled - seen_at.get((entity, follower.lane), 0)
                    seen_at[entity, follower.lane] = follower.travelled
                    share = enemy.health.current / enemy.health.maximum
                    walked[battle.state.wave] += tiles * share * enemy.kind.row.bounty
    waves = range(FIRST_WAVE, battle.state.wave + 1)
    return fmean(log(max(1, walked[wave])) for wave in waves)


def games_from(seed: int, count: int, relics: list[str]) -> list[Game]:
    dice = Random(seed)
    return [
        Game(
            seed + n // GAMES_PER_SEED,
            dice.sample(relics, dice.randint(FEWEST, MOST)),
            dice.uniform(*HEALTH_FACTORS),
        )
        for n in range(count)
    ]


def report(relics: list[str], games: list[Game], results: list[float]) -> None:
    seeds = sorted({game.seed for game in games})
    held = np.array([[key in game.relics for key in relics] for game in games], float)
    blocks = np.array([[game.seed == seed for seed in seeds] for game in games], float)
    terms = np.column_stack([held, held.sum(axis=1), [log(game.health) for game in games], blocks])
    pull = np.sqrt(SHRINK) * np.eye(len(relics), terms.shape[1])
    found = np.linalg.lstsq(np.vstack([terms, pull]), results + [0] * len(relics), rcond=None)[0]
    usual, per_health = found[len(relics) : len(relics) + 2]
    noise = np.linalg.norm(terms @ found - results) / np.sqrt(max(1, len(games) - len(found)))
    error = noise / np.sqrt(held.sum(axis=0).mean()) / -usual
    print(f"A usual relic makes up for {np.expm1(-usual / per_health):.0%} more health.")
    print(f"With it as 1, and a standard error of {error:.2f}:")
    for rating, key in sorted(zip(1 + found[: len(relics)] / usual, relics, strict=True))[::-1]:
        print(f"{key:20} {rating:5.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=400)
    parser.add_argument("--seed", type=int, default=1, help="the first")
    arguments = parser.parse_args()
    relics = [key for key, row in rules_of().charter.tables.relics.items() if row.weight]
    games = games_from(arguments.seed, arguments.games, relics)
    with ProcessPoolExecutor() as pool:
        report(relics, games, list(pool.map(pressure, games)))


if __name__ == "__main__":
    main()
