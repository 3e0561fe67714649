"""The one rule for help and records in the table games.

Help is the computer's advice in a game that is under way: a hint, the coach, auto-play or a review.
It marks the match as assisted for good, and an assisted match sets no record. Undo is not help.
"""

from typing import Any

from game.engine.mode.lab import R
from game.engine.mode.summary import Summary
from game.engine.sim.match import Match


class TableSummary(Summary[R]):
    def has_record(self, match: Match[Any]) -> bool:
        """Whether there is a best score or a tally for a match like this one."""
        raise NotImplementedError

    def is_ranked(self, match: Match[Any]) -> bool:
        return self.has_record(match) and not match.assisted and match.first_setup is None

    def help_costs_record(self, match: Match[Any]) -> bool:
        return self.is_ranked(match) and not match.game.over


def take_help(match: Match[Any]) -> None:
    match.assisted = match.assisted or not match.game.over
