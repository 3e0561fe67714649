"""The lines that describe a whole ability or buff, with the buffs that it gives."""

import ast
import math
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from game.engine.content.removals import Removals
from game.engine.gui import Line, theme
from game.engine.text import Texts
from game.modes.defense.content.abilities import Value
from game.modes.defense.content.holders import Held
from game.modes.defense.content.schema import Tables
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.abilities.grammar import AbilityRow, BuffRow
from game.modes.defense.sim.abilities.vocabulary import Names, Vocabulary
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import MOMENTS_PER_TICK, NEVER, TICKS_PER_SECOND
from game.modes.defense.sim.limits import LimitError, Work
from game.modes.defense.sim.program import Owner
from game.modes.defense.sim.stats import Side
from game.modes.defense.view.descriptions.draft import Draft, Gift, Probe
from game.modes.defense.view.descriptions.modifiers import modifier_sentence
from game.modes.defense.view.descriptions.phrases import Phrases, plain
from game.modes.defense.view.descriptions.rules import rule_sentence
from game.modes.defense.view.descriptions.written import own_text, readable_text

ABILITY = theme.colour("#9fdcff")
BUFF = theme.colour("#d9c2ff")
_ROWS_KEPT = 256
_Known = dict[str, object]
"""The buffs that have been explained, each with its id and strength, or None for any."""


class OnField(NamedTuple):
    battle: Battle
    actor: Actor


class _Sentence(NamedTuple):
    text: str
    blanks: dict[str, list[Probe]]
    gifts: list[Gift]


