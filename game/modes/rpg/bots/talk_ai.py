"""Chooses answers, by following a conversation to each of its ends."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from game.engine.sim.game import Json
from game.modes.rpg.content.conditions import Facts
from game.modes.rpg.content.conversation import Outcome, is_news, outcomes, spoken_for
from game.modes.rpg.content.schema import Tables


@dataclass(frozen=True)
class TalkAi:
    tables: Tables
    state: Json
    wanted: Collection[str]
    """The dialogues to lead to, wherever it can."""

    @cached_property
    def _facts(self) -> Facts:
        state, heroes = self.state, self.state["heroes"]
        worn = (item for hero in heroes for item in hero["gear"].values())
        items, kinds = Counter(state["bag"]) + Counter(worn), [hero["id"] for hero in heroes]
        return Facts(state["flags"], items, state["gold"], state["level"], state["heard"], kinds)

    def answer(self) -> str:
        """The first answer that leads to something new, or else the shortest way out."""
        ends = outcomes(self.tables, self.state["speech"]["dialogue"], self._facts)
        best = min(ends, key=self._rank, default=None)
        return f"choose {best.answers[0]}" if best else "skip"

    def _rank(self, end: Outcome) -> tuple[object, ...]:
        facts, onward = self._facts, end._replace(spoken=end.spoken[1:])
        wanted = sum(key in self.wanted and key not in facts.heard for key in set(onward.spoken))
        # The dialogue under way is heard whatever the answer, and so are the flags that it sets.
        own = self.tables.dialogues[end.spoken[0]].sets
        before = replace(facts, flags={**dict.fromkeys(own, 0), **facts.flags})
        is_new = is_news(self.tables, onward, before, self.state["cleared"])
        return -wanted, not is_new, 0 if is_new else len(end.answers), end.answers

    def changes_a_flag(self, dialogue: str) -> bool:
        ends = outcomes(self.tables, spoken_for(self.tables, dialogue, self._facts), self._facts)
        return any(end.facts.flags != self._facts.flags for end in ends)
