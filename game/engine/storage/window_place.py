"""Where the window was when the player last left."""

from typing import Annotated

from msgspec import Meta

from game.engine.paths import user_folder
from game.engine.problems import Problem
from game.engine.storage.envelope import Stored
from game.engine.storage.safe_file import SafeFile


class WindowPlace(Stored):
    """It is no part of the settings, so that closing one window can't undo what another has set."""

    FORMAT = "madang-window"

    x: int
    y: int
    width: Annotated[int, Meta(gt=0)]
    height: Annotated[int, Meta(gt=0)]


def _file(problems: list[Problem]) -> SafeFile[WindowPlace]:
    return SafeFile(user_folder() / "window.json", WindowPlace.read, problems)


def load_place(problems: list[Problem]) -> WindowPlace | None:
    return _file(problems).load()


def store_place(place: WindowPlace, problems: list[Problem]) -> None:
    file = _file(problems)
    with file.locked():
        if file.load() != place:
            file.store(place)
