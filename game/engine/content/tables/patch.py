"""Applies a file to a table: it sets, computes, copies, moves and removes."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import BaseModel

from game.engine.content.explain import label
from game.engine.content.field_specs import CLEAR, FILE_WORDS, FieldSpec, spec_of
from game.engine.content.limits import MAX_PROBLEMS, MAX_TABLE_VALUES
from game.engine.content.parsing.nodes import Node, number
from game.engine.content.removals import Removal, Removals
from game.engine.content.tables.ordering import Position, reorder
from game.engine.content.tables.skipping import Skipper
from game.engine.content.tables.table_file import TableFile
from game.engine.content.tables.translation_patch import FieldPath, translated
from game.engine.content.tables.translations import (
    is_translation,
    lacks_original,
)
from game.engine.problems import DataError, Problem, nearest
from game.engine.text import ENGLISH

_ID = re.compile(r"[\w.-]+")
_OPERATIONS = ("multiply", "add", "append")  # in the order in which they apply
_POSITIONS = ("listed_before", "listed_after")


@dataclass
class Patch:
    """Changes a table in place. A value with a problem is left as it was."""

    name: str
    table: dict[str, Node]
    model: type[BaseModel]
    removals: Removals
    file: TableFile
    problems: list[Problem] = field(default_factory=list)
    _appended: int = 0
    _positions: dict[str, Position] = field(default_factory=dict)

    def apply(self, changes: Node) -> list[Problem]:
        if changes.value is None:
            return []
        if not isinstance(changes.value, dict):
            message = "a table maps ids to rows; start with a line 'my_id:'"
            return [Problem(changes.place, message)]
        pending = {key: change for key, change in changes.value.items() if key not in FILE_WORDS}
        absent = pending.keys() - self.table.keys()
        skipper = Skipper(
            self.name, self.table, self.model, self.removals, self.file, absent, self.problems
        )
        errors = 0
        for first in changes.value:
            try:
                for row_id, change in _take_with_ancestors(first, pending):
                    self._apply_row(row_id, change, skipper)
            except DataError as error:
                self.problems += error.problems
                if (errors := errors + 1) == MAX_PROBLEMS:
                    break
        try:
            self._reorder()
        except DataError as error:
            self.problems += error.problems
        return self.problems

    def _apply_row(self, row_id: str, change: Node, skipper: Skipper) -> None:
        if not _ID.fullmatch(row_id):
            fix = (
                f"did you mean '{CLEAR}'?" if nearest(row_id, [CLEAR]) else "use letters, digits, _"
            )
            raise DataError.at(change.heading, f"'{row_id}' is not an id; {fix}")
        if row_id == "clear" and change.value is True:
            raise DataError.at(change.heading, f"clear has no fields; did you mean '{CLEAR}'?")
        if not isinstance(change.value, dict):
            raise DataError.at(change.heading, f"{row_id} has no fields; {_fields_fix(change)}")
        fields = dict(change.value)
        if skipper.skips(row_id, change, _take_switch(fields, row_id, "if_exists")):
            return
        if self.file.only_texts:
            old, new = self.table[row_id], Node(fields, change.place, change.key_place)
            self.table[row_id] = translated(old, new, spec_of(self.model), (row_id,), self.problems)
            return
        removal, optional = (_take_switch(fields, row_id, name) for name in ("remove", "optional"))
        key = self.name, row_id
        if removal and removal.value:
            self._existing(row_id, change)
            self.removals.rows[key] = Removal(
                removal.heading, self.file.mod, self.table.pop(row_id)
            )
            self.removals.optional.discard(key)
            return
        self._take_position(row_id, fields)
        base = self.table.get(row_id)
        if key in self.removals.optional and self._is_whole(row_id, fields):
            self.removals.optional.remove(key)
            self._warn_of_rewording(base, change, row_id)
            base = None
        if optional and optional.value:
            self.removals.optional.add(key)
        elif optional:
            self.removals.optional.discard(key)
        if parent := fields.pop("extends", None):
            if isinstance(parent.value, dict | list | None):
                raise DataError.at(parent.heading, f"{row_id}.extends: write one id")
            if base:
                self._warn_of_conflict(base, change, (row_id,))
            base = self._original(str(parent.value), parent)
        change = Node(fields, change.place, change.key_place)
        self.table[row_id] = self._merged(base, change, (row_id,), copy=bool(parent))

    def _take_position(self, row_id: str, fields: dict[str, Node]) -> None:
        for name in [name for name in _POSITIONS if name in fields]:
            anchor = fields.pop(name)
            if isinstance(anchor.value, dict | list | None):
                raise DataError.at(anchor.heading, f"{row_id}.{name}: write one id")
            if row_id in self._positions:
                message = f"{row_id} has both {' and '.join(_POSITIONS)}; keep only one"
                raise DataError.at(anchor.heading, message)
            is_after = name == _POSITIONS[1]
            self._positions[row_id] = Position(str(anchor.value), is_after, anchor.heading)

    def _reorder(self) -> None:
        """It comes last, since a row may be placed beside one that is further down in the file."""
        positions = {key: each for key, each in self._positions.items() if key in self.table}
        for row_id, (anchor, _, place) in list(positions.items()):
            is_removed = (self.name, anchor) in self.removals.rows and anchor not in self.table
            if is_removed and (self.name, row_id) in self.removals.optional:
                del positions[row_id]
            else:
                self._existing(anchor, Node(anchor, place))
        if positions:
            reorder(self.table, positions)

    def _original(self, row_id: str, mention: Node) -> Node:
        """A mod may extend a row that it has itself cleared away."""
        removal = None if row_id in self.table else self.removals.rows.get((self.name, row_id))
        if removal and removal.row and removal.cleared and removal.mod == self.file.mod:
            return removal.row
        return self._existing(row_id, mention)

    def _is_whole(self, row_id: str, fields: Mapping[str, Node]) -> bool:
        """A mod's own row may have the id of an optional one that came later, and replaces it."""
        spec = spec_of(self.model)
        needed = spec.note("required") or ()
        is_full = all(
            name in fields and not self._builds_on_earlier((row_id, name), fields[name])
            for name in needed
        )
        return "extends" in fields or (is_full and not all(spec.child(n).is_text for n in needed))

    def _builds_on_earlier(self, path: FieldPath, change: Node) -> bool:
        """Whether it is an operation, or the translation of a list."""
        if isinstance(change.value, list) and (row := self.table.get(path[0])):
            return is_translation(row.follow(path[1:]), change, self._spec(path))
        return isinstance(change.value, dict) and not _has_fields(change)

    def _existing(self, row_id: str, mention: Node) -> Node:
        if row_id not in self.table:
            fix = self.removals.fix(row_id, self.table, self.name)
            raise DataError.at(mention.heading, f"there is no '{row_id}' in this table; {fix}")
        return self.table[row_id]

    def _merged(self, old: Node | None, change: Node, path: FieldPath, copy: bool) -> Node:
        """A `copy` is a row made by `extends`, so changing it can't conflict with another mod."""
        assert isinstance(change.value, dict)
        fields = dict(old.value) if old and isinstance(old.value, dict) else {}
        if old and isinstance(old.value, str) and self._spec(path).is_text:
            fields = {ENGLISH: old}  # a plain text becomes the English one
        if copy and fields and ENGLISH in change.value and self._spec(path).is_text:
            fields = {}  # the inherited translations are of the old name
        if old and fields and self._spec(path).note("x-starts-anew-with") in change.value:
            fields = {}  # another file has other frames
            if not copy:
                self._warn_of_conflict(old, change, path)
        for name, partner in getattr(self.model, "dropped_with", {}).items():
            new = change.value.get(partner)
            if new and not isinstance(new.value, dict) and name not in change.value:
                fields.pop(name, None)
        for name, child in change.value.items():
            before, inner = fields.get(name), (*path, name)
            if before and _has_fields(before) != _has_fields(child):
                before, child = _in_long_form(before, child, self._spec(inner))
            elif not before and child.value is None:
                self._warn_of_bare_name(child, inner)
            if before and not copy and isinstance(child.value, list):
                fields[name] = self._new_list(before, child, inner)
            elif before and not copy and name == ENGLISH and before.value == child.value:
                continue  # the English that a translation repeats is still its author's
            elif not isinstance(child.value, dict):
                if before and not copy:
                    self._warn_of_conflict(before, child, inner)
                fields[name] = child
            elif _has_fields(child):
                fields[name] = self._merged(before, child, inner, copy)
            else:
                try:
                    fields[name] = self._computed(before, child, inner)
                except DataError as error:
                    (problem,) = error.problems
                    message = f"{label(inner[0], inner[1:])}: {problem.message}"
                    if path[0] not in self.table and not copy:
                        message = self.removals.change_error(self.name, path[0]) or message
                    self.problems.append(Problem(problem.place, message))
        return Node(fields, change.place, change.key_place)

    def _new_list(self, old: Node, new: Node, path: FieldPath) -> Node:
        """A translation is merged entry by entry. Any other list replaces the old one."""
        spec = self._spec(path)
        if is_translation(old, new, spec):
            return self._translated(old, new, path)
        if lacks_original(old, new, spec):
            message = (
                f"{label(path[0], path[1:])} replaces the list at {old.heading} in every language;"
                " to translate it, keep its entries and their other fields, and change only texts"
            )
            self.problems.append(Problem(new.heading, message, warning=True))
        else:
            self._warn_of_conflict(old, new, path)
        return new

    def _translated(self, old: Node, new: Node, path: FieldPath) -> Node:
        if isinstance(new.value, dict):
            return self._merged(old, new, path, copy=False)
        if not (isinstance(old.value, list) and isinstance(new.value, list)):
            return old
        pairs = enumerate(zip(old.value, new.value, strict=False))
        entries = [
            self._translated(before, after, (*path, index)) for index, (before, after) in pairs
        ]
        return Node([*entries, *old.value[len(entries) :]], new.place, new.key_place)

    def _spec(self, path: FieldPath) -> FieldSpec:
        return spec_of(self.model).at(path[1:])

    def _warn_of_conflict(self, old: Node, new: Node, path: FieldPath) -> None:
        if old.place.file in self.file.other_mods and old.plain() != new.plain():
            message = (
                f"{label(path[0], path[1:])} is also set at {old.heading}, and this later value"
                " wins; if that is intended, list the other mod under 'dependencies' in mod.yaml"
            )
            self.problems.append(Problem(new.heading, message, warning=True))

    def _warn_of_rewording(self, replaced: Node | None, change: Node, row_id: str) -> None:
        """Where one field makes a whole row, its author may have meant to change only that."""
        assert isinstance(change.value, dict)
        had = replaced.value if replaced and isinstance(replaced.value, dict) else {}
        lost = ", ".join(f"'{name}'" for name in had if name not in change.value)
        needed = spec_of(self.model).note("required") or ()
        if lost and len(needed) == 1 and "extends" not in change.value:
            message = (
                f"{row_id} replaces a whole optional row, which loses its {lost}; copy the rest"
                f" from 'madang show {self.name} {row_id}', or give your own row another id"
            )
            self.problems.append(Problem(change.heading, message, warning=True))

    def _warn_of_bare_name(self, change: Node, path: FieldPath) -> None:
        """`name:` reads as null, though its author more likely means to add it."""
        spec = self._spec(path)
        is_chosen = spec_of(self.model).at(list(path)[1:-1]).note("x-fields-from")
        if is_chosen and "object" in spec.types and not spec.note("required"):
            message = f"with no value this removes it, but it isn't here; write '{path[-1]}: {{}}'"
            message = f"{label(path[0], path[1:])}: {message} to add it"
            self.problems.append(Problem(change.heading, message, warning=True))

    def _computed(self, old: Node | None, change: Node, path: FieldPath) -> Node:
        assert isinstance(change.value, dict)
        spec = self._spec(path)
        if old is None and not spec.types:
            return change  # validation reports the unknown field and suggests a name
        default = spec.schema.get("default", [] if "array" in spec.types else None)
        value = (old or Node.of(default, change.place)).value
        for name in filter(change.value.__contains__, _OPERATIONS):
            value = _operate(name, value, change.value[name])
            if name == "multiply" and spec.is_integer and isinstance(value, float):
                value = math.floor(value + 0.5) if math.isfinite(value) else value
        self._appended += len(value) if isinstance(value, list) else 0
        if self._appended > MAX_TABLE_VALUES:
            raise DataError.at(change.heading, "the lists grow too long; append less")
        return Node(value, change.place, change.key_place)


