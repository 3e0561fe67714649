"""The description that a row brings with it, as `text` or as `text_key`."""

from collections.abc import Mapping

from game.engine.text import ENGLISH, Name, closest_language, fill, language_code
from game.modes.defense.content.abilities import Behaviour, Param, Value
from game.modes.defense.sim.abilities.checks import text_error
from game.modes.defense.view.descriptions.phrases import Phrases, plain, short_number

_GROWS_WITH_POWER = {"defense.ability.burn": "damage"}


class _Number(float):
    """Without a form, 2.0 is written as 2. A whole percentage loses its decimal too."""

    def __str__(self) -> str:
        return plain(self)

    def __format__(self, form: str) -> str:
        return format(float(self), form).replace(".0%", "%") if form else str(self)


class _Words(str):
    """It may stand where a number was expected, so it ignores any form."""

    def __format__(self, form: str) -> str:
        return str(self)


def own_text(
    phrases: Phrases,
    row: Behaviour,
    values: Mapping[str, Value],
    specs: Mapping[str, Param],
    power: float = 1,
) -> str | None:
    """None if it has none. A save may name a text that has gone, or that no longer fits."""
    text = readable_text(row, phrases.texts.language)
    key = "" if text else row.text_key or ""
    template = phrases.texts.template(key) if key in phrases.texts else ""
    template = template or phrases.texts.name(text)
    if not template or text_error(template, [*values], [*values], any_form=bool(key)):
        return None
    shown = {name: _shown(phrases, value, specs.get(name)) for name, value in values.items()}
    grows = _GROWS_WITH_POWER.get(key, "")
    if isinstance(number := values.get(grows), int | float):
        shown[grows] = short_number(number * power)
    return fill(template, shown)


def readable_text(row: Behaviour, language: str) -> Name:
    """A translation into one language must not replace the description in all the others."""
    text = row.text or ""
    codes = [ENGLISH] if isinstance(text, str) else [*map(language_code, text)]
    return text if ENGLISH in codes or closest_language(language, codes) else ""


def _shown(phrases: Phrases, value: Value, spec: Param | None) -> object:
    if isinstance(value, bool):
        return _Words(phrases.say("ability.formula.true" if value else "ability.formula.false"))
    if not isinstance(value, str):
        return _Number(value)
    if spec and spec.choices and f"defense.word.{value}" in phrases.texts:
        return _Words(phrases.say(f"defense.word.{value}"))
    return _Words(phrases.name(value, spec.table if spec else None))
