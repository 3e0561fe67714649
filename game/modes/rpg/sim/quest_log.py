"""The quest log. It follows from the facts, so a save holds nothing of it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.modes.rpg.content.conditions import holds
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.events import QuestChanged


class Progress(NamedTuple):
    steps: list[int]
    """The indexes of the steps that hold. The quest stands at the last."""
    done: bool


def quest_log(adventure: Adventure) -> dict[str, Progress]:
    """The quests that have begun."""
    facts, log = adventure.facts(), {}
    for key, quest in adventure.tables.quests.items():
        if steps := [index for index, step in enumerate(quest.steps) if holds(step.if_, facts)]:
            log[key] = Progress(steps, quest.steps[steps[-1]].done)
    return log


def changes(before: Mapping[str, Progress], now: Mapping[str, Progress]) -> Iterator[QuestChanged]:
    for key, (steps, done) in now.items():
        if key not in before or before[key].steps[-1] != steps[-1]:
            change = "done" if done else "moved" if key in before else "started"
            yield QuestChanged(key, steps[-1], change)
