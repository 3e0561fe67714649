"""Applies a row of a file in text/LANGUAGE/tables/, which can change nothing but texts."""

from game.engine.content.explain import label
from game.engine.content.field_specs import FieldSpec
from game.engine.content.parsing.nodes import Node
from game.engine.content.tables.translations import by_language
from game.engine.problems import Problem, suggest

FieldPath = tuple[str, *tuple[str | int, ...]]
"""A row's id, followed by the field names and indexes that lead to a value."""


def translated(
    old: Node, new: Node, spec: FieldSpec, path: FieldPath, problems: list[Problem]
) -> Node:
    """An empty text is not translated yet. One whose original has gone is skipped."""

    def refuse(at: Node, cause: str, warning: bool = False) -> Node:
        problems.append(Problem(at.heading, f"{label(path[0], path[1:])}: {cause}", warning))
        return old

    if spec.is_text:
        if not isinstance(new.value, dict):
            return refuse(new, 'this needs its language; write it like {fr: "..."}')
        given = {code: text for code, text in new.value.items() if text.value not in ("", None)}
        if not given or not old.value:
            return old
        return Node(by_language(old) | given, old.place, old.key_place)
    if isinstance(old.value, list) and isinstance(new.value, list):
        if len(new.value) > len(old.value):
            cause = f"the list at {old.heading} is shorter, so this is skipped; match its entries"
            return refuse(new, cause, warning=True)
        entries = [
            translated(before, after, spec.child(0), (*path, index), problems)
            for index, (before, after) in enumerate(zip(old.value, new.value, strict=False))
        ]
        return Node([*entries, *old.value[len(entries) :]], old.place, old.key_place)
    if not (isinstance(old.value, dict) and isinstance(new.value, dict)):
        cause = "this folder holds only texts; change anything else in a table outside it"
        return old if old.value is None else refuse(new, cause)
    fields = dict(old.value)
    for name, child in new.value.items():
        inner = spec.child(name)
        if not inner.schema:
            refuse(child, f"there is no field '{name}'; {suggest(name, spec.fields)}")
        elif name in fields:
            fields[name] = translated(fields[name], child, inner, (*path, name), problems)
        elif not (inner.is_text or isinstance(child.value, dict | list)):
            refuse(child, f"'{name}' is no text; change it in a table outside this folder")
    return Node(fields, old.place, old.key_place)
