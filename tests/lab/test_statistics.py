from math import comb

import pytest

from game.lab.statistics import chance_of_noise, wilson_interval


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == (0.4038, 0.5962)
    assert wilson_interval(0, 10) == (0, 0.2775)
    assert wilson_interval(10, 10) == (0.7225, 1)


@pytest.mark.parametrize("rate", [0.05, 0.3, 0.5, 0.9])
def test_the_interval_holds_the_true_rate_about_95_times_in_100(rate):
    games, held = 200, 0
    for wins in range(games + 1):
        low, high = wilson_interval(wins, games)
        held += (
            (low <= rate <= high) * comb(games, wins) * rate**wins * (1 - rate) ** (games - wins)
        )
    assert 0.93 < held < 0.97


def test_noise_is_judged_from_the_seeds_that_changed():
    assert chance_of_noise(0, 0) == chance_of_noise(7, 7) == 1
    assert chance_of_noise(5, 0) == 2 / 32
    assert chance_of_noise(0, 6) == 2 / 64
    assert chance_of_noise(8, 2) == 2 * (1 + 10 + 45) / 1024
    assert 0.04 < chance_of_noise(5100, 4900) < 0.05
