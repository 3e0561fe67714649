"""What a new level designer gets wrong, and the mend that each is told."""

import pytest

from game.catalog import GAMES
from tests.support.maps import LANE, SLOTS, WALL, lane, rectangle, write_map

BLANK = rectangle("", 0, 0, 32, 32)
MISSPELT = [{"name": "enemi", "type": "string", "value": "imp"}]


def told(folder, *objects):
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
def test_one_mistake_is_told_once_with_its_mend(tmp_path, extra, words):
    (line,) = told(tmp_path, extra)
    assert words in line


def test_a_named_shape_with_no_class_is_a_note(tmp_path):
    assert told(tmp_path, BLANK | {"name": "a boss could go here"}) == []
