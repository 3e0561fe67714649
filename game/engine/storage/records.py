"""The player's records, by game and by name: best results, which only rise, and counters."""

from collections.abc import Callable, Iterable, Mapping

from msgspec import field

from game.engine.paths import user_folder
from game.engine.problems import Problem
from game.engine.rating import RatedGame, Rating
from game.engine.storage.envelope import Stored
from game.engine.storage.history import History
from game.engine.storage.safe_file import SafeFile


class _StoredRecords(Stored):
    FORMAT = "madang-records"

    best: dict[str, dict[str, int]] = field(default_factory=dict)


def _rated(game_id: str) -> str:
    return f"{game_id}/rated"


def _change_in(entry: Mapping[str, object]) -> int | None:
    return change if isinstance(change := entry.get("change"), int) else None


class Records:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.suspended = False
        """While set, nothing is recorded: a replay is shown, or the data changed in mid-game."""
        self.history = History(self.problems)
        self._file = SafeFile(user_folder() / "records.json", _StoredRecords.read, self.problems)
        self._records = _StoredRecords()
        self._merge_from_file()

    def of(self, game_id: str) -> Mapping[str, int]:
        return self._records.best.get(game_id, {})

    def best(self, game_id: str, name: str) -> int:
        return self.of(game_id).get(name, 0)

    def record(self, game_id: str, name: str, value: int) -> None:
        """Keeps the value if it beats the record."""
        self.record_all(game_id, {name: value})

    def record_all(self, game_id: str, values: Mapping[str, int]) -> None:
        if better := [name for name, value in values.items() if value > self.best(game_id, name)]:
            self._change(game_id, better, lambda name, best: max(best, values[name]))

    def count(self, game_id: str, name: str) -> None:
        self._change(game_id, [name], lambda _, count: count + 1)

    def rate(self, game_id: str, game: RatedGame) -> None:
        """Moves the player's rating, unless the same game has done so before."""
        if self.suspended:
            return
        with self._file.locked():
            self._merge_from_file()
        before = Rating.of(self.of(game_id))
        after = before.after(game)
        entry = game._asdict() | {"change": after.points - before.points}
        is_new = self.history.add(_rated(game_id), game.key, entry)
        beaten = {f"beaten/{game.level}": game.opponent} if game.score == 1 else {}
        self.record_all(game_id, beaten | after.records if is_new else beaten)

    def rating_change(self, game_id: str, game: RatedGame) -> int | None:
        """None unless this very game was rated."""
        entry = self.history.entry(_rated(game_id), game.key) or {}
        is_same = (entry.get("length"), entry.get("score")) == (game.length, game.score)
        return _change_in(entry) if is_same else None

    def last_rating_change(self, game_id: str) -> int | None:
        return next(map(_change_in, self.history.of(_rated(game_id))), None)

    def _change(
        self, game_id: str, names: Iterable[str], change: Callable[[str, int], int]
    ) -> None:
        if self.suspended:
            return
        with self._file.locked():
            self._merge_from_file()  # another running copy may have written since
            known = self._records.best.setdefault(game_id, {})
            known.update({name: change(name, known.get(name, 0)) for name in names})
            self._file.store(self._records)

    def _merge_from_file(self) -> None:
        for game_id, values in (self._file.load() or _StoredRecords()).best.items():
            known = self._records.best.setdefault(game_id, {})
            known.update({name: max(v, known.get(name, v)) for name, v in values.items()})
