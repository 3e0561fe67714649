"""Formats the problems of files as lines for a panel."""

import os
from collections.abc import Sequence
from pathlib import Path

from game.engine.gui import Line, theme
from game.engine.problems import Problem, shown_path
from game.engine.text import Texts

_MOST_SHOWN = 12


def problem_lines(texts: Texts, problems: Sequence[Problem], folder: Path) -> list[Line]:
    """Errors come first. Paths are relative to `folder`."""
    if not problems:
        return [Line(texts("mods.no_problems"), theme.GOOD, theme.STRONG)]
    lines = [Line(texts("mods.problems", count=len(problems)), style=theme.STRONG)]
    for problem in sorted(problems, key=lambda each: each.warning)[:_MOST_SHOWN]:
        file, place = shown_path(problem.place.file), problem.place
        name = file.relative_to(folder) if file.is_relative_to(folder) else Path(*file.parts[-2:])
        colour = theme.GOLD if problem.warning else theme.BAD
        lines.append(Line(f"{name.as_posix()}:{place.line}:{place.column}", colour, theme.STRONG))
        lines.append(Line(problem.message.replace(f"{folder}{os.sep}", ""), style=theme.BODY))
    return lines