class AbilityDescriber:
    def __init__(self, texts: Texts, tables: Tables) -> None:
        self._texts, self._tables = texts, tables
        self._phrases, self._names = Phrases(texts, tables), Names(tables, Removals())
        # A tooltip asks in every frame.
        self._sentences = lru_cache(_ROWS_KEPT)(self._write)

    def all_of(
        self, held: Held, side: Side, holder: OnField | None = None, explained: Iterable[str] = ()
    ) -> Iterator[Line]:
        """With `holder`, formulas show their present values. `explained` buffs are left out."""
        known: _Known = dict.fromkeys(explained)
        for ability_id, params in held.items():
            if params is not None:
                yield from self._ability(ability_id, params, side, holder, known)

    def _ability(
        self,
        ability_id: str,
        params: Mapping[str, Any],
        side: Side,
        holder: OnField | None,
        known: _Known,
    ) -> Iterator[Line]:
        row, owner = self._tables.abilities[ability_id], Owner("abilities", ability_id)
        values = {name: params.get(name, spec.default) for name, spec in row.param_specs.items()}
        power = holder.actor.power if holder else 1
        if (text := own_text(self._phrases, row, values, row.param_specs, power)) is not None:
            name = self._texts.name(row.name)  # the game's own texts have theirs in them
            is_mods = readable_text(row, self._texts.language)
            yield Line(self._named(name, text) if is_mods else text, ABILITY)
            return
        sentences = self._sentences(owner, tuple(values.items()), side, self._texts.language)
        texts = (self._with_present(each, owner, holder) for each in sentences)
        yield Line(self._named(self._texts.name(row.name), next(texts, "")), ABILITY)
        yield from (Line(text, ABILITY) for text in texts)
        yield from self._gifts(sentences, known)

    def held_buff(self, buff_id: str, holder: OnField) -> Iterator[Line]:
        """Its stacks, the time that it has left, and what it does."""
        buff, say = holder.actor.buffs[buff_id], self._phrases.say
        title = self._texts.name(self._tables.buffs[buff_id].name)
        if buff.stacks > 1:
            title = say("ability.held.stacks", name=title, stacks=plain(buff.stacks))
        if buff.from_terrain:
            title = say("ability.held.terrain", name=title)
        elif buff.until != NEVER:
            ticks_left = (buff.until - holder.battle.moment) / MOMENTS_PER_TICK
            seconds = math.ceil(ticks_left / TICKS_PER_SECOND)
            title = say("ability.held.left", name=title, seconds=seconds)
        gift = Gift(buff_id, buff.strength, buff.duration)
        texts, _ = self._buff(gift, buff.stacks, holder, in_zone=buff.from_terrain)
        yield Line(self._named(title, next(iter(texts), "")), BUFF)
        yield from (Line(text, BUFF) for text in texts[1:])

    def unheld_buff(self, buff_id: str, strength: float, seconds: float) -> Iterator[Line]:
        texts, _ = self._buff(Gift(buff_id, strength, seconds))
        name = self._texts.name(self._tables.buffs[buff_id].name)
        yield Line(self._named(name, next(iter(texts), "")), BUFF)
        yield from (Line(text, BUFF) for text in texts[1:])

    def terrain_buff(self, buff_id: str, side: Side | None) -> Iterator[Line]:
        """With the buffs that it gives, since nothing else would explain those."""
        texts, gifts = self._buff(Gift(buff_id, 1, 0), side=side, in_zone=True)
        name = self._texts.name(self._tables.buffs[buff_id].name)
        yield Line(self._named(name, next(iter(texts), "")), BUFF)
        yield from (Line(text, BUFF) for text in texts[1:])
        yield from self._gifts([_Sentence("", {}, gifts)], {buff_id: None})

    def _gifts(self, sentences: list[_Sentence], known: _Known) -> Iterator[Line]:
        """Buffs may give each other, ever stronger, so only an ability's own gifts can repeat."""
        waiting = deque((gift, True) for sentence in sentences for gift in sentence.gifts)
        while waiting:
            gift, is_own = waiting.popleft()
            is_new = gift.buff not in known or (is_own and known[gift.buff] not in (None, gift[:2]))
            if not is_new or gift.buff not in self._tables.buffs:
                continue
            known[gift.buff] = gift[:2]
            texts, more = self._buff(gift)
            waiting += ((each, False) for each in more)
            if texts:
                name = self._texts.name(self._tables.buffs[gift.buff].name)
                yield from (Line(text, BUFF) for text in [self._named(name, texts[0]), *texts[1:]])

    def _buff(
        self,
        gift: Gift,
        stacks: int = 1,
        holder: OnField | None = None,
        side: Side | None = None,
        in_zone: bool = False,
    ) -> tuple[list[str], list[Gift]]:
        row, owner = self._tables.buffs[gift.buff], Owner("buffs", gift.buff)
        strength = self._texts("ability.word.strength") if gift.strength is None else gift.strength
        if text := own_text(self._phrases, row, {"strength": strength, "stacks": stacks}, {}):
            return [text], []
        numbers = ("strength", gift.strength), ("duration", gift.duration)
        values = tuple((name, number) for name, number in numbers if number is not None)
        side = holder.actor.side if holder else side
        sentences = self._sentences(owner, values, side, self._texts.language, in_zone)
        texts = [self._with_present(each, owner, holder) for each in sentences]
        return texts, [each for sentence in sentences for each in sentence.gifts]

    def _named(self, name: str, text: str) -> str:
        return self._texts("ability.named", name=name, text=text) if text else name

    def _write(
        self,
        owner: Owner,
        values: tuple[tuple[str, Value], ...],
        side: Side | None,
        _language: str,
        in_zone: bool = False,
    ) -> list[_Sentence]:
        grammar = AbilityRow if owner.table == "abilities" else BuffRow
        written_row = getattr(self._tables, owner.table)[owner.id]
        row = grammar.model_validate(written_row.model_dump(exclude_none=True))
        in_buff, constants = isinstance(row, BuffRow), {k: ast.Constant(v) for k, v in values}
        local = ("strength", "duration", "giver") if in_buff else ()

        def draft(in_modifier: bool) -> Draft:
            vocabulary = Vocabulary(self._names, {}, local, str, lambda *_: None, in_modifier)
            return Draft(self._phrases, vocabulary, constants, side)

        most = row.max_stacks if isinstance(row, BuffRow) else 1
        written = [
            *((modifier_sentence(new := draft(True), each, most), new) for each in row.modifiers),
            *(
                (rule_sentence(new := draft(False), each, in_buff, in_zone), new)
                for each in row.rules
            ),
        ]
        if most > 1 and not any(text for text, _ in written[: len(row.modifiers)]):
            limit = self._phrases.say("ability.held.most", most=plain(most))
            written.append((limit, draft(False)))  # a modifier's sentence would have said it
        return [
            _Sentence(text[0].upper() + text[1:], each.blanks, each.gifts)
            for text, each in written
            if text
        ]

    def _with_present(self, sentence: _Sentence, owner: Owner, holder: OnField | None) -> str:
        text = sentence.text
        for mark, probes in sentence.blanks.items():
            values = _work_out(probes, owner, holder) if holder else []
            listed = self._phrases.joined("ability.list", values)
            text = text.replace(mark, listed and self._texts("ability.now.values", values=listed))
        return text


def _work_out(probes: list[Probe], owner: Owner, holder: OnField) -> list[str]:
    battle, actor = holder
    buff = actor.buffs.get(owner.id) if owner.table == "buffs" else None
    context = Context(battle, owner, actor, buff=buff)
    # Counting a crowd is work, which must not come out of the battle's own allowance.
    allowance, battle.work = battle.work, Work()
    try:
        return [probe.show(probe.run(context)) for probe in probes]
    except LimitError:
        return []
    finally:
        battle.work = allowance
