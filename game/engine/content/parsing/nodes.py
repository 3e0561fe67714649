"""Values that remember their file, line and column, whatever format they were read from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.content.limits import MAX_DEPTH
from game.engine.problems import DataError, Place

FIX_CODE_FENCE = "delete the lines of ```, which belong to the page that this was copied from"


@dataclass(frozen=True, slots=True)
class Node:
    value: "dict[str, Node] | list[Node] | str | float | bool | None"
    place: Place
    key_place: Place | None = None

    @classmethod
    def of(cls, value: Any, place: Place) -> "Node":
        """Wraps a plain value, and gives all its parts the same place."""
        if isinstance(value, dict):
            return cls({key: cls.of(child, place) for key, child in value.items()}, place)
        if isinstance(value, list):
            return cls([cls.of(child, place) for child in value], place)
        return cls(value, place)

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: child.plain() for key, child in self.value.items()}
        if isinstance(self.value, list):
            return [child.plain() for child in self.value]
        return self.value

    def follow(self, path: Sequence[str | int]) -> "Node":
        """Returns the node at a path, or the deepest node on that path that exists."""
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
        """The place to report for this value: that of its key, if it has one."""
        return self.key_place or self.place


def number(written: str | float) -> float:
    """Returns an int if the number is whole, so that 10.0 is valid in an integer field."""
    value = float(written)
    return int(value) if value.is_integer() and abs(value) < 1e15 else value


def add_once(fields: dict[str, Node], key: str, child: Node, key_place: Place) -> None:
    if key in fields:
        first = fields[key].heading.line
        raise DataError.at(key_place, f"'{key}' is on line {first} too; keep only one")
    fields[key] = Node(child.value, child.place, key_place)


def check_depth(depth: int, place: Place) -> None:
    if depth > MAX_DEPTH:
        raise DataError.at(place, f"nested more than {MAX_DEPTH} deep; flatten it")
