"""Checks conditions, and that the flags and items that a story waits for can ever come."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from game.engine.content.explain import label
from game.engine.content.formulas import FormulaError, Kind
from game.engine.content.rows import Row
from game.engine.content.tables.database import Database
from game.engine.problems import Problem, nearest
from game.modes.rpg.content.conditions import FLAGS, Mention, compiled
from game.modes.rpg.content.schema import Dialogue, Tables

FieldPath = tuple[str | int, ...]
Locate = Callable[[str, int], Problem]
"""Makes the problem for a message about a text, given the offset of a letter in that text."""


class Need(NamedTuple):
    """A flag that is read, or an item that is asked for."""

    mention: Mention
    locate: Locate


@dataclass
class FormulaChecker:
    tables: Tables
    database: Database
    problems: list[Problem] = field(default_factory=list)
    needs: list[Need] = field(default_factory=list)

    def check(self, text: str, locate: Locate, kind: Kind = Kind.FLAG) -> None:
        try:
            mentions = compiled(text, kind).mentions
        except FormulaError as error:
            self.problems.append(locate(str(error), error.offset or 0))
            return
        for mention in mentions:
            table, key, offset = mention
            if table == FLAGS or key in getattr(self.tables, table):
                self.needs.append(Need(mention, locate))
                continue
            removals = self.database.removals
            fix = removals.fix(key, getattr(self.tables, table), table)
            problem = locate(f"there is no '{key}' in {table}; {fix}", offset)
            # A mod may remove what the game's own conditions ask about, which then never holds.
            if not ((table, key) in removals.rows and self.database.is_built_in(problem.place)):
                self.problems.append(problem)

    def need_item(self, item: str, locate: Locate) -> None:
        self.needs.append(Need(Mention("items", item, 0), locate))

    def check_tables(self) -> "FormulaChecker":
        for table in ("dialogues", "encounters", "quests"):
            for key, row in getattr(self.tables, table).items():
                for path, text, kind in _formulas(row, ()):
                    self.check(text, partial(self._at, table, key, path), kind)
        for key, dialogue in self.tables.dialogues.items():
            for item in dialogue.takes:
                self.need_item(item, partial(self._at, "dialogues", key, ("takes",)))
        return self

    def _at(self, table: str, key: str, path: FieldPath, message: str, offset: int) -> Problem:
        place = self.database.nodes[table][key].follow(path).place.within(offset)
        return Problem(place, f"{label(key, path)}: {message}")


def _formulas(row: Row, path: FieldPath) -> Iterator[tuple[FieldPath, str, Kind]]:
    for name, value in row:
        if name == "if_" and isinstance(value, str):
            yield (*path, "if"), value, Kind.FLAG
        elif name == "sets":
            texts = ((flag, each) for flag, each in value.items() if isinstance(each, str))
            yield from (((*path, name, flag), text, Kind.NUMBER) for flag, text in texts)
        elif isinstance(value, list):
            for index, entry in enumerate(value):
                yield from _formulas(entry, (*path, name, index)) if isinstance(entry, Row) else ()


def check_dialogues(tables: Tables, database: Database) -> Iterator[Problem]:
    def problem(key: str, name: str, message: str, warning: bool = False) -> Problem:
        return Problem(database.place("dialogues", key, name), f"{key}.{name}: {message}", warning)

    endless = _endless(tables.dialogues)
    for key, dialogue in tables.dialogues.items():
        for name, lines in (("lines", dialogue.lines), ("again", dialogue.again)):
            if lines and all(line.if_ is not None for line in lines):
                yield problem(key, name, "every line has an 'if'; add one that is always spoken")
        if key in endless:
            message = "every choice leads to more choices, for ever; add one without 'then'"
            yield problem(key, "choices", message, warning=True)


def check_line_ups(tables: Tables, database: Database) -> Iterator[Problem]:
    """A mod may remove a monster that only the game's own `changes` still name."""
    for key, encounter in tables.encounters.items():
        for index, change in enumerate(encounter.changes):
            place = database.place("encounters", key, "changes", index)
            gone = (kind for kind in change.without + change.with_ if kind not in tables.monsters)
            for kind in () if database.is_built_in(place) else gone:
                fix = database.removals.fix(kind, tables.monsters, "monsters")
                yield Problem(place, f"{key}.changes: there is no '{kind}' in monsters; {fix}")


def _endless(dialogues: dict[str, Dialogue]) -> set[str]:
    """Those that can't end under any conditions."""
    left = {
        key: {each.then for each in dialogue.choices} | {each.then for each in dialogue.instead}
        for key, dialogue in dialogues.items()
        if any(choice.if_ is None for choice in dialogue.choices)
    }
    while ending := [key for key, onward in left.items() if not onward <= left.keys()]:
        for key in ending:
            del left[key]
    return set(left)


def unmet_needs(
    tables: Tables, needs: Sequence[Need], in_chests: Callable[[str], bool]
) -> Iterator[Problem]:
    dialogues = tables.dialogues.values()
    setters = [row.sets for row in dialogues] + [c.sets for row in dialogues for c in row.choices]
    flags = {name: None for sets in setters for name in sets}
    sources: Iterable[Collection[str]] = (
        *(dialogue.items for dialogue in dialogues),
        *(campaign.items for campaign in tables.campaigns.values()),
        *(shop.wares for shop in tables.shops.values()),
    )
    given = {item for source in sources for item in source}
    for (table, key, offset), locate in needs:
        if table == FLAGS and key not in flags:
            close = nearest(key, flags)
            fix = f"give a dialogue 'sets: {{{key}: 1}}'"
            fix = f"did you mean '{close}'? If not, {fix}" if close else fix
            message = f"the flag '{key}' is read but never set; {fix}"
        elif table == "items" and key not in given and not in_chests(key):
            fix = "put it in a chest, a shop or a dialogue's 'items'"
            message = f"the item '{key}' is needed, but nothing gives it; {fix}"
        else:
            continue
        problem = locate(message, offset)
        yield Problem(problem.place, problem.message, warning=True)
