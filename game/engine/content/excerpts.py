"""Quotes the line that a problem is on, with a caret under its column."""

import re
import unicodedata
from pathlib import Path

from game.engine.files import read_text
from game.engine.problems import DataError, Place

_WIDTH = 100


class Excerpts:
    def __init__(self) -> None:
        self._lines: dict[Path, list[str]] = {}

    def at(self, place: Place) -> list[str]:
        if place == Place(place.file):
            return []  # it is about the whole file, which may be binary or private
        lines = self._lines_of(place.file)
        if place.line > len(lines) or lines[place.line - 1].strip() == "{":
            return []  # the brace with which Tiled starts an object is no help
        start = max(0, place.column - 1 - _WIDTH // 2) if place.column > _WIDTH else 0
        cut = lines[place.line - 1][start : start + _WIDTH]
        line = "".join(char if char.isprintable() else " " for char in cut)
        before = line[: place.column - 1 - start]
        indent = sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in before)
        return [f"{place.line:>6} | {line}", f"{'':>6} | {' ' * indent}^"]

    def _lines_of(self, file: Path) -> list[str]:
        if file not in self._lines:
            try:
                self._lines[file] = re.split(r"\r\n?|\n", read_text(file))
            except DataError:
                self._lines[file] = []
        return self._lines[file]
