"""The best score on a board. A set position, an assisted match or a replay never raises it."""

from game.engine.sim.match import Match
from game.engine.storage.records import Records
from game.modes.twenty48.mode import MODE
from game.modes.twenty48.rules import GAME_ID, Twenty48


def record_name(board_id: str) -> str:
    return f"best/{board_id}"


class BestScore:
    def __init__(self, records: Records, match: Match[Twenty48]) -> None:
        self._records, self._match = records, match
        self._name = record_name(match.game.rules.board_id)
        self.value = self._at_start = records.best(GAME_ID, self._name)

    @property
    def is_new(self) -> bool:
        return self._at_start < self._match.game.score == self.value and not self._match.assisted

    def update(self) -> None:
        if MODE.summary.is_ranked(self._match) and not self._records.suspended:
            self.value = max(self.value, self._match.game.score)

    def save(self) -> None:
        if self.value > self._records.best(GAME_ID, self._name):
            self._records.record(GAME_ID, self._name, self.value)
