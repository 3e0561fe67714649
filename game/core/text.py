"""Everything that a player reads is looked up by key, in the player's language."""

from collections.abc import Mapping
from dataclasses import dataclass, field

ENGLISH = "en"

Name = str | dict[str, str]
"""A text in a data table: one for all languages, or one for each."""


@dataclass(frozen=True, slots=True)
class Message:
    """A text that the rules want said, still without a language."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict)


class Texts:
    def __init__(self, language: str, templates: Mapping[str, str]) -> None:
        self.language = language
        self._templates = templates

    def __call__(self, key: str, /, **values: object) -> str:
        local = {k: self.name(v) if isinstance(v, dict) else v for k, v in values.items()}
        return self._templates[key].format_map(local)

    def say(self, message: Message) -> str:
        return self(message.key, **message.values)

    def name(self, name: Name) -> str:
        if isinstance(name, str):
            return name
        return name.get(self.language) or name.get(ENGLISH) or next(iter(name.values()))
