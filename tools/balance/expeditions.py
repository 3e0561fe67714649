"""Plays the runs behind the expeditions' table of targets: python -m tools.balance.expeditions

Each commander has seeds of its own, since a seed deals the same offers to all of them.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean
from typing import NamedTuple

from game.engine.sim.game import Json
from game.engine.system import collect_garbage_rarely
from game.modes.defense.expedition.rules import ExpeditionRules
from game.modes.defense.mode import MODE

SHOWN = 3


class Row(NamedTuple):
    bot: str
    commander: str
    rank: int = 0
    seed_block: int = 0

    def __str__(self) -> str:
        return f"{self.bot}, {self.commander}, rank {self.rank}"


@cache
def rules_of(commander: str | None = None, rank: int = 0) -> ExpeditionRules:
    rules = MODE.load(expedition=True, commander=commander, rank=str(rank))[0]
    assert isinstance(rules, ExpeditionRules)
    return rules


def rows() -> Iterator[Row]:
    tables = rules_of().charter.tables
    first = next(iter(tables.commanders))
    yield from (Row("planner", key, 0, n) for n, key in enumerate(tables.commanders))
    yield from (
        Row("planner", first, len(tables.ranks)),
        Row("drifter", first),
        Row("casual", first),
    )


def play(row: Row, seed: int) -> Json:
    collect_garbage_rarely()  # as the lab does
    rules, start = rules_of(row.commander, row.rank), time.process_time()
    return MODE.lab_for(rules).play_out(rules, seed, row.bot) | {
        "cost": time.process_time() - start
    }


def describe(row: Row, outcomes: Sequence[Json]) -> str:
    wins = [each for each in outcomes if each["won"]]
    lost = Counter(each["battle"] for each in outcomes if not each["won"])
    text = f"{row}: {len(wins)} of {len(outcomes)} won; lost in battle {dict(sorted(lost.items()))}"
    text += f"; {fmean(each['cost'] for each in outcomes):.1f} s of a core for a run"
    if wins:
        cost, seconds = (fmean(each[key] for each in wins) for key in ("cost", "run_seconds"))
        text += f", and {cost:.1f} s for a won one, which lasts {seconds / 60:.0f} min"
    return text


def describe_relics(outcomes: Sequence[Json]) -> str:
    relics = [key for key, row in rules_of().charter.tables.relics.items() if row.weight]
    wins = [each for each in outcomes if each["won"]]
    in_wins = {key: sum(key in each["relics"] for each in wins) for key in relics}
    picked = {key: sum(key in each["picked"] for each in outcomes) for key in relics}
    most = sorted(relics, key=in_wins.__getitem__, reverse=True)[:SHOWN]
    least = sorted(relics, key=picked.__getitem__)[:SHOWN]
    return (
        f"Held in most of {len(wins)} wins: "
        + ", ".join(f"{key} {in_wins[key] / max(1, len(wins)):.0%}" for key in most)
        + f". Taken least in {len(outcomes)} runs: "
        + ", ".join(f"{key} {picked[key]}" for key in least)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="play only the rows that have one of these")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=9001, help="the first seed")
    options, planned = parser.parse_args(), list[Json]()
    with ProcessPoolExecutor() as pool:
        for row in rows():
            if any(word in str(row) for word in options.words or [""]):
                first = options.seed + row.seed_block * options.games
                outcomes = list(pool.map(partial(play, row), range(first, first + options.games)))
                print(describe(row, outcomes), flush=True)
                planned += outcomes if (row.bot, row.rank) == ("planner", 0) else []
    if planned:
        print(describe_relics(planned))


if __name__ == "__main__":
    main()
