"""Tells a list that translates the earlier list from one that replaces it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.content.field_specs import FieldSpec
from game.engine.content.parsing.nodes import Node
from game.engine.text import ENGLISH


def texts_in(node: Node, spec: FieldSpec) -> Iterator[Node]:
    """Every text in a value that may have translations, however deep it lies."""
    if spec.is_text:
        yield node
    elif isinstance(node.value, dict) and spec.schema:
        for name, child in node.value.items():
            yield from texts_in(child, spec.child(name))
    elif isinstance(node.value, list) and spec.schema:
        item = spec.child(0)
        for child in node.value:
            yield from texts_in(child, item)


def languages_in(node: Node, spec: FieldSpec) -> set[str]:
    return {language for text in texts_in(node, spec) for language in _by_language(text)}


def adds_languages_only(old: Node, new: Node, spec: FieldSpec) -> bool:
    """Whether `new` has texts, and none in a language that `old` was written in."""
    own = {language for text in texts_in(old, spec) for language in _own_languages(text)}
    given = languages_in(new, spec)
    return bool(own and given) and given.isdisjoint({ENGLISH, *own})


def is_translation(old: Node, new: Node, spec: FieldSpec) -> bool:
    """A translation changes nothing but texts, and leaves their English as it is.

    In new languages it may stop short and leave fields out. In a language that the list has, a
    shorter list is a rewrite; and with the English beside it, so is a field that is left out.
    """
    given = languages_in(new, spec)
    if not given - {ENGLISH}:
        return False
    comparison = _Comparison(adds_languages_only(old, new, spec), ENGLISH not in given)
    return comparison.matches(old, new, spec)


@dataclass(frozen=True)
class _Comparison:
    may_stop_short: bool
    may_omit_fields: bool

    def matches(self, old: Node, new: Node, spec: FieldSpec) -> bool:
        if spec.is_text:
            before, after = _by_language(old).get(ENGLISH), _by_language(new).get(ENGLISH)
            same_english = after is None or (before is not None and before.value == after.value)
            return same_english and (isinstance(new.value, dict) or old.value == new.value)
        if isinstance(old.value, dict) and isinstance(new.value, dict):
            had, has = (_set_fields(fields) for fields in (old.value, new.value))
            return (self.may_omit_fields or had <= has) and all(
                self.matches(old.value[name], child, spec.child(name))
                if name in old.value
                else child.value is None
                for name, child in new.value.items()
            )
        if isinstance(old.value, list) and isinstance(new.value, list) and languages_in(old, spec):
            missing = len(old.value) - len(new.value)
            pairs = zip(old.value, new.value, strict=False)
            fits = missing == 0 or (missing > 0 and self.may_stop_short)
            return fits and all(self.matches(a, b, spec.child(0)) for a, b in pairs)
        return bool(old.plain() == new.plain())


def _set_fields(fields: dict[str, Node]) -> set[str]:
    return {name for name, child in fields.items() if child.value is not None}


def _by_language(text: Node) -> dict[str, Node]:
    return text.value if isinstance(text.value, dict) else {ENGLISH: text}


def _own_languages(text: Node) -> list[str]:
    """Those that its author wrote, as against those that another file has added."""
    languages = _by_language(text)
    first = next(iter(languages.values()), text)
    return [code for code, node in languages.items() if node.place.file == first.place.file]
