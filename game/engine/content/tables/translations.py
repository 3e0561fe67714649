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


def has_only_texts(node: Node, spec: FieldSpec) -> bool:
    if spec.is_text:
        return node.value is not None
    if isinstance(node.value, dict):
        return all(has_only_texts(child, spec.child(name)) for name, child in node.value.items())
    entries = node.value if isinstance(node.value, list) else []
    return bool(entries) and all(has_only_texts(entry, spec.child(0)) for entry in entries)


def languages_in(node: Node, spec: FieldSpec) -> set[str]:
    return {language for text in texts_in(node, spec) for language in by_language(text)}


def lacks_original(old: Node, new: Node, spec: FieldSpec) -> bool:
    """Whether `new` has texts, and none in English or the language that `old` was written in."""
    originals = {code for text in texts_in(old, spec) for code in _original_languages(text)}
    given = languages_in(new, spec)
    return bool(originals and given) and given.isdisjoint(originals)


def is_translation(old: Node, new: Node, spec: FieldSpec) -> bool:
    """A translation changes nothing but texts, and leaves their English as it is.

    It may stop short, but a mere copy of the first entries cuts the list.
    """
    given = languages_in(new, spec)
    if not given - {ENGLISH}:
        return False
    is_copy = not lacks_original(old, new, spec) and not any(_changes(old, new, spec))
    adds_language = any(given - _own_languages(text) for text in texts_in(old, spec))
    return _Comparison(not is_copy, adds_language).matches(old, new, spec)


@dataclass(frozen=True)
class _Comparison:
    may_stop_short: bool
    adds_language: bool

    def matches(self, old: Node, new: Node, spec: FieldSpec) -> bool:
        if spec.is_text:
            changed = {language for _, language in _changes(old, new, spec)}
            keeps_original = changed.isdisjoint(_original_languages(old))
            return keeps_original and (isinstance(new.value, dict) or old.value == new.value)
        if isinstance(old.value, dict) and isinstance(new.value, dict):
            had, has = (_set_fields(fields, spec) for fields in (old.value, new.value))
            return (had <= has or self._may_omit_fields(old, new, spec)) and all(
                self.matches(old.value[name], child, spec.child(name))
                if name in old.value
                else name not in has
                for name, child in new.value.items()
            )
        if isinstance(old.value, list) and isinstance(new.value, list) and languages_in(old, spec):
            missing = len(old.value) - len(new.value)
            pairs = zip(old.value, new.value, strict=False)
            fits = missing == 0 or (missing > 0 and self.may_stop_short)
            return fits and all(self.matches(a, b, spec.child(0)) for a, b in pairs)
        return bool(old.plain() == new.plain())

    def _may_omit_fields(self, old: Node, new: Node, spec: FieldSpec) -> bool:
        """In an entry that rewords the author's text, a field that is left out has its default."""
        rewords = any(code in _own_languages(text) for text, code in _changes(old, new, spec))
        return not languages_in(new, spec) or (self.adds_language and not rewords)


def _changes(old: Node, new: Node, spec: FieldSpec) -> Iterator[tuple[Node, str]]:
    """Yields a text of `old` and a language, wherever `new` adds or changes one."""
    if spec.is_text:
        before = by_language(old)
        for language, text in by_language(new).items():
            if language not in before or before[language].value != text.value:
                yield old, language
    elif isinstance(old.value, dict) and isinstance(new.value, dict):
        for name in old.value.keys() & new.value.keys():
            yield from _changes(old.value[name], new.value[name], spec.child(name))
    elif isinstance(old.value, list) and isinstance(new.value, list):
        for before_entry, entry in zip(old.value, new.value, strict=False):
            yield from _changes(before_entry, entry, spec.child(0))


def _set_fields(fields: dict[str, Node], spec: FieldSpec) -> set[str]:
    """Those that don't have their default."""
    return {n for n, child in fields.items() if child.value != spec.child(n).schema.get("default")}


def by_language(text: Node) -> dict[str, Node]:
    return text.value if isinstance(text.value, dict) else {ENGLISH: text}


def _original_languages(text: Node) -> set[str]:
    """English, and the first language of a text that has no English."""
    languages = by_language(text)
    return {ENGLISH} if ENGLISH in languages else {ENGLISH, *list(languages)[:1]}


def _own_languages(text: Node) -> set[str]:
    """Those that its author wrote, as against those that another file has added."""
    languages = by_language(text)
    first = next(iter(languages.values()), text)
    return {code for code, node in languages.items() if node.place.file == first.place.file}
