"""Confidence intervals and significance tests for win counts."""

from math import sqrt
from statistics import NormalDist

CONFIDENCE = 0.95


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Unlike the textbook interval, it holds for few games and for rates near 0 and 1."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return round(max(0.0, centre - half), 4), round(min(1.0, centre + half), 4)


def chance_of_noise(gained: int, lost: int) -> float:
    """McNemar's exact test: how often a fair coin would split the changed seeds as unevenly."""
    changed, ways, tail = gained + lost, 1, 0
    for heads in range(min(gained, lost) + 1):
        tail += ways
        ways = ways * (changed - heads) // (heads + 1)
    return min(1.0, 2 * tail / 2**changed)
