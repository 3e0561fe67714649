import sys

import pytest

from game.engine.content.parsing.reader import read_nodes
from game.engine.input.pad_devices import Devices, Moved
from game.engine.input.pad_mapping import PadMapping
from game.engine.input.pad_presses import Presses
from game.engine.paths import CONFIG
from game.engine.problems import DataError

ACTIONS = {
    file.stem: [f"{file.stem}.{name}" for name in read_nodes(file).plain()]
    for file in (CONFIG / "keys").glob("*.yaml")
}


def test_a_stick_presses_once_past_the_dead_zone_however_it_trembles():
    presses = Presses(PadMapping(ACTIONS).table)

    def tilt(x, y):
        return list(presses.move(Moved(1, "leftstick", x, y)))

    assert tilt(0.3, -0.4) == []
    assert tilt(0.55, 0.1) == [("right", "down")]
    assert tilt(0.45, 0.1) + tilt(0.55, 0.1) + tilt(0.6, 0.7) == []
    assert tilt(0.2, 0.9) == [("right", "up"), ("up", "down")]
    assert list(presses.unplug(2)) == []
    assert list(presses.unplug(1)) == [("up", "up")]
    assert list(presses.wait(9)) == []


@pytest.mark.parametrize(
    ("good", "bad", "printed"),
    [
        ("draw: [x]", "draw: [z]", "should be 'left'"),
        ("draw: [x]", "drow: [x]", "defense.draw"),
        ("merge: [y]", "merge: [x]", "already is defense.draw"),
        ("dead_zone: 0.5", "dead_zone: 5", "less than 1"),
    ],
)
def test_an_error_in_the_mapping_is_reported_with_its_line(tmp_path, good, bad, printed):
    text, file = (CONFIG / "pad.yaml").read_text("utf-8"), tmp_path / "pad.yaml"
    file.write_text(text.replace(good, bad), "utf-8")
    with pytest.raises(DataError) as raised:
        PadMapping(ACTIONS, file)
    line = text[: text.index(good)].count("\n") + 1
    assert f"pad.yaml:{line}" in str(raised.value)
    assert printed in str(raised.value)


def test_a_driver_that_fails_leaves_the_game_running(monkeypatch, capsys):
    class Broken:
        @staticmethod
        def ControllerManager():  # noqa: N802
            raise OSError("no driver")

    monkeypatch.setattr("game.engine.input.pad_devices._LINUX_DEVICES", ())
    monkeypatch.setitem(sys.modules, "pyglet.input", Broken)
    devices = Devices()
    devices.search()
    assert devices.searched
    assert list(devices.reports()) == []
    assert "no driver" in capsys.readouterr().err


def test_a_button_follows_its_model_until_it_is_given_one_of_its_own():
    def change(action, button):
        pad.use(pad.with_button(action, button))
        return pad.control("puzzle.hint"), pad.control("puzzle.solution")

    pad = PadMapping(ACTIONS)
    pad.follow({"puzzle.hint": "othello.hint"})
    assert change("othello.hint", "lt") == ("lt", "x")
    assert change("defense.draw", "ls") == ("lt", "x")
    assert change("othello.hint", "ls") == ("ls", "lt")
    assert change("puzzle.hint", "x") == ("x", "lt")
    assert change("othello.hint", "lb") == ("x", "lt")
