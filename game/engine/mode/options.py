"""A game's options. Each field that it declares with `flag` becomes a command-line flag."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.engine.problems import suggest


def flag(about: str, default: object = None, only: Collection[str] = ()) -> Any:
    """`only` names the commands that take the flag, if not all of them do."""
    return field(default=default, metadata={"about": about, "only": only})


@dataclass(frozen=True)
class Options:
    mods: Sequence[Path] = ()
    map: Path | None = None
    """A game that has maps declares it again, with `flag`."""

    @property
    def chosen(self) -> dict[str, Any]:
        """Those that are set, besides the mods."""
        return {name: value for name, value in vars(self).items() if value and name != "mods"}

    @property
    def warning(self) -> str | None:
        return None


class OptionError(Exception):
    """An option names something that the game doesn't have."""


def require_option(option: str, value: str | None, known: Collection[str]) -> None:
    if value is not None and value not in known:
        raise OptionError(f"there is no {option} '{value}'; {suggest(value, known)}")
