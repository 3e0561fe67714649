"""Turns pydantic's errors into problems with a line and a mend."""

import re
from collections.abc import Collection, Iterator, Sequence

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.core.problems import Problem, nearest, suggest
from game.data.nodes import Node
from game.data.shapes import shape_of

_EXPECTED = {
    "int_type": "a whole number, such as 12",
    "float_type": "a number, such as 1.5",
    "finite_number": "an ordinary number, such as 1.5",
    "string_type": "text in quotes",
    "bool_type": "true or false",
    "list_type": "a list, such as [a, b]",
    "dict_type": "fields, such as {name: value}",
    "model_type": "fields, such as {name: value}",
    "greater_than": "more than {gt:,.10g}",
    "greater_than_equal": "at least {ge:,.10g}",
    "less_than": "less than {lt:,.10g}",
    "less_than_equal": "at most {le:,.10g}",
    "literal_error": "{expected}",
}


def explain(
    error: ValidationError, model: type[BaseModel], node: Node, record_id: str, ids: Collection[str]
) -> Iterator[Problem]:
    errors = error.errors()
    absent = [each for each in errors if each["type"] == "missing" and len(each["loc"]) == 1]
    if len(absent) > 1:  # more likely a mistyped id than a record left half done
        errors = [each for each in errors if each not in absent]
        names = ", ".join(str(each["loc"][0]) for each in absent)
        close = nearest(record_id, ids)
        mend = f"did you mean '{close}'?" if close else "add them, or copy a record with 'extends'"
        yield Problem(node.heading, f"{record_id} is a new record, and is missing {names}; {mend}")
    for details in errors:
        path = [step for step in details["loc"] if step != "[key]"]
        found = node.follow(path)
        about_key = details["type"] in {"missing", "extra_forbidden"} or "[key]" in details["loc"]
        place = found.heading if about_key or isinstance(found.value, dict) else found.place
        yield Problem(place, f"{label(record_id, path)}: {_message(details, model)}")


def label(record_id: str, path: Sequence[str | int]) -> str:
    """A value's address, such as `fields.waves[2].gold`; lists count from 1, as people do."""
    return record_id + "".join(f"[{s + 1}]" if isinstance(s, int) else f".{s}" for s in path)


def _message(details: ErrorDetails, model: type[BaseModel]) -> str:
    kind, context = details["type"], details.get("ctx", {})
    if kind == "missing":
        return "this field is missing; add it"
    if kind == "extra_forbidden":
        *parents, name = details["loc"]
        return f"there is no such field; {suggest(str(name), _fields_at(model, parents))}"
    if kind == "value_error":
        return str(context["error"])
    if kind == "too_short":
        return f"this has {context['actual_length']} entries; give at least {context['min_length']}"
    if kind == "too_long":
        return f"this has too many entries; give at most {context['max_length']}"
    if kind in {"int_type", "float_type"} and _is_quoted_number(details["input"]):
        return f"found the text {_shown(details['input'])}; write the number without quotes"
    if kind in _EXPECTED:
        return f"found {_shown(details['input'])}; write {_EXPECTED[kind].format_map(context)}"
    return details["msg"]


def _is_quoted_number(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", value))


def _shown(value: object) -> str:
    if value is None:
        return "nothing"
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "fields"
    return str(value).lower() if isinstance(value, bool) else repr(value)[:60]


def _fields_at(model: type[BaseModel], path: Sequence[str | int]) -> list[str]:
    return [*shape_of(model).at(path).fields, *([] if path else ["extends", "remove"])]
