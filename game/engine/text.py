"""Everything that a player reads is looked up by key, in the player's language."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine.korean import PARTICLES, with_particle

ENGLISH = "en"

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


def fill(template: str, values: Mapping[str, object]) -> str:
    if "/" in template:
        values = {name: _Word(value) for name, value in values.items()}
    return template.format_map(values)


class Texts:
    def __init__(self, language: str, templates: Mapping[str, str]) -> None:
        self.language = language
        self._templates = templates

    def __call__(self, key: str, /, **values: object) -> str:
        local = {k: self.name(v) if isinstance(v, dict) else v for k, v in values.items()}
        return fill(self._templates[key], local)

    def __contains__(self, key: str) -> bool:
        return key in self._templates

    def become(self, other: "Texts") -> None:
        """Changes the language in place, so that every holder of this object follows."""
        self.language, self._templates = other.language, other._templates

    def say(self, message: Message) -> str:
        return self(message.key, **message.values)

    def say_if(self, message: Message | None) -> str | None:
        return self.say(message) if message else None

    def name(self, name: Name) -> str:
        if isinstance(name, str):
            return name
        return name.get(self.language) or name.get(ENGLISH) or next(iter(name.values()))
