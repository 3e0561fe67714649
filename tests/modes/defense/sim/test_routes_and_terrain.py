"""Loops, forks, zones and slots with a buff, and what a stage may set."""

from collections import Counter

import pytest

from game.modes.defense.library import Library
from game.modes.defense.mode import MODE
from game.modes.defense.sim.rules import DefenseRules
from tests.support.commands import write_mod
from tests.support.defense import SavedYard, Yard
from tests.support.maps import (
    FORK,
    LANE,
    LOOP,
    SLOTS,
    WALL,
    having,
    lane,
    polygon,
    rectangle,
    write_map,
)

STAGES = """
quiet: {extends: fields, opening_seconds: 3600, waves: [[{enemy: walker, count: 5}]]}
round: {extends: quiet, lose_at: 4, boss_seconds: 3}
short: {extends: round, opening_seconds: 0.05, waves: [[{enemy: walker, count: 3, gap: 0.05}]]}
crowd: {extends: quiet, opening_seconds: 0.05, waves: [[{enemy: walker, count: 100, gap: 0}]]}
pool: {extends: quiet, units: [archer, spearman]}
"""
ENEMIES = """
walker: {extends: imp, health: 1000, speed: 1, armour: 0}
chief: {extends: walker, boss: true}
"""
UNITS = "probe: {extends: archer, damage: 10, range: 20, drawable: false}"
ABILITIES = """
shove: {name: Shove, rules: [{when: cast, do: [{push: {tiles: 3, to: {side: enemies}}}]}]}
smite: {name: Smite, rules: [{when: cast, do: [{kill: {to: {side: enemies}}}]}]}
soak: {name: Soak, rules: [{when: cast, do: [{buff: {id: bog, seconds: 1, to: {side: enemies}}}]}]}
"""
BUFFS = """
bog: {name: Bog, modifiers: [{stat: speed, times: 0.5}]}
toll: {name: Toll, rules: [{when: enter, do: [{gold: {amount: 7}}]}]}
perch: {name: Perch, modifiers: [{stat: damage, times: 3}]}
"""
PERCH = having(rectangle("slots", 192, 32, 32, 32), buff="perch")


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    folder = tmp_path_factory.mktemp("routes")
    stages = STAGES.replace("3600,", "3600, abilities: {shove: {}, smite: {}, soak: {}},")
    tables = {"enemies": ENEMIES, "units": UNITS, "abilities": ABILITIES, "buffs": BUFFS}
    library = Library.load([write_mod(folder / "mod", stages=stages, **tables)])
    count = iter(range(1000))

    def play(*objects, stage="quiet", seed=1, kind=SavedYard):
        file = write_map(folder / f"{next(count)}.json", objects)
        return kind(rules=DefenseRules(library.scenario(stage, map_file=file)), seed=seed)

    return play


def places(yard):
    return [(each["lane"], each["travelled"], each.get("laps")) for each in yard.state["enemies"]]


def test_an_enemy_goes_round_a_loop_and_is_pushed_back_over_its_start(play):
    yard = play(LOOP, SLOTS, stage="round")
    yard.enemy(11, "walker", still=False)
    yard.send("wait 2")
    assert places(yard) == [(1, 1, 1)]
    yard.send("cast shove")
    assert places(yard) == [(1, 10, 0)]
    assert yard.refusal("repair") == "There is no wall here to repair."


def test_first_on_a_loop_means_the_enemy_that_has_walked_furthest(play):
    yard = play(LOOP, SLOTS, stage="round")
    older = yard.enemy(11.5, "walker", still=False)
    yard.send("wait 1")
    newer = yard.enemy(6, "walker")
    yard.hold("probe")
    yard.send("wait 1.5")
    assert [harm > 0 for harm in yard.harm(older, newer)] == [True, False]


def test_first_on_two_loops_does_not_depend_on_their_lengths(play):
    small = polygon("lane", (80, 130), (112, 130), (112, 150))
    yard = play(LOOP, small, SLOTS, stage="round")
    further, other = yard.enemy(5, "walker"), yard.battle.spawn_enemy("walker", 1, 0, 1)
    yard.hold("probe")
    yard.send("wait 1.5")
    assert [harm > 0 for harm in yard.harm(further, other)] == [True, False]


def test_lanes_may_join_a_step_before_the_wall(play):
    ways = lane((0, 80), (272, 80)), lane((0, 144), (272, 144), (272, 80))
    yard = play(*ways, lane((272, 80), (288, 80)), SLOTS, WALL, stage="crowd", kind=Yard)
    yard.send("wait 0.1")
    assert {number for number, _, _ in places(yard)} == {1, 2}
    yard.send("wait 9")
    assert (3, 0.1, None) in places(yard)


def test_a_loop_is_lost_when_as_many_enemies_live_as_lose_at(play):
    yard = play(LOOP, SLOTS, stage="round")
    for _ in range(3):
        yard.enemy(0, "walker")
    assert not yard.state["over"]
    yard.enemy(0, "walker")
    assert (yard.state["over"], yard.state["lost_by"]) == (True, "crowd")


def test_a_boss_must_fall_within_its_time(play):
    yard = play(LOOP, SLOTS, stage="round")
    yard.enemy(0, "chief")
    yard.send("wait 2", "cast smite", "wait 2")
    assert (yard.state["over"], yard.state["boss_seconds"]) == (False, None)
    yard.enemy(0, "chief")
    yard.send("wait 2.75")
    assert (yard.state["over"], yard.state["boss_seconds"]) == (False, 0.25)
    yard.send("wait 0.25")
    assert yard.state["lost_by"] == "boss"


