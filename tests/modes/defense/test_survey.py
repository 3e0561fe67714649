import pytest

from game.core.problems import DataError
from game.modes.defense.survey import survey
from game.tiled.reader import read_map
from tests.support.maps import LANE, SLOTS, WALL, lane, rectangle, write_map


def field_of(tmp_path, *objects, **fields):
    return survey(read_map(write_map(tmp_path / "map.json", objects, **fields)))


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
