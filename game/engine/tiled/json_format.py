"""Tiled's JSON, read into dictionaries that remember their line."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.engine.problems import DataError, Place

MEND = "open it in Tiled and save it again, or put an earlier copy back"
_BRACE_OR_STRING = re.compile(r'[{}]|"[^"\\]*+(?:\\.[^"\\]*+)*+"')


class Fields(dict[str, Any]):
    __slots__ = ("place",)

    def __init__(self, fields: Any, place: Place) -> None:
        super().__init__(fields)
        self.place = place


def parse_json(path: Path, text: str) -> Any:
    places = _places(path, text)
    try:
        return json.loads(text, object_hook=lambda fields: Fields(fields, next(places)))
    except json.JSONDecodeError as error:
        place = Place(path, error.lineno, error.colno)
        raise DataError.at(place, f"broken JSON ({error.msg}); {MEND}") from None
    except ValueError:
        raise DataError.at(path, f"a number is too long; {MEND}") from None


def _places(path: Path, text: str) -> Iterator[Place]:
    """Where each object opens, in the order in which they close: the parser's own order."""
    opened, line, line_start, counted = [], 1, 0, 0
    for match in _BRACE_OR_STRING.finditer(text):
        start = match.start()
        if text[start] == "{":
            if breaks := text.count("\n", counted, start):
                line, line_start = line + breaks, text.rfind("\n", counted, start) + 1
            counted = start
            opened.append(Place(path, line, start - line_start + 1))
        elif text[start] == "}":
            yield opened.pop()