def test_the_stars_of_a_loop_go_by_its_largest_crowd(play):
    yard = play(LOOP, SLOTS, stage="short")
    yard.send("wait 1", "cast smite", "wait 0.25")
    assert (yard.state["won"], yard.state["stars"]) == (True, 2)  # 3 of 4 were alive


def test_enemies_take_branches_by_weight_and_by_the_seed(play):
    def lanes(seed):
        yard = play(*FORK, SLOTS, WALL, stage="crowd", seed=seed, kind=Yard)
        yard.send("wait 3")
        return [lane for lane, *_ in places(yard)]

    taken = Counter(lanes(1))
    assert set(taken) == {2, 3}
    assert 65 <= taken[2] <= 85
    assert lanes(1) == lanes(1) != lanes(2)


def test_a_push_takes_an_enemy_back_through_a_join_the_way_that_it_came(play):
    long_way = FORK[0], having(FORK[1], weight=0), *FORK[2:]
    yard = play(*long_way, SLOTS, WALL)
    yard.enemy(1, "walker", still=False)
    yard.send("wait 10")
    assert places(yard) == [(4, 1, None)]
    yard.send("cast shove")
    assert places(yard) == [(3, 6, None)]
    yard.send("wait 7")
    assert yard.state["wall"] < yard.state["full_wall"]


def test_first_on_a_fork_means_nearest_to_the_wall(play):
    yard = play(*FORK, SLOTS, WALL)
    far, near = (yard.battle.spawn_enemy("walker", *at, 1) for at in ((0, 1.9), (2, 4)))
    yard.hold("probe")
    yard.send("wait 1")
    assert [harm > 0 for harm in yard.harm(far, near)] == [False, True]


@pytest.mark.parametrize(
    "shape",
    [
        rectangle("zone", 64, 64, 64, 32),
        rectangle("zone", 64, 48, 64, 64) | {"ellipse": True},
        polygon("zone", (64, 40), (96, 70), (128, 40), (128, 96), (64, 96)),
    ],
)
def test_an_enemy_has_a_zones_buff_only_while_it_is_inside(play, shape):
    yard = play(LANE, SLOTS, WALL, having(shape, buff="bog"))
    walker = yard.enemy(1, "walker", still=False)
    yard.send("wait 3")
    assert (yard.buffs, yard.travelled(walker)) == ([("bog", 1)], pytest.approx(3, abs=0.06))
    yard.send("wait 3")
    assert (yard.buffs, yard.travelled(walker)) == ([], pytest.approx(5, abs=0.11))


def test_a_zone_keeps_a_buff_that_a_rule_gave_for_a_while_and_the_other_way_round(play):
    yard = play(LANE, SLOTS, WALL, having(rectangle("zone", 128, 64, 64, 32), buff="bog"))
    yard.enemy(5, "walker")
    yard.send("cast soak", "wait 2")
    assert yard.buffs == [("bog", 1)]
    yard.send("cast soak", "cast shove", "wait 0.5")
    assert yard.buffs == [("bog", 1)]
    yard.send("wait 1")
    assert yard.buffs == []


def test_a_zones_rule_fires_once_for_each_lap(play):
    toll = having(rectangle("zone", 96, 64, 32, 24), buff="toll")
    yard = play(LOOP, SLOTS, toll, stage="round")
    gold = yard.state["gold"]
    yard.enemy(0, "walker", still=False)
    yard.send("wait 14")
    assert yard.state["gold"] == gold + 2 * 7


@pytest.mark.parametrize("giver", [PERCH, PERCH | {"type": "zone"}])
def test_a_unit_has_a_buff_while_it_stands_on_its_slot_or_in_its_zone(play, giver):
    yard = play(LANE, SLOTS, WALL, giver)
    yard.hold("probe", "probe")
    assert [yard.unit_stats(slot)["damage"] for slot in (0, 1)] == [10, 30]
    yard.send("move 1 2")
    assert [yard.unit_stats(slot)["damage"] for slot in (0, 2)] == [10, 10]


def test_a_hot_reload_takes_enemies_and_buffs_to_the_new_map(play):
    yard = play(*FORK, SLOTS, WALL, PERCH)
    yard.hold(None, "probe")
    yard.enemy(1, "walker", still=False)
    yard.send("wait 2")
    bog = having(rectangle("zone", 0, 70, 320, 90), buff="bog")
    changed = play(LOOP, SLOTS, bog, stage="round").match.rules
    yard.match.reload(changed, MODE.carry_over(yard.match.game, changed))
    yard.send("wait 1", "cast shove")
    assert (yard.buffs, places(yard)[0][0]) == ([("bog", 1)], 1)


def test_a_pool_is_all_that_draws_and_merges_bring(play):
    yard = play(LANE, rectangle("slots", 0, 0, 288, 64), WALL, stage="pool", kind=Yard)
    yard.battle.state.gold = 10_000
    yard.send(*["draw"] * 12)
    assert set(yard.units) == {"archer", "spearman"}
    assert "upgrade odds" not in yard.state["legal"] and "upgrade magic" in yard.state["legal"]
    assert not [command for command in yard.state["legal"] if command.startswith("merge")]
