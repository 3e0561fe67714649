"""Runs the monkey on a virtual screen and in a scratch folder, both its own.

Usage: python -m tools.desktop.monkey EVENTS [--seed N] [--jobs N] [--game ID]
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.catalog import GAMES
from tools.desktop.monkey.plan import Findings, Plan, carry_out
from tools.desktop.screen import virtual_screen


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("monkey", description=__doc__)
    parser.add_argument("events", type=int, help="in all")
    parser.add_argument("--seed", type=int, default=1, help="the first")
    parser.add_argument("--per-seed", type=int, default=2500, help="events for each new window")
    parser.add_argument("--jobs", type=int, default=1, help="windows at a time")
    parser.add_argument("--game", choices=list(GAMES), help="start only from this game")
    parser.add_argument("--longest", type=int, default=5000, help="commands in a bot's game")
    return parser.parse_args()


def tell(runs: list[Findings]) -> None:
    seen = sum((run.seen for run in runs), Counter[str]())
    print("\nEvents by screen or dialog:")
    for name, count in seen.most_common():
        print(f"{count:8,}  {name}")
    packages = sum((run.packages for run in runs), Counter[str]())
    print("By game:", ", ".join(f"{name} {count:,}" for name, count in packages.most_common()))
    print("Never seen:", ", ".join(sorted(set.intersection(*(r.unseen for r in runs)))) or "none")
    stranded = sorted({each for run in runs for each in run.stranded})
    print("Out of the direction pad's reach:", "; ".join(stranded) or "nothing")
    illegible = sorted({each for run in runs for each in run.illegible})
    print("Text that doesn't fit:", "".join(f"\n    {each}" for each in illegible) or "none")
    errors = {place for run in runs for place in run.errors}
    print(f"{sum(seen.values()):,} events, {len(errors)} kinds of exception")
    sys.exit(bool(errors))


def main() -> None:
    given = read_arguments()
    os.environ["ALSOFT_DRIVERS"] = "null"
    with tempfile.TemporaryDirectory(prefix="monkey-") as scratch, virtual_screen(1280, 800):
        games = [given.game] if given.game else list(GAMES)
        counts = (min(given.per_seed, left) for left in range(given.events, 0, -given.per_seed))
        plans = [
            Plan(seed, count, games, given.longest, Path(scratch))
            for seed, count in enumerate(counts, given.seed)
        ]
        runs: list[Findings] = []
        spawn = multiprocessing.get_context("spawn")
        with ProcessPoolExecutor(given.jobs, spawn, max_tasks_per_child=1) as pool:
            for plan, run in zip(plans, pool.map(carry_out, plans), strict=True):
                for place, message in run.errors.items():
                    if not any(place in earlier.errors for earlier in runs):
                        print(message, file=sys.stderr, flush=True)
                runs.append(run)
                cost = f"{run.seconds:.0f} s of processor time"
                print(f"Seed {plan.seed}: {len(run.errors)} exceptions, {cost}", flush=True)
    tell(runs)


if __name__ == "__main__":
    main()
