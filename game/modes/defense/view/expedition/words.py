"""Relics, twists, handicaps and an event's answers in words."""

from collections.abc import Iterator
from dataclasses import fields

from game.engine.graphics.textures import icon
from game.engine.gui import Line, theme
from game.engine.text import Texts
from game.modes.defense.content.schema import Family, Tables
from game.modes.defense.expedition.schema import ExpeditionTables, Outcome
from game.modes.defense.sim.abilities.deeds import COUNTED
from game.modes.defense.sim.state import Deeds
from game.modes.defense.view.describe import Describer, Portrait
from game.modes.defense.view.descriptions.abilities import OnField
from game.modes.defense.view.descriptions.phrases import short_number

CURSE = theme.colour("#f08cff")


class Words:
    def __init__(self, texts: Texts, tables: Tables, own: ExpeditionTables) -> None:
        self.texts, self.tables, self.own = texts, tables, own
        self.describe = Describer(texts, tables)

    def effect(
        self, key: str, style: theme.TextStyle = theme.SMALL, holder: OnField | None = None
    ) -> list[Line]:
        """What a relic, a twist or a handicap does, without its name."""
        return self.describe.effect(key, style, holder)

    def relic(self, key: str) -> Portrait:
        row = self.own.relics[key]
        colour = CURSE if row.cursed else theme.GOLD
        return Portrait(self.texts.name(row.name), colour, row.icon or icon("relic"))

    def family(self, key: str) -> Family | None:
        return self.tables.families.get(self.own.relics[key].family or "")

    def marks(self, key: str) -> list[Line]:
        """Its curse and its family."""
        lines = [Line(self.texts("expedition.relic.cursed"), CURSE)] * self.own.relics[key].cursed
        if family := self.family(key):
            text = self.texts("defense.set.family", name=family.name)
            lines.append(Line(text, theme.colour(family.colour)))
        return lines

    def lore(self, key: str, style: theme.TextStyle = theme.SMALL) -> list[Line]:
        lore = self.texts.name(self.own.relics[key].lore)
        return [Line(lore, theme.MUTED, style)] * bool(lore)

    def relic_tip(self, key: str, holder: OnField | None = None) -> list[Line]:
        name, colour, _ = self.relic(key)
        heading = Line(name, colour, theme.STRONG)
        return [heading, *self.marks(key), *self.effect(key, holder=holder)]

    def deeds(self, key: str, deeds: Deeds | None, most: int | None = None) -> Line:
        """With `most`, only that many counts. How often it acted says least, so it comes last."""
        counts = {name: round(getattr(deeds or Deeds(), name)) for name in _DEEDS}
        parts = [
            self.texts(
                f"expedition.deeds.{name}" if count > 0 else f"expedition.losses.{name}",
                count=short_number(abs(count)),
            )
            for name, count in counts.items()
            if count
        ]
        if parts:
            return Line(" · ".join(parts[:most]), theme.GOOD)
        row = self.own.relics[key]
        is_countable = row.rules or any(each.get("stat") in COUNTED for each in row.modifiers)
        state = "nothing" if is_countable else "steady"
        return Line(self.texts(f"expedition.deeds.{state}"), theme.MUTED)

    def handicap(self, key: str) -> str:
        row = self.own.ranks[key]
        parts = [line.text for line in self.effect(key)]
        if row.enemy_health != 1 and not row.text:
            parts.append(self.texts("expedition.start.health", share=row.enemy_health))
        if row.elites and not row.text:
            parts.append(self.texts("expedition.start.elites", count=row.elites))
        return self.texts("ability.named", name=row.name, text=" ".join(parts))

    def outcome(self, outcome: Outcome) -> list[Line]:
        """Costs first, and then gains."""
        nothing = Line(self.texts("expedition.event.nothing"), theme.MUTED)
        lines = sorted(self._changes(outcome), key=lambda line: line.colour == theme.GOOD)
        return lines or [nothing]

    def _changes(self, outcome: Outcome) -> Iterator[Line]:
        changes = {
            "pay": (-outcome.gold, theme.BAD),
            "wound": (-outcome.wall, theme.BAD),
            "lost_veterans": (outcome.lost_veterans, theme.BAD),
            "random_curses": (outcome.random_curses, CURSE),
            "earn": (outcome.gold, theme.GOOD),
            "heal": (outcome.wall, theme.GOOD),
            "random_relics": (outcome.random_relics, theme.GOOD),
        }
        for name, (count, colour) in changes.items():
            if count > 0:
                yield Line(self.texts(f"expedition.event.{name}", count=count), colour)
        if outcome.relic:
            row = self.own.relics[outcome.relic]
            text = self.texts("expedition.event.relic", name=row.name)
            yield Line(text, CURSE if row.cursed else theme.GOOD)


_DEEDS = sorted((each.name for each in fields(Deeds)), key=lambda name: name == "times")
