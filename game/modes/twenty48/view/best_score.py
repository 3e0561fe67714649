"""A match's scores on its board. A set position, an assisted match or a replay raises none."""

from game.engine.sim.match import UNDO, Match
from game.engine.storage.records import Records
from game.engine.system import today
from game.modes.twenty48.grid import largest
from game.modes.twenty48.mode import MODE
from game.modes.twenty48.rules import GAME_ID, Twenty48
from game.modes.twenty48.scores import Score, best_name, entries_for, no_undo_name, top_ten


class BestScore:
    def __init__(self, records: Records, match: Match[Twenty48]) -> None:
        self._records, self._match = records, match
        self._board_id = match.game.rules.board_id
        self.value = self._at_start = records.best(GAME_ID, best_name(self._board_id))
        self.without_undo = records.best(GAME_ID, no_undo_name(self._board_id))
        self._resumed_at = match.game.score
        self._peak = self._saved = Score(0, str(match.seed))
        self._commands_seen = 0
        # A game from a share code or a replay could be rehearsed, as with undo.
        self._has_undone = not match.counts

    @property
    def is_new(self) -> bool:
        return self._at_start < self._match.game.score == self.value and not self._match.assisted

    @property
    def place(self) -> int | None:
        """In the top ten, if the score on screen is the one that is listed."""
        listed = [each[:2] for each in top_ten(self._records.of(GAME_ID), self._board_id)]
        own = self._match.game.score, self._peak.game
        return listed.index(own) + 1 if own in listed and self._peak.points else None

    def update(self) -> None:
        match, game = self._match, self._match.game
        self._has_undone |= UNDO in map(str.lower, match.history[self._commands_seen :])
        self._commands_seen = len(match.history)
        if not MODE.summary.is_ranked(match) or self._records.suspended:
            return
        self.value = max(self.value, game.score)
        if not self._has_undone:
            self.without_undo = max(self.without_undo, game.score)
        if game.score > self._peak.points:
            day, tile = int(today().replace("-", "")), largest(game.grid)
            self._peak = Score(game.score, self._peak.game, tile, day, not self._has_undone)

    def save(self) -> None:
        if self._saved is self._peak:
            return
        self._saved, known = self._peak, self._records.of(GAME_ID)
        entries = entries_for(known, self._board_id, self._peak, self._resumed_at)
        entries[no_undo_name(self._board_id)] = self.without_undo
        self._records.record_all(GAME_ID, entries)
