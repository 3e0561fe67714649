"""The searches along lanes find exactly the enemies that a scan of them all would."""

import math
import random

import pytest

from game.modes.defense.content.field import distance
from tests.support.defense import stage_rules
from tools.benchmarks.crowd import Crowd, crowded_rules
from tools.benchmarks.scanning import scanning_game


@pytest.mark.parametrize("stage", ["fields", "grove", "underworld"])
def test_circles_and_beams_hold_the_enemies_inside_them(stage):
    battle, rng = stage_rules(stage).new(1).battle, random.Random(1)
    field, places, beamed = battle.field, {}, 0
    for _ in range(300):
        lane = rng.randrange(len(field.lanes))
        enemy = battle.spawn_enemy("imp", lane, rng.random() * field.lanes[lane].length, 1)
        places[enemy] = battle.position(enemy)
    for turn in range(200):
        (x, y), reach, angle = rng.choice(field.slots), rng.uniform(1, 6), rng.uniform(0, 7)
        across, down = [(1, 0), (0, -1), (math.cos(angle), math.sin(angle))][min(2, turn % 6)]
        near = [enemy for enemy, at in places.items() if distance(at, (x, y)) <= reach]
        assert sorted(battle.enemies_near((x, y), reach)) == near
        in_beam = [
            enemy
            for enemy in near
            if (places[enemy][0] - x) * across + (places[enemy][1] - y) * down >= -1e-9
            and abs((places[enemy][0] - x) * down - (places[enemy][1] - y) * across) <= 0.45
        ]
        assert (
            battle.lane_index.on(field.spans_in_beam((x, y), (across, down), reach, 0.9)) == in_beam
        )
        beamed += len(in_beam)
    assert beamed > 200


def test_a_crowded_battle_goes_as_it_does_when_units_scan_every_enemy():
    rules = crowded_rules()
    searched, scanned = Crowd(rules.new(1), 150), Crowd(scanning_game(rules, 1), 150)
    for _ in range(60):
        searched.tick()
        scanned.tick()
    assert searched.battle.state.stats.kills > 30
    assert searched.game.snapshot() == scanned.game.snapshot()


def test_a_pile_on_one_spot_is_fought_alike_after_a_restore():
    rules = stage_rules()
    game = rules.new(1)
    game.battle.state.wall = game.battle.state.gold = 10_000
    end = game.battle.field.lanes[0].length
    for number in range(30):
        game.battle.spawn_enemy(["ogre", "wolf", "slime"][number % 3], 0, end - number % 7, 4)
    game.apply("wait 9")
    while not game.check("draw"):
        game.apply("draw")
    copy = rules.restore(game.snapshot())
    assert game.apply("wait 30") == copy.apply("wait 30")
    assert game.battle.state.stats.kills > 5
    assert game.snapshot() == copy.snapshot()
