"""The difference between two JSON values, so that a hot reload stores only what changed.

A delta is `[value]`, which replaces the old value, or `[changes, splices]` for a list or an object.
Each change is `[key, delta]`. Each splice is `[start, stop, items]`, where an object's items are
`[key, value]`, or `[key]` for one that has only moved. The order of keys is kept, since
the order of a table's rows matters.
"""

import json
from difflib import SequenceMatcher
from typing import Any

Delta = list[Any]


def delta(old: Any, new: Any) -> Delta:
    if isinstance(old, dict) and isinstance(new, dict):
        shared = [key for key in old if key in new]
        items = [[key] if key in old else [key, value] for key, value in new.items()]
        return [_changes(old, new, shared), _splices([*old], [*new], items)]
    if not (isinstance(old, list) and isinstance(new, list)):
        return [new]
    if len(old) == len(new):
        return [_changes(old, new, range(len(old))), []]
    return [[], _splices([*map(json.dumps, old)], [*map(json.dumps, new)], new)]


def _changes(old: Any, new: Any, keys: Any) -> list[Any]:
    # Compared as text, because == ignores the order of keys and takes 1, 1.0 and True for the same.
    changed = (key for key in keys if json.dumps(old[key]) != json.dumps(new[key]))
    return [[key, delta(old[key], new[key])] for key in changed]


def _splices(old: list[str], new: list[str], items: list[Any]) -> list[Any]:
    steps = SequenceMatcher(None, old, new).get_opcodes()
    return [[start, stop, items[i:j]] for kind, start, stop, i, j in steps if kind != "equal"]


def apply_delta(old: Any, edits: Delta) -> Any:
    """Returns the new value, which shares its unchanged parts with the old one."""
    if len(edits) == 1:
        return edits[0]
    changes, splices = edits
    new = old.copy()
    for key, change in changes:
        new[key] = apply_delta(old[key], change)
    items = [[key] for key in new] if isinstance(new, dict) else new
    for start, stop, inserted in reversed(splices):
        items[start:stop] = inserted
    if isinstance(new, list):
        return items
    return {key: added[0] if added else new[key] for key, *added in items}


def only_numbers(edits: Delta) -> bool:
    """Whether it does nothing but set numbers."""
    if len(edits) == 1:
        return isinstance(edits[0], int | float)
    changes, splices = edits
    return not splices and all(only_numbers(change) for _, change in changes)
