"""The player's progress with one game's puzzles and lessons, kept in the records."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from itertools import count

from game.engine.board.puzzles.game import Puzzle
from game.engine.board.puzzles.options import SOLVED_MARK
from game.engine.days import day_number
from game.engine.sim.match import Match
from game.engine.storage.records import Records

_DAILY = "daily/"


class Mark(IntEnum):
    """Records store the number, and only ever raise it."""

    NEW = 0
    TRIED = 1
    """It has had a wrong move, a hint or its solution, so no later try is the first."""
    SOLVED = SOLVED_MARK
    FIRST_TRY = 3


@dataclass(frozen=True)
class Progress:
    records: Records
    game_id: str

    def mark(self, kind: str, row_id: str) -> Mark:
        return Mark(max(0, min(max(Mark), self.records.best(self.game_id, f"{kind}/{row_id}"))))

    def count(self, kind: str, ids: Iterable[str], mark: Mark = Mark.SOLVED) -> int:
        return sum(self.mark(kind, row_id) >= mark for row_id in ids)

    def next_unsolved(self, kind: str, ids: Iterable[str], after: str | None = None) -> str | None:
        """It goes round to the start. With all others solved, there is none."""
        order = list(ids)
        if after in order:
            order = order[order.index(after) + 1 :] + order[: order.index(after)]
        return next((each for each in order if self.mark(kind, each) < Mark.SOLVED), None)

    def note(self, match: Match[Puzzle], today: str) -> None:
        game, rules = match.game, match.game.rules
        slipped = bool(game.attempt.mistakes or game.attempt.gave_up or match.assisted)
        mark = Mark.TRIED if slipped else Mark.NEW
        if game.won:
            is_first = not slipped and self.mark(rules.puzzle_kind, rules.row_id) is Mark.NEW
            mark = Mark.FIRST_TRY if is_first else Mark.SOLVED
        values = {f"{rules.puzzle_kind}/{rules.row_id}": int(mark)}
        # Yesterday's counts too, since it may have been begun before midnight.
        if game.won and rules.daily and 0 <= day_number(today) - day_number(rules.daily) <= 1:
            values[_DAILY + rules.daily] = 1
        self.records.record_all(self.game_id, values)

    def has_solved_daily(self, day: str) -> bool:
        return bool(self.records.best(self.game_id, _DAILY + day))

    def streak(self, today: str) -> int:
        """The days in a row up to today, or up to yesterday while today's puzzle waits."""
        days, last = self._days(), day_number(today)
        return _run(days, last) or _run(days, last - 1)

    def best_streak(self) -> int:
        days = self._days()
        return max((_run(days, day) for day in days if day + 1 not in days), default=0)

    def _days(self) -> set[int]:
        days = set()
        for name in self.records.of(self.game_id):
            if name.startswith(_DAILY):
                with suppress(ValueError):
                    days.add(day_number(name.removeprefix(_DAILY)))
        return days


def _run(days: set[int], last: int) -> int:
    return next(length for length in count() if last - length not in days)
