"""Turns pydantic's errors into problems with a line and a fix."""

import re
from collections.abc import Collection, Iterator, Sequence

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.engine.content.field_specs import ROW_WORDS, FieldSpec, spec_of
from game.engine.content.parsing.nodes import Node
from game.engine.problems import Problem, nearest

_EXPECTED = {
    "int_type": "a whole number, such as 12",
    "float_type": "a number, such as 1.5",
    "finite_number": "an ordinary number, such as 1.5",
    "string_type": "text in quotes",
    "bool_type": "true or false",
    "greater_than": "more than {gt:,.10g}",
    "greater_than_equal": "at least {ge:,.10g}",
    "less_than": "less than {lt:,.10g}",
    "less_than_equal": "at most {le:,.10g}",
    "literal_error": "{expected}",
}
_MARK = re.compile(r"\[[a-z]+\]")
_CONTAINERS = {"list_type", "dict_type", "model_type"}
# Other games' names for our fields. By spelling alone, 'image' would suggest 'damage'.
_SYNONYMS = [
    {"sprite", "image", "picture", "icon"},
    {"health", "hp", "life"},
    {"damage", "attack", "atk", "dmg"},
    {"price", "cost"},
    {"bounty", "gold", "reward"},
    {"tier", "rarity"},
    {"tags", "family", "families"},
    {"times", "multiply"},
    {"plus", "add"},
    {"seconds", "duration", "time"},
    {"when", "on", "trigger"},
    {"do", "then", "actions"},
    {"if", "condition"},
    {"to", "target"},
    {"description", "text", "job", "advice"},
]


def explain(
    error: ValidationError, model: type[BaseModel], node: Node, row_id: str, ids: Collection[str]
) -> Iterator[Problem]:
    errors, spec = error.errors(), spec_of(model)
    missing = [each for each in errors if each["type"] == "missing" and len(each["loc"]) == 1]
    if len(missing) > 1:  # more likely a mistyped id than a half-written row
        errors = [each for each in errors if each not in missing]
        names = ", ".join(str(each["loc"][0]) for each in missing)
        close = nearest(row_id, ids)
        fix = f"did you mean '{close}'?" if close else "add them, or copy a row with 'extends'"
        yield Problem(node.heading, f"{row_id} is a new row, and is missing {names}; {fix}")
    for details in errors:
        # A step in brackets is no field: it marks a key, or one of the forms that a field may take.
        path = [step for step in details["loc"] if not _MARK.fullmatch(str(step))]
        found = node.follow(path)
        about_key = details["type"] in {"missing", "extra_forbidden"} or "[key]" in details["loc"]
        place = found.heading if about_key or isinstance(found.value, dict) else found.place
        yield Problem(place, f"{label(row_id, path)}: {_message(details, path, spec)}")


def label(row_id: str, path: Sequence[str | int]) -> str:
    """The path of a value, such as `fields.waves[2].gold`. List items count from 1."""
    return row_id + "".join(f"[{s + 1}]" if isinstance(s, int) else f".{s}" for s in path)


def _message(details: ErrorDetails, path: Sequence[str | int], row: FieldSpec) -> str:
    kind, context, found = details["type"], details.get("ctx", {}), details["input"]
    if kind == "missing":
        return "this field is missing; add it"
    if kind == "extra_forbidden":
        return f"there is no such field; {_field_fix(path, row)}"
    if kind == "value_error":
        return str(context["error"])
    if kind == "too_short":
        return f"this has {context['actual_length']} entries; give at least {context['min_length']}"
    if kind == "too_long":
        return f"this has too many entries; give at most {context['max_length']}"
    if kind in {"int_type", "float_type"} and _is_quoted_number(found):
        return f"found the text {_describe(found)}; write the number without quotes"
    if kind in _CONTAINERS and (names := _bare_names(found, row.at(path))):
        fields = ", ".join(f"{name}: {{}}" for name in names)
        return f"found {_describe(found)}; give each name its fields, as in {{{fields}}}"
    if kind in _CONTAINERS:
        what = "a list" if kind == "list_type" else "fields"
        return f"found {_describe(found)}; write {what}, such as {_example(row.at(path))}"
    if kind == "string_type" and isinstance(found, bool) and (of := row.at(path).note("x-table")):
        return f"found {_describe(found)}; write an id that 'madang show {of}' lists"
    if kind in _EXPECTED:
        expected = _EXPECTED[kind].format_map(context)
        return f"found {_describe(found)}; write {expected}{_number_hint(found, row.at(path))}"
    return details["msg"]


def _field_fix(path: Sequence[str | int], row: FieldSpec) -> str:
    """Suggests a field. If the name exists one level up or down, the indentation is wrong."""
    *parents, name = path
    owner = row.at(parents)
    if str(name).count(")") > str(name).count("("):
        return "between { and }, put a formula that has a comma in quotes"
    if inner := [f"'{each}:'" for each in owner.fields if name in owner.child(each).fields]:
        where = " or ".join(inner) if len(inner) < 4 else "the field that it is for"
        return f"indent it under {where}"
    if parents and isinstance(parents[-1], str) and name in row.at(parents[:-1]).fields:
        return f"indent it as far as '{parents[-1]}:', and no farther"
    fields = [*owner.fields, *([] if parents else ROW_WORDS)]
    lists = [each for each in owner.fields if name in owner.child(each).child(0).fields]
    if lists and not any(name in words for words in _SYNONYMS if words & {*fields}):
        return f"put it in an entry of '{lists[0]}:', which starts with a dash"
    same = (each for words in _SYNONYMS if name in words for each in fields if each in words)
    close = next(same, None) or nearest(str(name), fields)
    if close:
        return f"did you mean '{close}'?"
    if table := owner.note("x-fields-from"):
        return f"add it to {table}.yaml, or choose one that 'madang show {table}' lists"
    return f"choose from {', '.join(fields)}" if fields else "there are none here, so write {}"


def _bare_names(found: object, spec: FieldSpec) -> list[object]:
    """The rows of another table that are only listed, where each should have its fields."""
    names = found if isinstance(found, list) else [found]
    return [name for name in names if name in spec.fields][:3] if spec.note("x-fields-from") else []


def _example(spec: FieldSpec) -> str:
    if "array" in spec.types:
        item = spec.child(0)
        return f"[{_example(item)}]" if item.types & {"array", "object"} else "[a, b]"
    required = [name for choice in spec.choices for name in choice.get("required", ())]
    has_no_fields = any(choice.get("properties") == {} for choice in spec.choices)
    names = required[:3] or spec.fields[:1] or ([] if has_no_fields else ["name"])
    return "{" + ", ".join(f"{name}: ..." for name in names) + "}"


def _number_hint(found: object, spec: FieldSpec) -> str:
    """An extra hint for a value that is written like 25% or x2."""
    text = str(found).strip()
    if not spec.types & {"number", "integer"}:
        return ""
    if factor := re.fullmatch(r"[x*\u00d7] ?([0-9.]+)|([0-9.]+) ?[x\u00d7]", text):
        return f", or {{multiply: {factor[1] or factor[2]}}}"
    is_share = any(0 < choice.get("maximum", 0) <= 1 for choice in spec.choices)
    has_sign = text.endswith("%") and "number" in spec.types
    if (is_share or has_sign) and (percent := re.fullmatch(r"([0-9]{1,2}|100) ?%?", text)):
        return f": {percent[1]}% is {int(percent[1]) / 100:g}"
    return ""


def _is_quoted_number(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", value))


def _describe(value: object) -> str:
    if value is None:
        return "nothing"
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "fields"
    return str(value).lower() if isinstance(value, bool) else repr(value)[:60]
