"""Finds the errors in rules, modifiers and formulas, and says where they are written."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from string import Formatter

from game.engine.content.explain import label
from game.engine.content.tables.database import Database
from game.engine.content.texts import read_templates
from game.engine.korean import PARTICLES
from game.engine.problems import Place, Problem, suggest
from game.engine.text import ENGLISH
from game.modes.defense.content.checks import Offspring
from game.modes.defense.content.holders import Held
from game.modes.defense.content.schema import Tables
from game.modes.defense.sim.abilities.compiler import Compiled, Compiler
from game.modes.defense.sim.abilities.grammar import AbilityRow, BuffRow
from game.modes.defense.sim.abilities.scope import FieldPath, Finding
from game.modes.defense.sim.abilities.triggers import TRIGGERS, sides_heard
from game.modes.defense.sim.abilities.vocabulary import ATTRIBUTE_SIDES
from game.modes.defense.sim.program import Owner
from game.modes.defense.sim.stats import ENEMIES, PLAYER, STATS, UNITS, Side

NUMBER_FORMS = "g", ".0%", ".1%"
_HOLDERS: dict[str, Side] = {"units": UNITS, "enemies": ENEMIES, "stages": PLAYER}
AlsoHeld = Mapping[tuple[str, str], Held]
"""By table and id, the abilities that other rows than stages give the player."""

_WHOM: dict[Side, str] = {UNITS: "units", PLAYER: "the player"}


class AbilityChecks:
    def __init__(
        self, tables: Tables, database: Database, also_held: AlsoHeld | None = None
    ) -> None:
        self._tables, self._database = tables, database
        self._game_texts: dict[str, dict[str, str]] = {}
        self.compiler = Compiler(tables, database.removals)
        self.held: dict[tuple[str, str], list[Compiled]] = {
            (table, key): self.compiler.held(row.abilities)
            for table in _HOLDERS
            for key, row in getattr(tables, table).items()
        }
        self.held |= {row: self.compiler.held(held) for row, held in (also_held or {}).items()}
        in_use = {id(each): each for held in self.held.values() for each in held}
        self.in_use = [*in_use.values(), *self.compiler.buffs.values()]

    def problems(self) -> Iterator[Problem]:
        """A row that nobody holds is checked too, with its default params."""
        compiler = self.compiler
        samples = [
            compiler.ability(
                key, {}, is_sample=any(p.default is None for p in row.param_specs.values())
            )
            for key, row in compiler.abilities.items()
        ]
        rows = [*samples, *compiler.buffs.values()]
        known = set()
        for compiled in rows:
            for path, message, offset in compiled.notes.errors:
                known.add((compiled.owner, path))
                yield self._problem(compiled.owner, path, message, offset)
            told = {path for path, _, _ in compiled.notes.errors}
            for path, message, _ in (*compiled.notes.warnings, *self._idle_gifts(compiled)):
                if path not in told:
                    told.add(path)
                    yield self._problem(compiled.owner, path, message, warning=True)
        for (table, key), held in self.held.items():
            for compiled in held:
                place = self._database.place(table, key, "abilities", compiled.owner.id)
                for path, message, _ in compiled.notes.errors:
                    if (compiled.owner, path) not in known:
                        where = label(compiled.owner.id, path)
                        yield Problem(place, f"{key}: with these params, in {where}, {message}")
                yield from self._check_fit(key, _HOLDERS.get(table, PLAYER), compiled, place)
        yield from self._check_bonuses()
        yield from self._check_elites()
        yield from self._check_mentions([*samples, *self.in_use])
        for table, written in ("abilities", compiler.abilities), ("buffs", compiler.buff_rows):
            for key, row in written.items():
                yield from self._check_row(Owner(table, key), row)

    def offspring(self) -> dict[str, list[Offspring]]:
        return {
            key: [young for each in self.held["enemies", key] for young in each.notes.offspring]
            for key in self._tables.enemies
        }

    def brought(self) -> set[str]:
        """The units that a rule may bring onto the field."""
        mentions = (mention for each in self.in_use for mention in each.notes.mentions)
        return {each.text for each in mentions if each.what.startswith("units")}

    def _problem(
        self,
        owner: Owner,
        path: FieldPath,
        message: str,
        offset: int | None = None,
        warning: bool = False,
    ) -> Problem:
        node = self._database.nodes[owner.table][owner.id].follow(path)
        if isinstance(node.value, dict | list):
            place = node.heading
        else:
            place = node.place if offset is None else node.place.within(offset)
        return Problem(place, f"{label(owner.id, path)}: {message}", warning)

    def _check_fit(
        self, holder: str, side: Side, compiled: Compiled, place: Place
    ) -> Iterator[Problem]:
        """Any holder may have any ability, but some parts do nothing for some holders."""
        name = compiled.owner.id
        is_own_row = self._database.place("abilities", name) == place  # as a relic is
        whom = side if side != PLAYER else "the player" if is_own_row else "a stage"
        for rule in compiled.rules:
            trigger = TRIGGERS[rule.trigger]
            if rule.below is not None and side != ENEMIES:
                message = f"{holder}: '{name}' waits for its holder's health to fall 'below'"
                fix = "only enemies have health, so give it to an enemy"
                yield Problem(place, f"{message}; {fix}", warning=True)
                return
            if side not in trigger.subjects and not sides_heard(rule.trigger, rule.of, side):
                others, meant = trigger.subjects[0], trigger.for_enemies
                fix = "remove it" if rule.trigger == "cast" else f"add 'of: {others}' to its rule"
                fix = f"use '{meant}', or {fix}" if meant and side == ENEMIES else fix
                message = f"{holder}: '{name}' waits for '{rule.trigger}', which never happens to"
                yield Problem(place, f"{message} {whom}; {fix}", warning=True)
                return
        for path, message, _ in islice(self._misfits(side, compiled), 1):
            if is_own_row:
                yield self._problem(compiled.owner, path, f"this {message}", warning=True)
            else:
                yield Problem(place, f"{holder}: {label(name, path)} {message}", warning=True)

    def _misfits(self, side: Side, compiled: Compiled) -> Iterator[Finding]:
        notes = compiled.notes
        for path, sides, of in notes.on_self:
            if side not in sides:
                fix = f", or its rule 'of: {of}'" if of in sides else ""
                message = f"is aimed at its holder, but works only on {' or '.join(sides)}"
                yield Finding(path, f"{message}; give it a 'to'{fix}")
        for path, buff, sides in notes.gifts:
            if not sides and (others := self._works_only_on(buff, [side])):
                message = f"is aimed at its holder, but '{buff}' changes only {others}"
                yield Finding(path, f"{message}; give it a 'to'")
        for what, name, path, _ in notes.mentions:
            if what == "own" and side not in (sides := ATTRIBUTE_SIDES.get(name, [side])):
                message = f"reads 'self.{name}', which only {' or '.join(sides)} have"
                yield Finding(path, f"{message}; read it of 'target', 'source' or 'other'")

    def _idle_gifts(self, compiled: Compiled) -> Iterator[Finding]:
        for path, buff, sides in compiled.notes.gifts:
            if sides and (others := self._works_only_on(buff, sides)):
                message = f"'{buff}' changes only {others}, but is given to {' or '.join(sides)}"
                yield Finding(path, f"{message}; write 'to: self', or a search")

    def _works_only_on(self, buff: str, given_to: Collection[Side]) -> str:
        """Whom a buff is for, if it does nothing for these. A bare mark is for anyone."""
        row = self.compiler.buff_rows.get(buff)
        if not row or row.rules or any(each.to not in (None, "self") for each in row.modifiers):
            return ""
        sides = dict.fromkeys(side for each in row.modifiers for side in STATS[each.stat].sides)
        return "" if sides.keys() & {PLAYER, *given_to} else " or ".join(sides)

    def _check_bonuses(self) -> Iterator[Problem]:
        for key, family in self._tables.families.items():
            for index, bonus in enumerate(family.bonuses):
                side = PLAYER if bonus.to == "player" else UNITS
                if why := self._why_idle(bonus.buff, side):
                    place = self._database.place("families", key, "bonuses", index, "buff")
                    fix = "choose another buff" + (", or another 'to'" if side == PLAYER else "")
                    message = f"{key}: this goes to {_WHOM[side]}, but {why}; {fix}"
                    yield Problem(place, message, warning=True)

    def _check_elites(self) -> Iterator[Problem]:
        for key, stage in self._tables.stages.items():
            for number, wave in enumerate(stage.waves):
                for index, group in enumerate(wave):
                    if group.elite and (why := self._why_idle(group.elite, ENEMIES)):
                        place = self._database.place("stages", key, "waves", number, index, "elite")
                        message = f"{key}: an elite is an enemy, but {why}; choose another buff"
                        yield Problem(place, message, warning=True)

    def _why_idle(self, buff: str, side: Side) -> str:
        """For a buff that lasts, and so never expires. Empty if it does something."""
        row = self.compiler.buff_rows[buff]
        if others := self._works_only_on(buff, [side]):
            return f"'{buff}' changes only {others}"
        may_fire = any(
            rule.when != "expire"
            and (side == ENEMIES or rule.below is None)
            and (side in TRIGGERS[rule.when].subjects or sides_heard(rule.when, rule.of, side))
            for rule in row.rules
        )
        may_change = any(
            each.to not in (None, "self") or {side, PLAYER} & {*STATS[each.stat].sides}
            for each in row.modifiers
        )
        if row.rules and not (may_fire or may_change):
            return f"'{buff}' waits for '{row.rules[0].when}', which never happens to such a holder"
        return ""

    def _check_mentions(self, rows: list[Compiled]) -> Iterator[Problem]:
        holders = self._tables.units.values(), self._tables.enemies.values()
        tags = dict.fromkeys(tag for table in holders for row in table for tag in row.tags)
        mentions = [(each.owner, mention) for each in rows for mention in each.notes.mentions]
        counters = dict.fromkeys(each.text for _, each in mentions if each.what == "set")
        for owner, (what, text, path, offset) in mentions:
            if what == "tag" and text and text not in tags:
                fix = suggest(text, tags) if tags else "add it to the 'tags' of one"
                message = f"no unit or enemy has the tag '{text}'; {fix}"
            elif what == "name" and text and text not in counters:
                fix = suggest(text, counters) if counters else "set it with the action 'set'"
                message = f"nothing sets the counter '{text}'; {fix}"
            else:
                continue
            yield self._problem(owner, path, message, offset, warning=True)

    def _check_row(self, owner: Owner, row: AbilityRow | BuffRow) -> Iterator[Problem]:
        casts = [index for index, rule in enumerate(row.rules) if rule.when == "cast"]
        if len(casts) > 1:
            message = "an ability has one button; move this 'cast' to an ability of its own"
            yield self._problem(owner, ("rules", casts[1]), message)
        params = row.param_specs if isinstance(row, AbilityRow) else {}
        names = [*params] if isinstance(row, AbilityRow) else ["strength", "stacks"]
        numbers = [name for name in names if name not in params or not params[name].is_text]
        texts = row.text if isinstance(row.text, dict) else {"": row.text or ""}
        for language, text in texts.items():
            if error := text_error(text, names, numbers):
                yield self._problem(owner, ("text", language) if language else ("text",), error)
        if row.text_key is not None and (error := self._key_error(row.text_key, names, numbers)):
            yield self._problem(owner, ("text_key",), error)

    def _key_error(self, key: str, names: list[str], numbers: list[str]) -> str | None:
        """A translation may use only the placeholders of the English text."""
        file = key.partition(".")[0]
        if file not in self._game_texts:
            self._game_texts[file] = read_templates(ENGLISH, file)
        if (template := self._game_texts[file].get(key)) is None:
            fix = suggest(key, read_templates(ENGLISH))
            return f"the game has no text '{key}'; {fix}, or write your own words as 'text'"
        if error := text_error(template, names, numbers, any_form=True):
            return f"its text, \"{template}\", doesn't fit this row: {error}; or write a 'text'"
        return None


def text_error(
    text: str, names: list[str], numbers: list[str], any_form: bool = False
) -> str | None:
    """Allows only plain placeholders, which rules out `{a.__class__}` and huge widths."""
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        return "a brace is unmatched; close it, or write {{ or }} for a literal brace"
    for _, name, form, conversion in parts:
        if name is None:
            continue
        if name not in names:
            fix = suggest(name, names) if names else "add it to 'params'"
            return f"there is no param '{name}' to put here; {fix}"
        if form and form not in PARTICLES and name not in numbers:
            return f"'{name}' is no number; write {{{name}}}"
        if conversion or not (any_form or not form or form in (*PARTICLES, *NUMBER_FORMS)):
            return f"write {{{name}}}, or {{{name}:.0%}} for a share"
    return None
