"""What a dialogue says, offers and leads to, given the facts. Nothing here changes a game."""

from collections import Counter, deque
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from game.modes.rpg.content.conditions import Facts, flag_value, holds
from game.modes.rpg.content.quest_rows import Choice, Flags
from game.modes.rpg.content.schema import MAX_PARTY, Dialogue, Tables

MAX_SEARCH = 200
"""How many turns of a conversation are looked at, since a flag that counts may never repeat."""


class Exchange(NamedTuple):
    """What changes hands when a dialogue ends."""

    taken: dict[str, int]
    paid: int
    items: dict[str, int]
    gold: int
    heroes: list[str]


class Outcome(NamedTuple):
    """One way for a conversation to end."""

    answers: tuple[int, ...]
    """The choices that lead to it, each counted from 1 among those on offer."""
    spoken: tuple[str, ...]
    facts: Facts


def spoken_for(tables: Tables, key: str, facts: Facts) -> str:
    """The dialogue that `instead` leads to. A circle ends before it closes."""
    passed = [key]
    while True:
        others = (each.then for each in tables.dialogues[key].instead if holds(each.if_, facts))
        key = next(others, key)
        if key in passed:
            return passed[-1]
        passed.append(key)


def reachable(tables: Tables, key: str) -> set[str]:
    """This dialogue, and all that it may lead to under any conditions."""
    found, frontier = set[str](), [key]
    while frontier:
        if (key := frontier.pop()) not in found:
            found.add(key)
            dialogue = tables.dialogues[key]
            frontier += [each.then for each in dialogue.choices if each.then]
            frontier += [each.then for each in dialogue.instead]
    return found


def on_offer(dialogue: Dialogue, facts: Facts) -> list[Choice]:
    return [choice for choice in dialogue.choices if holds(choice.if_, facts)]


def exchange(tables: Tables, key: str, facts: Facts) -> Exchange:
    """It takes no more than the party has."""
    dialogue = tables.dialogues[key]
    if key in facts.heard and not dialogue.repeats:
        return Exchange({}, 0, {}, 0, [])
    held = facts.items
    taken = {item: min(count, held[item]) for item, count in dialogue.takes.items() if item in held}
    new = [hero for hero in dict.fromkeys(dialogue.joins) if hero not in facts.heroes]
    paid, gold = min(facts.gold, max(0, -dialogue.gold)), max(0, dialogue.gold)
    return Exchange(taken, paid, dict(dialogue.items), gold, new[: MAX_PARTY - len(facts.heroes)])


def after(tables: Tables, key: str, choice: Choice | None, facts: Facts) -> Facts:
    """The facts once a dialogue has ended with this choice."""
    taken, paid, items, gold, heroes = exchange(tables, key, facts)
    facts = replace(
        _with_flags(facts, tables.dialogues[key].sets),
        items=Counter(facts.items) - Counter(taken) + Counter(items),
        gold=facts.gold - paid + gold,
        heard={*facts.heard, key},
        heroes=[*facts.heroes, *heroes],
    )
    return _with_flags(facts, choice.sets) if choice else facts


def _with_flags(facts: Facts, sets: Flags) -> Facts:
    values = {name: flag_value(value, facts) for name, value in sets.items()}
    return replace(facts, flags={**facts.flags, **values})


def outcomes(tables: Tables, key: str, facts: Facts) -> Iterator[Outcome]:
    """The ways to end a conversation that stands at this dialogue, shortest first."""
    frontier, seen = deque([Outcome((), (key,), facts)]), {(key, facts.key())}
    while frontier:
        answers, spoken, facts = frontier.popleft()
        choices = on_offer(tables.dialogues[spoken[-1]], facts)
        if not choices:
            yield Outcome(answers, spoken, after(tables, spoken[-1], None, facts))
        for number, choice in enumerate(choices, 1):
            later = after(tables, spoken[-1], choice, facts)
            if not choice.then:
                yield Outcome((*answers, number), spoken, later)
                continue
            following = spoken_for(tables, choice.then, later)
            if len(seen) < MAX_SEARCH and (turn := (following, later.key())) not in seen:
                seen.add(turn)
                frontier.append(Outcome((*answers, number), (*spoken, following), later))


def can_end(tables: Tables, key: str, facts: Facts) -> bool:
    return next(outcomes(tables, key, facts), None) is not None


def is_news(tables: Tables, outcome: Outcome, before: Facts, cleared: Collection[str]) -> bool:
    """Whether it brings a dialogue, a flag or a battle that the party has not had yet."""
    battles = (battle_key(key) for key in outcome.spoken if tables.dialogues[key].battle)
    return (
        any(key not in before.heard for key in outcome.spoken)
        or any(name not in before.flags for name in outcome.facts.flags)
        or any(key not in cleared for key in battles)
    )


def has_news(tables: Tables, key: str, facts: Facts, cleared: Collection[str]) -> bool:
    key = spoken_for(tables, key, facts)
    endings = outcomes(tables, key, facts)
    return key not in facts.heard or any(is_news(tables, end, facts, cleared) for end in endings)


def battle_key(dialogue: str) -> str:
    """Stands for the battle of a dialogue wherever a map object's key stands for its own."""
    return f"dialogue {dialogue}"
