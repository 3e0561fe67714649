"""The battles' effects, measured in a window's pictures, with full and with reduced motion."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.paths import ROOT


@pytest.fixture(scope="module")
def seen(display):
    done = subprocess.run(
        [sys.executable, "-m", "tests.support.film"],
        cwd=ROOT,
        env={**os.environ, "ALSOFT_DRIVERS": "null", "LANGUAGE": "en"},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_unit_draws_back_strikes_and_recoils(seen):
    edges = seen["full"]["edges"]
    second_shot = next(frame for frame in range(10, len(edges)) if edges[frame] <= -3)
    assert min(edges[second_shot - 2 : second_shot]) >= 3
    assert max(edges[second_shot:]) >= 3
    assert set(seen["reduced"]["edges"]) == {0}


def test_an_enemy_hides_a_defender_only_from_the_front(seen):
    assert seen["full"]["behind"] < 0.05 and seen["full"]["in_front"] > 0.5


def test_a_hit_flashes(seen):
    assert seen["full"]["whitest"] > 0.5 > 0.25 > seen["reduced"]["whitest"]


def test_the_fallen_stay_in_sight_for_a_moment_and_their_gold_pulses_the_counter(seen):
    assert seen["full"]["fallen"] > 0.2 and seen["reduced"]["fallen"] > 0.2
    assert seen["full"]["pulse"] > 0.2 and seen["reduced"]["pulse"] == 0


def test_the_wall_shakes_and_cracks_in_stages_until_it_is_repaired(seen):
    assert seen["full"]["moved"] > 0.1 and seen["reduced"]["moved"] == 0
    for motion in ("full", "reduced"):
        *stages, repaired = seen[motion]["cracked"]
        assert repaired == 0 < stages[0] < stages[1] < stages[2] < stages[3]


def test_cracks_follow_a_wall_that_lies_elsewhere(seen):
    assert seen["full"]["on_wall"] > 0.02 and seen["full"]["beside_wall"] == 0


def test_a_hero_of_the_rpg_dashes_at_its_target(seen):
    assert seen["full"]["rpg_dash"] > 0.3 and seen["reduced"]["rpg_dash"] == 0


def test_a_rare_unit_gets_a_card_and_a_mythic_and_a_boss_take_the_field(seen):
    full, reduced = seen["full"], seen["reduced"]
    assert full["card"] > 0.5 and reduced["card"] > 0.5
    assert full["mythic"] < 0.7 and full["boss"] < 0.7
    assert reduced["mythic"] == reduced["boss"] == 1


def test_a_ceremony_stops_neither_the_battle_nor_a_click(seen):
    full = seen["full"]
    assert full["ticks"] == 8
    assert full["selected"] == "white_tiger"
    assert full["clicked"] == pytest.approx(1, abs=0.1)


def test_a_slaughter_at_top_speed_is_capped_and_changes_no_result(seen):
    crowd = seen["crowd"]
    assert crowd["same"]
    assert 0 < crowd["coins"] <= 24 < crowd["kills"]