def _take_switch(fields: dict[str, Node], row_id: str, name: str) -> Node | None:
    if (switch := fields.pop(name, None)) and not isinstance(switch.value, bool):
        raise DataError.at(switch.place, f"{row_id}.{name}: write true or false")
    return switch


def _has_fields(node: Node) -> bool:
    """As against a plain value, or an operation on one."""
    value = node.value
    return isinstance(value, dict) and not (value and set(value) <= set(_OPERATIONS))


def _in_long_form(old: Node, new: Node, spec: FieldSpec) -> tuple[Node, Node]:
    """Where a plain value is short for one of several fields, a change keeps the others."""
    if new.value is None or not (name := spec.note("x-short-for")):
        return old, new
    old, new = (
        each if _has_fields(each) else Node({name: each}, each.place, each.key_place)
        for each in (old, new)
    )
    return old, new


def _fields_fix(change: Node) -> str:
    if isinstance(change.value, str) and re.match(r"\w+ ?[:=]", change.value):
        return "write each as 'name: value', with a space after the colon"
    if isinstance(change.value, list):
        return "write each as 'name: value', with no dash in front"
    return "indent them below it"


def _take_with_ancestors(first: str, pending: dict[str, Node]) -> list[tuple[str, Node]]:
    """Pops a change and those that it extends, ancestors first, wherever they are in the file."""
    chain: dict[str, Node] = {}
    row_id: object = first
    while isinstance(row_id, str) and row_id in pending:
        change = chain[row_id] = pending.pop(row_id)
        parent = change.follow(["extends"])
        row_id = None if parent is change else parent.value
        if isinstance(row_id, str) and row_id in chain:
            cycle = " -> ".join([*chain, row_id])
            raise DataError.at(parent.place, f"'extends' forms a cycle: {cycle}; remove one link")
    return list(reversed(chain.items()))


def _operate(name: str, old: object, operand: Node) -> float | list[Node]:
    if name == "append":
        if not isinstance(old, list) or not isinstance(operand.value, list):
            raise DataError.at(operand.heading, "'append' needs two lists; write {append: [...]}")
        return [*old, *operand.value]
    if isinstance(operand.value, bool) or not isinstance(operand.value, int | float):
        raise DataError.at(operand.place, f"'{name}' takes a number; write {{{name}: 1.5}}")
    if isinstance(old, bool) or not isinstance(old, int | float):
        raise DataError.at(operand.heading, f"there is no number here to {name}; set the value")
    # Rounded, so that 10 x 1.1 is 11 exactly.
    return number(round(old * operand.value if name == "multiply" else old + operand.value, 9))
