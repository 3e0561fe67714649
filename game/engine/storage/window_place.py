"""Where the window was when the player last left."""

from pydantic import ConfigDict, PositiveInt

from game.engine.paths import user_folder
from game.engine.problems import Problem
from game.engine.storage.envelope import Stored
from game.engine.storage.safe_file import SafeFile


class WindowPlace(Stored):
    """It is no part of the settings, so that closing one window can't undo what another has set."""

    FORMAT = "madang-window"
    model_config = ConfigDict(defer_build=True)

    x: int
    y: int
    width: PositiveInt
    height: PositiveInt


def _file(problems: list[Problem]) -> SafeFile[WindowPlace]:
    return SafeFile(user_folder() / "window.json", WindowPlace.read, problems)


def load_place(problems: list[Problem]) -> WindowPlace | None:
    return _file(problems).load()


def store_place(place: WindowPlace, problems: list[Problem]) -> None:
    file = _file(problems)
    with file.locked():
        if file.load() != place:
            file.store(place)
