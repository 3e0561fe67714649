"""The three stages after the first five do what their texts say."""

import pytest

from game.modes.defense.bots import BOTS
from game.modes.defense.library import Library
from game.modes.defense.sim import army
from tests.support.commands import write_mod
from tests.support.defense import Yard, shipped, stage_rules

FIRST_FIVE = ["fields", "pass", "grove", "lake", "underworld"]
IN_MIST, IN_SPRING, IN_MUD = 9, 17, 26
"""In tiles along the lane of the marsh."""


@pytest.fixture
def marsh():
    return Yard(rules=stage_rules("reed_marsh"))


def place(yard, kind, terrain):
    slot = yard.battle.field.terrain[terrain].slots[-1]
    army.spawn_unit(yard.battle, kind, slot, "draw")
    return slot


def test_only_a_unit_on_an_altar_hits_an_enemy_in_the_mist(marsh):
    enemy, archer = marsh.enemy(IN_MIST, "ogre"), shipped().tables.units["archer"]
    marsh.send("wait 0.05")
    slot = place(marsh, "archer", "marsh_mist")
    marsh.send("wait 0.9")
    assert marsh.harm(enemy) == [0]
    assert marsh.unit_stats(slot)["range"] == pytest.approx(archer.range * 0.8)
    place(marsh, "archer", "marsh_altar")
    marsh.send("wait 0.9")
    assert marsh.harm(enemy) == [archer.damage * 1.25]


def test_mud_holds_only_those_that_walk_and_the_spring_heals(marsh):
    boar, crow = (marsh.enemy(IN_MUD, kind, still=False) for kind in ("boar", "crow"))
    bathers = [marsh.enemy(IN_SPRING, kind) for kind in ("imp", "imugi")]
    for bather in bathers:
        marsh.health(bather).current /= 2
    marsh.send("wait 1.1")
    speeds = [shipped().tables.enemies[kind].speed for kind in ("boar", "crow")]
    assert [marsh.stats(each)["speed"] for each in (boar, crow)] == [speeds[0] / 2, speeds[1]]
    shares = [marsh.health(each).current / marsh.health(each).maximum for each in bathers]
    assert shares == pytest.approx([0.66, 0.54])


def test_the_planner_moves_a_unit_out_of_the_mist(marsh):
    slot, field = place(marsh, "spearman", "marsh_mist"), marsh.battle.field
    marsh.battle.state.gold = 0
    verb, start, end = BOTS["planner"](marsh.match.rules)(marsh.state).split()
    assert (verb, int(start)) == ("move", slot)
    assert int(end) not in field.terrain["marsh_mist"].slots


def test_the_breaker_hurts_and_washes_back_only_those_near_its_aim():
    yard = Yard(rules=stage_rules("tide_fork"))
    near, far = (yard.battle.spawn_enemy("imp", 2, travelled, 1) for travelled in (6, 10))
    yard.send("cast tide_breaker 8.5 8.5")
    assert yard.harm(near, far) == pytest.approx([yard.health(near).maximum / 5, 0])
    assert (yard.travelled(near), yard.travelled(far)) == (2, 10)


def test_they_are_left_out_for_a_mod_that_removes_their_economy(tmp_path):
    own = shipped().tables.economies["standard"].model_dump_json()
    stages = "".join(f"{stage}: {{economy: own}}\n" for stage in FIRST_FIVE)
    mod = write_mod(tmp_path, economies=f"standard: {{remove: true}}\nown: {own}", stages=stages)
    assert list(Library.load([mod]).tables.stages) == FIRST_FIVE
