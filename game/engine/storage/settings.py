"""The player's settings."""

from typing import Annotated

from msgspec import Meta, field

from game.engine.paths import user_folder
from game.engine.problems import Problem
from game.engine.storage.envelope import Stored
from game.engine.storage.safe_file import SafeFile

Volume = Annotated[float, Meta(ge=0, le=1)]


class Settings(Stored):
    FORMAT = "madang-settings"

    language: str | None = None
    """None follows the system."""
    volume: Volume = 0.8
    music_volume: Volume = 0.7
    battle_volume: Volume = 1
    interface_volume: Volume = 1
    full_screen: bool = False
    scale: Annotated[float, Meta(ge=0.75, le=4)] | None = None
    """In pixels for each unit of the page. None fills the window."""
    animation_speed: Annotated[float, Meta(ge=0.25, le=8)] = 1
    reduced_motion: bool = False
    ask_about_tryouts: bool = True
    """Whether trying out a map asks before it replaces the saved try-out."""
    keys: dict[str, str] = field(default_factory=dict)
    """For each action that was given another key, that key's name."""
    pad: dict[str, list[str]] = field(default_factory=dict)
    """For each action whose buttons on the gamepad were changed, those that it has now."""


def _file(problems: list[Problem]) -> SafeFile[Settings]:
    return SafeFile(user_folder() / "settings.json", Settings.read, problems)


def load_settings(problems: list[Problem]) -> Settings:
    return _file(problems).load() or Settings()


def store_settings(settings: Settings, problems: list[Problem]) -> None:
    file = _file(problems)
    with file.locked():
        file.load()
        file.store(settings)
