"""JSON, with comments and trailing commas, read into nodes.

The json module tells no positions, and keeps the last of two equal keys without a word.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from game.engine.content.parsing.nodes import FENCE_MEND, Node, add_once, number, require_shallow
from game.engine.problems import DataError, Place

_GAP = re.compile(r"(?:[\s\x1a]+|//[^\n]*|/\*.*?\*/)*+", re.DOTALL)
_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"|[-+.\w]+|.?')
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_DECODER = json.JSONDecoder(strict=False)  # lets a tab stand in a text
_WORDS = {"true": True, "false": False, "null": None}


def parse_json(text: str, path: Path) -> Node:
    return _Parser(text, path).document()


def _tokens(text: str, path: Path) -> Iterator[tuple[str, Place]]:
    """After the last, the empty token for ever."""
    at, line, line_start = 0, 1, 0
    while (gap := _GAP.match(text, at)) and (token := _TOKEN.match(text, gap.end())):
        if breaks := gap[0].count("\n"):
            line, line_start = line + breaks, text.rfind("\n", at, gap.end()) + 1
        yield token[0], Place(path, line, gap.end() - line_start + 1)
        at = token.end()


class _Parser:
    def __init__(self, text: str, path: Path) -> None:
        self._tokens = _tokens(re.sub(r"\r+\n|\r", "\n", text), path)
        self._token, self._place = next(self._tokens)

    def document(self) -> Node:
        root = self._value(0) if self._token else Node(None, self._place)
        if self._token:
            raise self._unexpected("the table has ended, so check the brackets above")
        return root

    def _take(self) -> tuple[str, Place]:
        taken = self._token, self._place
        self._token, self._place = next(self._tokens)
        return taken

    def _unexpected(self, mend: str) -> DataError:
        found = f"found {self._token[:40]}" if self._token else "the file ends here"
        return DataError.at(self._place, f"{found}; {FENCE_MEND if self._token == '`' else mend}")

    def _value(self, depth: int) -> Node:
        token, place = self._token, self._place
        require_shallow(depth, place)
        if token == "[":
            return Node([self._value(depth + 1) for _ in self._entries("]")], place)
        if token == "{":
            fields: dict[str, Node] = {}
            for _ in self._entries("}"):
                key_place, key = self._place, self._text("put each name in straight double quotes")
                if self._token != ":":
                    raise self._unexpected("put a colon after the name")
                self._take()
                add_once(fields, key, self._value(depth + 1), key_place)
            return Node(fields, place)
        if token in _WORDS or _NUMBER.fullmatch(token):
            self._take()
            return Node(_WORDS[token] if token in _WORDS else number(token), place)
        return Node(self._text("write a number, true, false, or text in double quotes"), place)

    def _entries(self, closer: str) -> Iterator[None]:
        """Stops at the start of each entry, for the caller to read it."""
        _, opened = self._take()
        while self._token != closer:
            if self._token in {"", "]", "}"}:
                raise DataError.at(opened, f"close the bracket that opens here with {closer}")
            yield
            if self._token == ",":
                self._take()
            elif self._token not in {"", "]", "}"}:
                raise self._unexpected(f"put a comma or {closer} before it")
        self._take()

    def _text(self, mend: str) -> str:
        if not self._token.startswith('"'):
            raise self._unexpected(mend)
        try:
            text: str = _DECODER.decode(self._token)
            text.encode("utf-8")  # half of a surrogate pair could be neither drawn nor printed
        except ValueError:
            raise self._unexpected("close the quote, and write / or \\\\ for each \\") from None
        self._take()
        return text
