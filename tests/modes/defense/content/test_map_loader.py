import json

import pytest

from game.engine.problems import DataError
from game.engine.tiled.reader import read_map
from game.modes.defense.content.map_loader import load_field
from game.modes.defense.library import Library
from tests.support.commands import madang, run
from tests.support.maps import LANE, SLOTS, WALL, lane, prop, rectangle, write_json, write_map


def field_of(tmp_path, *objects, **fields):
    return load_field(read_map(write_map(tmp_path / "map.json", objects, **fields)))


def test_slots_are_the_tiles_whose_centres_are_covered_and_points(tmp_path):
    point = {"class": "SLOTS", "x": 40, "y": 120, "point": True}
    field, _ = field_of(tmp_path, LANE, WALL, rectangle("slots", 10, 10, 45, 30), point)
    assert field.slots == [(0.5, 0.5), (1.5, 0.5), (1.25, 3.75)]


def test_a_rotated_lane_in_an_offset_group_lies_where_tiled_shows_it(tmp_path):
    turned = {"id": 9, **lane((0, 0), (0, -256), x=0, y=48, rotation=90)}
    inner = {"type": "objectgroup", "objects": [turned], "offsety": 32}
    group = {"type": "group", "offsetx": 32, "layers": [inner]}
    field, _ = field_of(tmp_path, SLOTS, WALL, layers=[group])
    assert field.lanes[0].corners == [(1, 2.5), (9, 2.5)]


def test_a_lane_drawn_into_the_wall_ends_at_its_face(tmp_path):
    field, _ = field_of(tmp_path, lane((0, 80), (310, 80), (310, 20)), SLOTS, WALL)
    assert field.lanes[0].length == pytest.approx(9)


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        ((SLOTS, WALL), "has no lane"),
        ((LANE, WALL), "has no slots"),
        ((LANE, SLOTS), "has no wall"),
        (
            (lane((0, 80), (100, 80)), SLOTS, WALL),
            "layer 'play', object 1: the lane misses the wall",
        ),
        ((lane((300, 80), (0, 80)), SLOTS, WALL), "starts at the wall"),
        ((lane((5, 5)), SLOTS, WALL), "object 1"),
        ((rectangle("lane", 0, 0, 9, 9), SLOTS, WALL), "draw it as a polyline"),
        (({**LANE, "type": "lnae"}, SLOTS, WALL), "did you mean 'lane'"),
        ((LANE, rectangle("slots", 0, 0, 5, 5), WALL), "cover no tile"),
    ],
)
def test_a_map_that_cannot_be_played_says_why(tmp_path, objects, message):
    with pytest.raises(DataError, match=message):
        field_of(tmp_path, *objects)


def test_a_lane_and_slots_from_templates_lie_where_tiled_shows_them(tmp_path):
    template = '<template><object type="Lane"><polyline points="0,0 0,-288"/></object></template>'
    (tmp_path / "lane.tx").write_text(template, encoding="utf-8")
    write_json(tmp_path / "slots.tj", {"object": rectangle("slots", 500, 500, 64, 32)})
    path = {"template": "lane.tx", "x": 0, "y": 80, "rotation": 90}
    slots = {"template": "slots.tj", "x": 64, "y": 0, "rotation": 90}
    field, warnings = field_of(tmp_path, path, slots, WALL)
    assert field.lanes[0].corners == [(0, 2.5), (9, 2.5)]
    assert (field.slots, warnings) == ([(1.5, 0.5), (1.5, 1.5)], [])


def test_a_sketch_on_an_infinite_map_plays(tmp_path):
    field, _ = field_of(tmp_path, lane((-320, 80), (288, 80)), SLOTS, WALL, infinite=True)
    assert (field.lanes[0].corners[0], field.lanes[0].length) == ((0, 2.5), 19)


def test_check_gives_the_line_layer_and_object_of_each_warning(tmp_path):
    objects = [
        lane((-20, 80), (288, 80)),
        lane((0, 80), (90, -40), (288, 80), name="north"),
        lane((0, 600), (288, 600)),
        {**SLOTS, "type": "slot"},
        SLOTS,
        rectangle("wall", 288, 0, 32, 640),
    ]
    path = write_map(tmp_path / "map.tmj", objects, height=20)
    lines = write_json(path, json.loads(path.read_bytes())).read_text("utf-8").splitlines()
    result = madang("check", path)
    assert result.returncode == 0
    doubts = [
        (4, ": Defense has no class 'slot'; did you mean 'slots'?"),
        (2, " 'north': the lane leaves the map"),
        (3, ": no slot can reach the lane"),
    ]
    warnings = [line for line in result.stderr.splitlines() if line.startswith(str(path))]
    for reported, (number, words) in zip(warnings, doubts, strict=True):
        line = lines.index(f'     "id": {number},')  # the brace is on the line before
        assert reported.startswith(
            f"{path}:{line}:5: warning: layer 'play', object {number}{words}"
        )


def with_lane_properties(folder, **values):
    properties = [prop(name, "string", value) for name, value in values.items()]
    return write_map(folder / "map.tmj", [{**LANE, "properties": properties}, SLOTS, WALL])


def test_a_lane_brings_extra_enemies(tmp_path):
    path = with_lane_properties(tmp_path, enemy="ogre", count=3, wave=1)
    library = Library.load()
    plain, changed = library.scenario().stage.waves, library.scenario(map_file=path).stage.waves
    assert changed[1:] == plain[1:] and changed[0][:-1] == plain[0]
    assert (changed[0][-1].enemy, changed[0][-1].count) == ("ogre", 3)
    state = run("defense", ["call", "wait 3"], "--map", path)[-1]["state"]
    assert [enemy["id"] for enemy in state["enemies"]].count("ogre") == 3


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"enemy": "ogr"}, "object 1: there is no enemy 'ogr'; did you mean 'ogre'"),
        ({"enemy": "ogre", "count": "many"}, "object 1: 'count' is 'many'"),
        ({"enemy": "ogre", "wave": 99}, "object 1: 'wave' is 99"),
    ],
)
def test_wrong_lane_enemies_are_refused(tmp_path, values, message):
    with pytest.raises(DataError, match=message):
        Library.load().scenario(map_file=with_lane_properties(tmp_path, **values))
