"""Errors and warnings about files, reported as `file:line:column: what is wrong; the fix`."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

UNPACKED: dict[Path, Path] = {}
"""Maps each temporary folder to the zip that was unpacked there, so messages can name the zip."""


def shown_path(file: Path) -> Path:
    for folder, archive in UNPACKED.items():
        if file.is_relative_to(folder):
            return archive / file.relative_to(folder)
    return file


@dataclass(frozen=True, slots=True)
class Place:
    file: Path
    line: int = 1
    column: int = 1
    inset: int | None = field(default=None, compare=False)
    """For a text on one line: how far its first letter is from `column`, which a quote may hold."""

    def within(self, offset: int) -> "Place":
        """The place of a letter of the text that starts here, if that is known."""
        if self.inset is None:
            return self
        return Place(self.file, self.line, self.column + self.inset + offset)

    def __str__(self) -> str:
        return f"{shown_path(self.file)}:{self.line}:{self.column}"


class WholeFile(Place):
    """For a problem that no known line holds."""

    def __str__(self) -> str:
        return str(shown_path(self.file))


@dataclass(frozen=True, slots=True)
class Problem:
    place: Place
    message: str
    warning: bool = False

    def __str__(self) -> str:
        return f"{self.place}: {'warning: ' if self.warning else ''}{self.message}"


class DataError(Exception):
    """One or more problems that stop a file from being used."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    @property
    def first(self) -> str:
        """The first problem that is no warning."""
        return str(next(problem for problem in self.problems if not problem.warning))

    @classmethod
    def at(cls, where: Place | Path, message: str) -> "DataError":
        return cls(Problem(where if isinstance(where, Place) else Place(where), message))


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem, file=sys.stderr)


def raise_errors(problems: Iterable[Problem]) -> None:
    """Raise all the problems together, unless they are only warnings."""
    distinct = list(dict.fromkeys(problems))
    if has_errors(distinct):
        raise DataError(*distinct)


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(not problem.warning for problem in problems)


def nearest(word: str, known: Iterable[str]) -> str | None:
    import difflib  # start-up suggests nothing

    by_lower_case = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word[:100].lower(), by_lower_case, n=1)
    return by_lower_case[close[0]] if close else None


def suggest(word: str, known: Iterable[str]) -> str:
    """The fix for an unknown name: the closest known name, or else the choices."""
    choices = list(dict.fromkeys(known))
    if close := nearest(word, choices):
        return f"did you mean '{close}'?"
    return "choose from " + ", ".join(choices[:12]) + (", ..." if len(choices) > 12 else "")
