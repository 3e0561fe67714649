"""Reads YAML into nodes.

`yaml.safe_load` would read `no` as false, `010` as 8 and `1:30` as 90, keep the last of two equal
keys and expand alias bombs. Only PyYAML's parser is used here; scalars are read as YAML 1.2 does.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from game.engine.content.limits import MAX_ALIASED_VALUES, MAX_DEPTH
from game.engine.content.parsing.nodes import FIX_CODE_FENCE, Node, add_once, check_depth, number
from game.engine.problems import DataError, Place

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DECIMAL = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_BARE_CALL = re.compile(r"""\w\([^"{}]*, *'\w*' *$""")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


def parse_yaml(text: str, path: Path, all_text: bool = False) -> Node:
    """With `all_text`, every value stays text, so that version 1.10 does not become 1.1."""
    # The end-of-file mark of old Windows tools, and the spaces of text copied from a web page.
    text = text.rstrip("\x1a").replace("\u00a0", " ")
    try:
        return _Composer(path, yaml.parse(text, Loader=_Loader), all_text).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(path, text, error) from None
    except yaml.reader.ReaderError as error:
        at = text.find(chr(error.character)) if error.character >= 0 else 0
        place = Place(path, text.count("\n", 0, max(0, at)) + 1)
        raise DataError.at(place, "there is a control character here; delete it") from None


def _syntax_error(path: Path, text: str, error: yaml.MarkedYAMLError) -> DataError:
    mark, context = error.problem_mark, error.context or ""
    fix = "check the indentation and the colons here, and put text with ': ' in quotes"
    if "nesting depth" in str(error.problem):  # the parser looks ahead, and has a limit of its own
        fix = f"nest at most {MAX_DEPTH} deep"
    elif mark and "flow" in context and _follows_bare_call(text, mark.line, mark.column):
        fix = "between { and }, put a formula that has a comma in double quotes"
    elif error.context_mark and ("flow" in context or "quoted" in context):
        # The parser notices a missing bracket late; the place to look is where it opened.
        mark = error.context_mark
        fix = "close the bracket or quote that opens here, or add a comma"
    elif error.context_mark and "simple key" in context:
        mark, fix = error.context_mark, "write 'name: value', with a space after the colon"
    place = Place(path, mark.line + 1, mark.column + 1) if mark else Place(path)
    line = "".join(text.splitlines()[place.line - 1 : place.line])
    if "\t" in line:
        fix = "indent with spaces, not tabs"
    elif line.startswith("```"):
        fix = FIX_CODE_FENCE
    return DataError.at(place, f"{error.problem}; {fix}")


def _follows_bare_call(text: str, line: int, column: int) -> bool:
    """In `{if: stacks(self, 'rage') > 0}` the comma ends the value, and the parser stops at `)`."""
    written = "".join(text.splitlines()[line : line + 1])
    return bool(_BARE_CALL.search(written[max(0, column - 300) : column]))


def _scalar(event: yaml.ScalarEvent) -> str | float | bool | None:
    text: str = event.value
    if event.style:
        return text
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    return number(text) if _DECIMAL.fullmatch(text) else text


class _Composer:
    def __init__(self, path: Path, events: Iterator[yaml.Event], all_text: bool) -> None:
        self._path = path
        self._events = events
        self._all_text = all_text
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and height
        self._written = 0
        self._aliased = 0  # counts an alias as all the values that it expands to
        self._deepest = 0

    def document(self) -> Node:
        next(self._events)
        if isinstance(next(self._events), yaml.StreamEndEvent):
            return Node(None, Place(self._path))
        root = self._node(next(self._events), 0)
        next(self._events)
        if not isinstance(extra := next(self._events), yaml.StreamEndEvent):
            raise DataError.at(self._place(extra), "a second document starts here; remove '---'")
        return root

    def _place(self, event: Any) -> Place:
        start, inset = event.start_mark, None
        if isinstance(event, yaml.ScalarEvent) and event.end_mark:
            is_plain = event.end_mark.line == start.line and not event.anchor
            inset = int(bool(event.style)) if is_plain else None
        return Place(self._path, start.line + 1, start.column + 1, inset)

    def _node(self, event: Any, depth: int) -> Node:
        place = self._place(event)
        check_depth(depth, place)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place, depth)
        if event.tag:
            raise DataError.at(place, "tags are not supported; quote text that starts with !")
        before, deepest_outside = self._written + self._aliased, self._deepest
        self._written += 1
        self._deepest = depth
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value if self._all_text else _scalar(event), place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node([self._node(item, depth + 1) for item in self._until_end()], place)
        else:
            node = Node(self._mapping(depth + 1), place)
        if event.anchor:
            size = self._written + self._aliased - before
            self._anchors[event.anchor] = node, size, self._deepest - depth
        self._deepest = max(self._deepest, deepest_outside)
        return node

    def _until_end(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _alias(self, anchor: str, place: Place, depth: int) -> Node:
        if anchor not in self._anchors:
            raise DataError.at(place, f"no anchor &{anchor} comes before this; define it above")
        node, size, height = self._anchors[anchor]
        self._deepest = max(self._deepest, depth + height)
        check_depth(self._deepest, place)
        self._aliased += size
        if self._aliased > MAX_ALIASED_VALUES:
            message = f"aliases expand to over {MAX_ALIASED_VALUES:,} values; use fewer aliases"
            raise DataError.at(place, message)
        return node

    def _mapping(self, depth: int) -> dict[str, Node]:
        own: dict[str, Node] = {}
        for key in self._until_end():
            place = self._place(key)
            if not isinstance(key, yaml.ScalarEvent):
                raise DataError.at(place, "a key must be a plain name; write 'name: value'")
            add_once(own, key.value, self._node(next(self._events), depth), place)
        return self._merged(own.pop("<<")) | own if "<<" in own else own

    @staticmethod
    def _merged(merge: Node) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        for source in reversed(merge.value if isinstance(merge.value, list) else [merge]):
            if not isinstance(source.value, dict):
                raise DataError.at(merge.heading, "'<<' takes a row; write '<<: *anchor'")
            fields |= source.value
        return fields
