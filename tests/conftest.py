import gc
import os
import shutil
import sys

import pytest

from tools.desktop.driver import Desktop
from tools.desktop.screen import virtual_screen

# No test may be heard. Importing Arcade opens the sound device, so a fixture would be too late.
os.environ["ALSOFT_DRIVERS"] = "null"
# A window makes so many objects that collecting at the usual 700 takes a tenth of its test's time.
gc.set_threshold(20_000)


def pytest_collection_modifyitems(items):
    """The two longest tests go first, or one worker would run them while the other stood idle."""
    items.sort(key=lambda item: item.path.name != "test_install.py")


def pytest_collection_finish():
    """The modules live to the end, and each full collection would walk through them all."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the player's own files."""
    monkeypatch.setenv("MADANG_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")  # and not the machine's
    return tmp_path / "home"


@pytest.fixture(scope="session")
def display(tmp_path_factory):
    """A virtual screen, even where there is a real one: these tests take over the mouse."""
    missing = [name for name in ("Xvfb", "xdotool") if not shutil.which(name)]
    if missing or sys.platform != "linux" or os.environ.get("MADANG_SKIP_WINDOW_TESTS"):
        reason = "tests in a real window need Linux with xvfb, xdotool and Mesa"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    Desktop.shared_cache = tmp_path_factory.mktemp("cache")
    with virtual_screen():
        yield


@pytest.fixture
def new_player(display, tmp_path_factory):
    """At the launcher, in a window of this process that is stepped frame by frame."""
    from tests.support.player import Player
    from tests.support.scaled_once import scaling_once
    from tools.desktop.puppet import puppet

    with scaling_once(tmp_path_factory.getbasetemp() / "puppets"), puppet() as made:
        yield Player(made)


@pytest.fixture
def no_process(monkeypatch):
    """A worker that can't start does its tasks in this process, which is quicker."""

    def fail(worker):
        raise OSError

    monkeypatch.setattr("game.engine.board.view.ai_worker.AiWorker._start", fail)


@pytest.fixture
def player(new_player):
    """One who is no longer offered Defense's lesson, or its expeditions."""
    new_player.window.records.record("defense", "lesson/offered", 1)
    new_player.window.records.record("defense", "expedition/offered", 1)
    return new_player
