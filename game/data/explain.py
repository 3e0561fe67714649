"""Turns pydantic's errors into problems with a line and a mend."""

from collections.abc import Iterator, Sequence
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.core.problems import Problem, suggest
from game.data.nodes import Node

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
    error: ValidationError, model: type[BaseModel], node: Node, record_id: str
) -> Iterator[Problem]:
    for details in error.errors():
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
    if kind in _EXPECTED:
        return f"found {_shown(details['input'])}; write {_EXPECTED[kind].format_map(context)}"
    return details["msg"]


def _shown(value: object) -> str:
    if value is None:
        return "nothing"
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "fields"
    return str(value).lower() if isinstance(value, bool) else repr(value)[:60]


def _fields_at(model: type[BaseModel], path: Sequence[str | int]) -> list[str]:
    for step in path:
        if isinstance(step, str) and step in model.model_fields:
            model = _model_in(model.model_fields[step].annotation) or model
    return list(model.model_fields)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
