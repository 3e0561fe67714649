"""A game's computer players."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from game.engine.sim.game import AiTask, Bot
from game.engine.sim.match import Match


@dataclass
class Ai:
    bots: Mapping[str, Callable[[Any], Bot]]
    """By name, what makes a bot from the rules. The last is the strongest, and the default."""

    def bot_names(self, rules: Any) -> list[str]:
        """Those of `bots`, and any that the rules' own tables add."""
        return list(self.bots)

    def hint(self, match: Match[Any]) -> str:
        """A good command, for a game that is not over."""
        *_, strongest = self.bots.values()
        return strongest(match.rules)(match.game.observe())

    def reply(self, match: Match[Any]) -> AiTask | None:
        """What works out the computer's move, if it is the computer's turn."""
        return None
