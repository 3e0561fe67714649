"""Reads JSON, and keeps the position of each value.

The json module does the parsing but gives no positions, so a scan of the text supplies them:
one for every value of a table, and one for every object of a map, whose cells need none.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.engine.content.limits import MAX_DEPTH
from game.engine.content.parsing.nodes import FIX_CODE_FENCE, Node, add_once, check_depth, number
from game.engine.files import decode_json
from game.engine.problems import DataError, Place

_STRING = r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"'
_COMMENT = r"//.*|/\*(?s:.*?)\*/"
_UNCLOSED = r'".*|/\*(?s:.*)'  # a string or a comment, which is left for json.loads to refuse
# What people type and JSON forbids: comments, unusual spaces, trailing commas and leading zeros.
_EXTRAS = re.compile(
    rf"{_COMMENT}|(?P<kept>{_STRING}|{_UNCLOSED})|[^\S \n]|\x1a"
    rf"|,(?=(?:[\s\x1a]|{_COMMENT})*+[]}}])|(?<![-+.\w])(?P<sign>-?)0+(?=[0-9])"
)
_BRACES = re.compile(rf'(?:[^"{{}}]++|{_STRING})*+([{{}}])')
_TOKENS = re.compile(rf"({_STRING}|[-+.\w]+|[^\s,:])")

_FIX_VALUE = "write a number, true, false, or text in double quotes"
_FIX_STRING = "close the quote, and write / or \\\\ for each \\"
# The keys are the first words of the json module's error messages.
_FIXES = {
    "Expecting property": "put each name in straight double quotes",
    "Expecting ':'": "put a colon after the name",
    "Expecting ','": "put a comma or a closing bracket before it",
    "Extra data": "the table has ended, so check the brackets above",
    "Unterminated string": _FIX_STRING,
}


class Fields(dict[str, Any]):
    """A JSON object with the position of its opening brace."""

    __slots__ = ("place",)

    def __init__(self, fields: Any, place: Place) -> None:
        super().__init__(fields)
        self.place = place


def parse_json_objects(text: str, path: Path, fix: str) -> Any:
    """Reads JSON that a program wrote into plain values, with Fields for its objects."""
    # The hook is called as each object closes.
    places = _closing_order(_scan(_BRACES, text, path))
    return decode_json(text, path, fix, lambda fields: Fields(fields, next(places)))


def parse_json(text: str, path: Path) -> Node:
    """Reads JSON that a person wrote. It may have comments and trailing commas."""
    text = _EXTRAS.sub(_blanked, re.sub(r"\r+\n|\r", "\n", text))
    if not text.strip():
        return Node(None, Place(path))
    try:
        # Objects come as tuples of pairs, so that a repeated key is noticed.
        value = json.loads(
            text, strict=False, object_pairs_hook=tuple, parse_int=number, parse_float=number
        )
    except json.JSONDecodeError as error:
        raise _syntax_error(error, path) from None
    except RecursionError:
        raise DataError.at(path, f"nested more than {MAX_DEPTH} deep; flatten it") from None
    return _node(value, (place for token, place in _tokens(text, path) if token not in "]}"), 0)


def _blanked(match: re.Match[str]) -> str:
    """Replaces an extra with spaces, so that everything else keeps its line and column."""
    if match["sign"]:
        return "-".rjust(len(match[0]))
    return match["kept"] or re.sub(".", " ", match[0])


def _scan(pattern: re.Pattern[str], text: str, path: Path) -> Iterator[tuple[str, Place]]:
    line, line_start, counted = 1, 0, 0
    for match in pattern.finditer(text):
        start = match.start(1)
        if breaks := text.count("\n", counted, start):
            line, line_start = line + breaks, text.rfind("\n", counted, start) + 1
        counted = start
        yield match[1], Place(path, line, start - line_start + 1)


def _tokens(text: str, path: Path) -> Iterator[tuple[str, Place]]:
    """Yields keys, values and brackets. Refuses an open quote and NaN, which json accepts."""
    for token, place in _scan(_TOKENS, text, path):
        if token in {'"', "NaN", "Infinity", "-Infinity"}:
            raise _unexpected(token, place, _FIX_STRING if token == '"' else _FIX_VALUE)
        yield token, place


def _closing_order(tokens: Iterator[tuple[str, Place]]) -> Iterator[Place]:
    opened = []
    for token, place in tokens:
        if token == "{":
            opened.append(place)
        else:
            yield opened.pop()


def _node(value: Any, places: Iterator[Place], depth: int) -> Node:
    """`places` has one for each key and value, in the order of the text."""
    place = next(places)
    check_depth(depth, place)
    if isinstance(value, list):
        return Node([_node(item, places, depth + 1) for item in value], place)
    if isinstance(value, tuple):
        fields: dict[str, Node] = {}
        for key, child in value:
            key_place = _node(key, places, depth).place
            add_once(fields, key, _node(child, places, depth + 1), key_place)
        return Node(fields, place)
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        raise DataError.at(place, "this text has half of a \\u pair; type the character itself")
    return Node(value, place)


def _syntax_error(error: json.JSONDecodeError, path: Path) -> DataError:
    found = re.match(rf"{_TOKENS.pattern}|.?", error.doc[error.pos :])
    token, opened = found[0] if found else "", []
    for earlier, place in _tokens(error.doc[: error.pos], path):
        if earlier in {"[", "{"}:
            opened.append((place, "]" if earlier == "[" else "}"))
        elif earlier in {"]", "}"} and opened:
            opened.pop()
    if opened and token in {"", "]", "}"} - {opened[-1][1]}:
        place, closer = opened[-1]
        return DataError.at(place, f"close the bracket that opens here with {closer}")
    fix = next((fix for start, fix in _FIXES.items() if error.msg.startswith(start)), _FIX_VALUE)
    return _unexpected(token, Place(path, error.lineno, error.colno), fix)


def _unexpected(token: str, place: Place, fix: str) -> DataError:
    return DataError.at(place, f"found {token[:40]}; {FIX_CODE_FENCE if token == '`' else fix}")
