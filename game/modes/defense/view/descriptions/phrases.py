"""Numbers, ids and texts, as the parts of a sentence."""

from game.engine.text import Texts
from game.modes.defense.content.schema import Tables

SHARES = frozenset(
    {"armour", "ward", "tenacity", "interest", "repair_share", "upgrade_bonus", "fury"}
)
FACTORS = frozenset({"attack_speed", "damage_taken", "wall_damage_taken"})
"""These two are the stats that are shown as percentages. A factor starts at 100%."""

_TABLES = {"kinds": ("units", "enemies")}


def short_number(value: float) -> str:
    """Short enough for a meter: 7.5, 840, 12,400, 3.1e+09."""
    if value >= 1e8:
        return f"{value:.2g}"
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}".removesuffix(".0")


def plain(number: float) -> str:
    """0.125, 7.5, 12,400, 3.1e+09."""
    if 1000 <= abs(number) < 1e9:
        return f"{number:,.0f}"
    return f"{number + 0.0:.4g}" if abs(number) >= 1 else f"{number + 0.0:.3g}"


def percent(share: float) -> str:
    return f"{plain(round(share * 100, 9))}%"


class Phrases:
    def __init__(self, texts: Texts, tables: Tables) -> None:
        self.texts = texts
        self.tables = tables

    def say(self, key: str, /, **values: object) -> str:
        """A value may be empty, as a Korean pronoun is, and then leaves no gap."""
        return " ".join(self.texts(key, **values).split())

    def first(self, *keys: str) -> str:
        """The first key that has a text, or else the last."""
        return next((key for key in keys if key in self.texts), keys[-1])

    def joined(self, key: str, parts: list[str]) -> str:
        """The text puts `first` and `second` together. Empty parts are left out."""
        whole, *rest = list(filter(None, parts)) or [""]
        for part in rest:
            whole = self.texts(key, first=whole, second=part)
        return whole

    def name(self, word: str, what: str | None) -> str:
        """What players call an id of this table. Any other word stays as it is written."""
        if what == "damage types":
            return self.say(key) if (key := f"ability.type.{word}") in self.texts else word
        for table in _TABLES.get(what or "", (what or "",)):
            if name := getattr(getattr(self.tables, table, {}).get(word), "name", None):
                return self.texts.name(name)
        return word
