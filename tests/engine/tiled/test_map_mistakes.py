"""What a new level designer gets wrong, and the fix that each message gives."""

import pytest

from game.catalog import GAMES
from tests.support.maps import LANE, SLOTS, WALL, lane, rectangle, write_map

BLANK = rectangle("", 0, 0, 32, 32)
MISSPELT = [{"name": "enemi", "type": "string", "value": "imp"}]


def checked(folder, *objects):
    path = write_map(folder / "map.tmj", [LANE, SLOTS, WALL, *objects])
    return [str(problem) for problem in GAMES["defense"].mode.check([], [path])]


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        (BLANK, "the rectangle has no class; set its Class"),
        (BLANK | {"x": 70, "y": 40}, "(at cell 2,1)"),
        (BLANK | {"name": "Slots"}, "only its name is 'slots'"),
        (LANE | {"properties": MISSPELT}, "no property 'enemi'; did you mean 'enemy'?"),
        (lane((WALL["x"] - 8, 16), (0, 16)), "the lane starts at the wall"),
    ],
)
def test_one_mistake_is_reported_once_with_its_fix(tmp_path, extra, words):
    (line,) = checked(tmp_path, extra)
    assert words in line


def test_a_named_shape_with_no_class_is_a_note(tmp_path):
    assert checked(tmp_path, BLANK | {"name": "a boss could go here"}) == []
