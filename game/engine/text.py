"""Everything that a player reads is looked up by key, in the player's language."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from game.engine.korean import PARTICLES, with_particle

ENGLISH = "en"
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}([-_]\w+)?")
# It has commas or over four digits, and is not part of a word or a fraction.
_LARGE_NUMBER = re.compile(r"(?<![A-Za-z\d.,])(?:\d{5,}|\d{1,3}(?:,\d{3})+)(?![A-Za-z\d])")
_MAGNITUDES = {"T": 10**12, "B": 10**9, "M": 10**6, "K": 10**3}

Name = str | dict[str, str]
"""A text in a data table: one for all languages, or one for each."""


@dataclass(frozen=True, slots=True)
class Message:
    """A text's key and values. The rules return these, since they know no language."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class _Word:
    """Lets a template ask for a Korean particle, as in `{unit:이/가}`."""

    value: object

    def __format__(self, form: str) -> str:
        if form in PARTICLES:
            return with_particle(str(self.value), form)
        return format(self.value, form)


def language_code(written: str) -> str:
    """One spelling for `pt_BR`, `pt-BR` and `pt-br`."""
    return written.lower().replace("_", "-")


def general_language(code: str) -> str:
    return code.partition("-")[0]


def closest_language(code: str, available: Collection[str]) -> str | None:
    """For `pt-br`: itself, or else `pt`, or else another kind of Portuguese."""
    general = general_language(code)
    kinds = [each for each in sorted(available) if general_language(each) == general]
    return code if code in available else next(iter(kinds), None)


def fill(template: str, values: Mapping[str, object]) -> str:
    if "/" in template:
        values = {name: _Word(value) for name, value in values.items()}
    return template.format_map(values)


def abbreviate_numbers(text: str) -> str:
    """`1,299,000 / 50000` becomes `1.2M / 50K`. It rounds down, so as to promise no more."""

    def abbreviate(found: re.Match[str]) -> str:
        number = float(found[0].replace(",", ""))
        for letter, size in _MAGNITUDES.items():
            if number >= 10 * size:
                return f"{number // size:g}{letter}"
            if number >= size:
                return f"{number * 10 // size / 10:g}{letter}"
        return found[0]

    return _LARGE_NUMBER.sub(abbreviate, text)


class Texts:
    def __init__(self, language: str, templates: Mapping[str, str]) -> None:
        self.language = language
        self._templates = templates

    def __call__(self, key: str, /, **values: object) -> str:
        return fill(self._templates[key], {k: self._local(v) for k, v in values.items()})

    def _local(self, value: object) -> object:
        if isinstance(value, Message):
            return self.say(value)
        return self.name(value) if isinstance(value, dict) else value

    def __contains__(self, key: str) -> bool:
        return key in self._templates

    def template(self, key: str) -> str:
        return self._templates[key]

    @property
    def letters(self) -> str:
        """Each letter that its texts use."""
        return "".join(set().union(*self._templates.values()))

    def become(self, other: "Texts") -> None:
        """Changes the language in place, so that every holder of this object follows."""
        self.language, self._templates = other.language, other._templates

    def say(self, message: Message) -> str:
        return self(message.key, **message.values)

    def say_if(self, message: Message | None) -> str | None:
        return self.say(message) if message else None

    def name(self, name: Name | Message) -> str:
        if isinstance(name, Message):
            return self(name.key, **name.values)
        if isinstance(name, str):
            return name
        if own := name.get(self.language):
            return own
        by_code = {language_code(written): text for written, text in name.items() if text}
        code = closest_language(self.language, by_code) or ENGLISH
        return by_code.get(code) or next(iter(name.values()))
