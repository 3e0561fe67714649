"""Checks that a mod's fonts open, and that they have the letters of its translations."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game.engine.content.font_files import FontFile, read_font
from game.engine.content.texts import entries_of, language_of, languages
from game.engine.problems import DataError, Place, Problem

_AFTER_CYRILLIC = "\u0530"


def check_fonts(fonts: Sequence[Path], texts: Sequence[Path]) -> list[Problem]:
    """These are only warnings, since the system's fonts may do."""
    problems, usable = [], []
    for file in fonts:
        try:
            usable.append(read_font(file))
        except DataError as error:
            message = f"'{file.name}' {error.problems[0].message}"
            problems.append(Problem(Place(file), message, warning=True))
    for file in (file for file in texts if usable and language_of(file) not in languages()):
        with suppress(DataError):  # `check_texts` reports it
            problems += islice(_missing_letters(file, usable), 1)
    return problems


def _missing_letters(file: Path, fonts: Sequence[FontFile]) -> Iterator[Problem]:
    for key, node in entries_of(file):
        for letter in filter(str.isalpha, str(node.value)):
            if not _is_built_in(letter) and not any(font.has(letter) for font in fonts):
                message = f"{key}: no font of this mod has '{letter}'; add one that does"
                yield Problem(node.place, message, warning=True)


def _is_built_in(letter: str) -> bool:
    return letter < _AFTER_CYRILLIC or unicodedata.name(letter, "").startswith("LATIN")
