"""What a game offers to the command line and the launcher, short of drawing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from game.core.game import Bot, Json, Rules
from game.core.match import Match
from game.core.problems import Problem


@dataclass(frozen=True)
class Options:
    """The command line's choices about what to play."""

    mods: Sequence[Path] = ()
    stage: str | None = None
    map_file: Path | None = None
    difficulty: str | None = None
    endless: bool = False


class OptionError(Exception):
    """An option names something that the game doesn't have."""


class Mode(Protocol):
    @property
    def schemas(self) -> Mapping[str, Any]:
        """The record class of each of its tables."""

    @property
    def bots(self) -> Mapping[str, Callable[[Any], Bot]]:
        """By name, what makes a bot from the rules."""

    def prepare(self, options: Options) -> tuple[Rules[Any], list[Problem]]:
        """Read the data, and return the rules and any warnings; or raise DataError."""

    def reopen(self, setup: Json) -> Rules[Any]:
        """The rules that a save was played with."""

    def check(self, mods: Sequence[Path], maps: Sequence[Path]) -> list[Problem]:
        """Every problem of the data with these mods, and of these maps."""

    def hint(self, match: Match[Any]) -> str:
        """A good command, for a game that is not over."""
