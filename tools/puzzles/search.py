"""The loop that both generators share: play games until every grade has its puzzles."""

import argparse
import json
from collections.abc import Callable, Collection, Hashable
from pathlib import Path
from typing import Any

Found = dict[str, Any]
"""A puzzle's fields and its measures, with its `grade`."""
GRADES = range(1, 6)


def collect(
    find: Callable[[int, Collection[int]], Found | None],
    shape: Callable[[Found], Hashable],
    each: int,
) -> list[Found]:
    """`find` plays the game of a seed, and is told which grades still have room.

    Of puzzles with the same `shape`, only the first is kept. The result is in order of grade.
    """
    parser = argparse.ArgumentParser(description="Writes the table of puzzles anew.")
    parser.add_argument("--log", type=Path, help="keeps each find, so that a run can be resumed")
    log = parser.parse_args().log
    lines = log.read_text(encoding="utf-8").splitlines() if log and log.exists() else []
    kept = {shape(found): found for found in map(json.loads, lines)}
    seed = max((found["seed"] for found in kept.values()), default=0)
    while wanted := [g for g in GRADES if sum(f["grade"] == g for f in kept.values()) < each]:
        seed += 1
        if (found := find(seed, wanted)) and shape(found) not in kept:
            kept[shape(found)] = found | {"seed": seed}
            if log:
                with log.open("a", encoding="utf-8") as file:
                    print(json.dumps(kept[shape(found)]), file=file)
    print(f"{len(kept)} puzzles from {seed} games")
    return sorted(kept.values(), key=lambda found: found["grade"])
