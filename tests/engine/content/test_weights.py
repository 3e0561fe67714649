from array import array

import pytest

from game.engine.content.weights import read_weights, write_weights
from game.engine.paths import RESOURCES
from game.engine.problems import DataError

ARRAYS = {
    "small": array("b", [-128, 0, 127]),
    "none": array("B"),
    "wide": array("h", range(-30000, 30000, 7)),
    "widest": array("I", [0, 2**32 - 1, 0x01020304]),
}


def test_weights_come_back_as_they_were_written(tmp_path):
    write_weights(tmp_path / "a.weights", ARRAYS)
    assert read_weights(tmp_path / "a.weights") == ARRAYS


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[:-9],
        lambda data: data[:-40] + bytes([data[-40] ^ 1]) + data[-39:],
        lambda data: data.replace(b'"version": 1', b'"version": 2'),
        lambda data: data.replace(b'["I", 3]', b'["I", 4]'),
        lambda data: b"[]\n",
    ],
)
def test_damaged_weights_are_refused(tmp_path, spoil):
    file = tmp_path / "a.weights"
    write_weights(file, ARRAYS)
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(DataError, match=r"a\.weights:1:1: .*install Madang again"):
        read_weights(file)


def test_all_shipped_weights_fit_in_eight_megabytes():
    assert sum(file.stat().st_size for file in RESOURCES.glob("weights/*")) <= 8_000_000
