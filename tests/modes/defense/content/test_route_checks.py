"""What `madang check` says of loops, forks, zones and the stages that use them."""

import pytest

from game.engine.problems import DataError
from game.modes.defense.library import Library
from tests.support.commands import madang_here, write_mod
from tests.support.defense import shipped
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

TRUNK, SHORT, LONG, JOINED = FORK
ZONE = rectangle("zone", 64, 64, 64, 32)
MISTAKES = {
    "object 3: the branch leads nowhere": (TRUNK, SHORT, lane((64, 80), (64, 150)), JOINED),
    "object 1: the lane ends 0.5 tiles from the start of lane 2 .*object 2.*they nearly meet": (
        lane((0, 80), (176, 80)),
        JOINED,
    ),
    "object 3: the lane starts 0.5 tiles from the end of lane 1 .*object 1.*they nearly meet": (
        TRUNK,
        SHORT,
        lane((64, 96), (64, 144), (288, 144)),
        JOINED,
    ),
    "object 2: the lane leads nowhere: it ends on lane 1": (LANE, lane((100, 150), (100, 80))),
    "object 1: the lane comes back to its start": (lane((9, 9), (99, 9), (99, 99), (9, 12)),),
    "object 1: the lane forms a circle with lane 2": (TRUNK, lane((64, 80), (9, 9), (0, 80))),
    "object 1: every lane that it leads to": (lane((0, 80), (192, 80)), having(JOINED, weight=0)),
    "object 3: 'weight' is -1": (TRUNK, SHORT, having(LONG, weight=-1), JOINED),
    "object 3: no enemy enters by a branch": (TRUNK, SHORT, having(LONG, enemy="imp"), JOINED),
    "object 1: the lane is a loop, and the stage 'fields' can't be lost": (LOOP,),
    "object 2: there is no buff 'burnin'; did you mean 'burning'": (
        LANE,
        having(ZONE, buff="burnin"),
    ),
    "object 2: there is no buff 'x'": (LANE, having(SLOTS, buff="x")),
    "object 1: the lane has no points": (polygon("lane"),),
    "object 2: the zone has no points": (LANE, having(polygon("zone"), buff="burning")),
}
DOUBTS = {
    "object 2: the zone does nothing": (LANE, ZONE),
    "object 2: the zone is a point": (LANE, {"type": "zone", "x": 9, "y": 9, "point": True}),
    "object 2: the zone covers no lane and no slot": (
        LANE,
        having(ZONE | {"y": 0}, buff="burning"),
    ),
    "object 1: 'weight' does nothing": (having(LANE, weight=2),),
    "object 2: enemies enter by this lane in the middle": (LANE, lane((99, 80), (288, 140))),
}


def check(folder, shapes):
    file = write_map(folder / "map.json", (*shapes, SLOTS, WALL))
    library = Library(shipped().tables, shipped().database, [])
    library.scenario("fields", map_file=file)
    return "\n".join(map(str, library.warnings))


@pytest.mark.parametrize("message", MISTAKES)
def test_a_mistake_is_an_error_that_names_layer_and_object(tmp_path, message):
    with pytest.raises(DataError, match=f"layer 'play', {message}"):
        check(tmp_path, MISTAKES[message])


@pytest.mark.parametrize("message", DOUBTS)
def test_what_does_nothing_is_a_warning(tmp_path, message):
    assert f"layer 'play', {message}" in check(tmp_path, DOUBTS[message])


def test_a_fork_and_a_join_that_are_drawn_by_eye_pass(tmp_path):
    assert check(tmp_path, (lane((0, 80), (60, 83)), SHORT, LONG, lane((195, 78), (288, 80)))) == ""


def test_two_short_lanes_that_join_are_no_near_miss(tmp_path):
    stubs = lane((0, 80), (32, 80)), lane((32, 48), (32, 80))
    assert check(tmp_path, (*stubs, lane((32, 80), (288, 80)))) == ""


def test_a_loop_that_was_left_open_is_not_blamed_on_a_missing_wall(tmp_path):
    file = write_map(tmp_path / "map.json", (lane((9, 9), (99, 9), (99, 99), (9, 9)), SLOTS))
    with pytest.raises(DataError, match="object 1: the lane comes back to its start"):
        shipped().scenario(map_file=file)


def test_a_loop_drawn_on_the_starter_map_is_told_of_that_maps_stage(tmp_path):
    file = write_map(tmp_path / "map.json", (LOOP, SLOTS), **having({}, stage="fields"))
    with pytest.raises(DataError, match="or clear the map's property 'stage'"):
        shipped().scenario(map_file=file)


def test_only_a_loop_is_tried_with_its_own_stage_and_told_if_it_names_another(tmp_path):
    stages = (
        "ring: {extends: fields, map: ring.tmj, lose_at: 9}\nroad: {extends: fields, map: road.tmj}"
    )
    mod = write_mod(tmp_path / "mod", stages=stages)
    ring = write_map(mod / "ring.tmj", (LOOP, SLOTS), **having({}, stage="fields"))
    library = Library.load([write_map(mod / "road.tmj").parent])
    assert library.scenario(map_file=mod / "road.tmj").stage_id == "fields"  # as released
    with pytest.raises(DataError, match="clear 'stage', so that 'ring' is played"):
        library.scenario(map_file=ring)


def test_a_loop_is_tried_with_the_stage_that_names_its_map_and_needs_a_limit(tmp_path):
    stages = """
ring: {extends: fields, map: ring.tmj, lose_at: 9}
duel: {extends: fields, map: ring.tmj, boss_seconds: 9}
"""
    mod = write_mod(tmp_path, stages=stages)
    file = write_map(mod / "ring.tmj", (LOOP, SLOTS))
    library = Library.load([mod])
    assert library.scenario(map_file=file).stage_id == "ring"
    with pytest.raises(DataError, match="except to a boss; give the stage a 'lose_at'"):
        library.scenario("duel")


def test_check_finds_a_pool_that_cannot_be_drawn_and_stages_that_wait_for_each_other(tmp_path):
    stages = """
a: {extends: fields, units: [white_tiger], unlocked_by: b}
b: {extends: fields, unlocked_by: a}
"""
    result = madang_here("check", write_mod(tmp_path / "mod", stages=stages))
    assert result.returncode == 1
    assert "a: none of these units can be drawn" in result.stdout + result.stderr
    assert "wait for each other" in result.stdout + result.stderr


def test_an_optional_row_goes_with_what_it_names_and_gives_way_to_a_whole_one(tmp_path):
    stages = """
hunt: {extends: fields, optional: true, waves: [[{enemy: stag, count: 1}]]}
feast: {extends: fields, optional: true, unlocked_by: hunt}
fair: {extends: fields, optional: true, lose_at: 5}
race: {extends: fields, optional: true, lose_at: 5}
"""
    first = write_mod(tmp_path / "first", enemies="stag: {extends: imp}", stages=stages)
    own = "{name: Fair, map: maps/defense/lake.json, waves: [[{enemy: imp, count: 1}]]}"
    changes = {"enemies": "stag: {remove: true}", "stages": f"fair: {own}\nrace: {{name: Race}}"}
    found = Library.load([first, write_mod(tmp_path / "second", **changes)]).tables.stages
    assert {"hunt", "feast"}.isdisjoint(found)
    assert (found["fair"].lose_at, found["race"].lose_at) == (None, 5)
