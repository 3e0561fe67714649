"""Reads numbers in any locale's style, such as 1,234.5, 1.234,5 or 1 234,5."""

import re
from collections.abc import Iterable

from game.engine.content.parsing.nodes import number


def _pattern(decimal: str, groups: str) -> re.Pattern[str]:
    grouped = rf"[1-9][0-9]{{0,2}}(?:[{groups} '\u2019\u00a0\u2009\u202f][0-9]{{3}})+"
    fraction = rf"[{decimal}][0-9]+"
    return re.compile(rf"[-+]?(?:(?:{grouped}|[0-9]+)(?:{fraction})?|{fraction})([eE][-+]?[0-9]+)?")


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}


class AmbiguousNumberError(Exception):
    pass


def _readings(text: str) -> dict[str, float]:
    """Returns the value for each decimal mark with which the text is a valid number."""
    text = text.replace("\u2212", "-")
    return {
        mark: number(re.sub(rf"[^-+0-9eE{mark}]", "", text).replace(mark, "."))
        for mark, pattern in _PATTERNS.items()
        if pattern.fullmatch(text)
    }


class NumberParser:
    """Reads 1,234 in the way that the file's other numbers are written."""

    def __init__(self, cells: Iterable[str], delimiter: str) -> None:
        self._marks = {mark for cell in cells if len(r := _readings(cell)) == 1 for mark in r}
        self._delimiter = delimiter

    def read(self, text: str, integer: bool) -> float | None:
        readings = _readings(text)
        values = set(readings.values())
        if len(values) < 2:
            return next(iter(values), None)
        if len(self._marks) == 1:
            return readings[next(iter(self._marks))]
        if not self._marks:
            if integer and not all(isinstance(value, int) for value in values):
                return max(values, key=abs)
            if self._delimiter == ",":
                return readings["."]
            if self._delimiter == ";" and "," in text:  # semicolons imply decimal commas
                return readings[","]
        small, large = sorted(values, key=abs)
        raise AmbiguousNumberError(
            f"'{text}' may be {small} or {large}, as its mark may separate decimals or thousands;"
            f" write {large} or {text}0"
        )
