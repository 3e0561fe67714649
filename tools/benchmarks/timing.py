"""Timing two pieces of work against each other, on a machine that may be busy with more."""

import time
from collections.abc import Callable
from statistics import median

ROUNDS = 7


def milliseconds(*works: Callable[[], object], repeats: int) -> list[float]:
    """This thread's processor time for one call of each: the median of rounds taken in turn."""
    rounds: list[list[float]] = [[] for _ in works]
    for _ in range(ROUNDS):
        for work, times in zip(works, rounds, strict=True):
            start = time.thread_time()
            for _ in range(repeats):
                work()
            times.append((time.thread_time() - start) * 1000 / repeats)
    return [median(times) for times in rounds]


def print_pair(title: str, work: float, baseline: float, unit: str = "ms") -> None:
    print(f"{title}: {work:.2f} {unit} against {baseline:.2f} {unit}, {work / baseline:.3g}x")
