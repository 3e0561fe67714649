"""YAML and JSON, read into values that remember their file, line and column.

`yaml.safe_load` would read `no` as false, `010` as 8 and `1:30` as 90, keep the last of two equal
keys and expand alias bombs. Only PyYAML's parser is used here; scalars are read as YAML 1.2 does.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from game.core.files import read_text
from game.core.problems import DataError, Place

MAX_DEPTH = 40
MAX_VALUES = 1_000_000

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


@dataclass(frozen=True, slots=True)
class Node:
    value: "dict[str, Node] | list[Node] | str | float | bool | None"
    place: Place
    key_place: Place | None = None

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: child.plain() for key, child in self.value.items()}
        if isinstance(self.value, list):
            return [child.plain() for child in self.value]
        return self.value

    def follow(self, path: Sequence[str | int]) -> "Node":
        """The node at a path, or the last one on the way that exists."""
        node = self
        for step in path:
            children: Any = node.value
            if isinstance(children, list):
                children = dict(enumerate(children))
            if not isinstance(children, dict) or step not in children:
                break
            node = children[step]
        return node

    @property
    def heading(self) -> Place:
        """Where a reader would look for this value: at its key, if it has one."""
        return self.key_place or self.place


def read_nodes(path: Path) -> Node:
    text = read_text(path)
    if path.suffix.lower() == ".json":
        text = text.replace("\t", " ")  # JSON may be indented with tabs; YAML may not
    try:
        return _Composer(path, yaml.parse(text, Loader=_Loader)).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(path, text, error) from None
    except yaml.reader.ReaderError as error:
        place = Place(path, text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1)
        raise DataError.at(place, "there is a control character here; delete it") from None


def _syntax_error(path: Path, text: str, error: yaml.MarkedYAMLError) -> DataError:
    mark, context = error.problem_mark, error.context or ""
    mend = "check the indentation and the colons here, and put text with ': ' in quotes"
    if error.context_mark and ("flow" in context or "quoted" in context):
        # The parser notices a missing bracket late; the place to look is where it opened.
        mark, mend = (
            error.context_mark,
            "close the bracket or quote that opens here, or add a comma",
        )
    elif error.context_mark and "simple key" in context:
        mark, mend = error.context_mark, "write 'name: value', with a space after the colon"
    place = Place(path, mark.line + 1, mark.column + 1) if mark else Place(path)
    if "\t" in "".join(text.splitlines()[place.line - 1 : place.line]):
        mend = "indent with spaces, not tabs"
    return DataError.at(place, f"{error.problem}; {mend}")


def _scalar(event: yaml.ScalarEvent) -> str | float | bool | None:
    text: str = event.value
    if event.style:
        return text
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else text


class _Composer:
    def __init__(self, path: Path, events: Iterator[yaml.Event]) -> None:
        self._path = path
        self._events = events
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0  # counts an alias as everything that it stands for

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
        return Place(self._path, event.start_mark.line + 1, event.start_mark.column + 1)

    def _node(self, event: Any, depth: int) -> Node:
        place = self._place(event)
        if depth > MAX_DEPTH:
            raise DataError.at(place, f"nested more than {MAX_DEPTH} deep; flatten it")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place)
        if event.tag:
            raise DataError.at(place, "tags are not read; put text that starts with ! in quotes")
        before = self._values
        self._count(1, place)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(_scalar(event), place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node([self._node(item, depth + 1) for item in self._until_end()], place)
        else:
            node = Node(self._mapping(depth + 1), place)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _until_end(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _alias(self, anchor: str, place: Place) -> Node:
        if anchor not in self._anchors:
            raise DataError.at(place, f"no anchor &{anchor} comes before this; define it above")
        node, size = self._anchors[anchor]
        self._count(size, place)
        return node

    def _count(self, values: int, place: Place) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise DataError.at(place, f"more than {MAX_VALUES:,} values; use fewer aliases")

    def _mapping(self, depth: int) -> dict[str, Node]:
        own: dict[str, Node] = {}
        for key in self._until_end():
            place = self._place(key)
            if not isinstance(key, yaml.ScalarEvent):
                raise DataError.at(place, "a key must be a plain name; write 'name: value'")
            if key.value in own:
                first = own[key.value].heading.line
                raise DataError.at(place, f"'{key.value}' is on line {first} too; keep only one")
            child = self._node(next(self._events), depth)
            own[key.value] = Node(child.value, child.place, place)
        return self._merged(own.pop("<<")) | own if "<<" in own else own

    @staticmethod
    def _merged(merge: Node) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        for source in reversed(merge.value if isinstance(merge.value, list) else [merge]):
            if not isinstance(source.value, dict):
                raise DataError.at(merge.heading, "'<<' takes a record; write '<<: *anchor'")
            fields |= source.value
        return fields
