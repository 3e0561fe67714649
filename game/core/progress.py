"""The player's records: the best that they have reached, by game and by name."""

import itertools
from pathlib import Path

from pydantic import BaseModel

from game.core.paths import user_folder
from game.core.problems import DataError, Problem
from game.core.stored import NewerFormatError, read_stored, write_stored

FORMAT = "madang-records"
VERSION = 1


class Records(BaseModel):
    best: dict[str, dict[str, int]] = {}


class Progress:
    """A game is never stopped by its records: trouble with the file is kept in `problems`."""

    def __init__(self) -> None:
        self.path = user_folder() / "records.json"
        self.problems: list[Problem] = []
        self._records = Records()
        self._writable = True
        self._take_in_file()

    def best(self, game_id: str, name: str) -> int:
        return self._records.best.get(game_id, {}).get(name, 0)

    def record(self, game_id: str, name: str, value: int) -> None:
        """Keep the value if it beats the record."""
        self._take_in_file()  # another running copy may have written since
        if value <= self.best(game_id, name):
            return
        self._records.best.setdefault(game_id, {})[name] = value
        if self._writable:
            try:
                write_stored(self.path, FORMAT, VERSION, self._records)
            except DataError as error:
                self.problems.extend(error.problems)

    def _take_in_file(self) -> None:
        if not self._writable or not self.path.exists():
            return
        try:
            stored = read_stored(self.path, FORMAT, VERSION, Records)
        except NewerFormatError as error:
            self.problems.extend(error.problems)
            self._writable = False
        except DataError as error:
            self._set_aside(error.problems[0])
        else:
            for game_id, values in stored.best.items():
                known = self._records.best.setdefault(game_id, {})
                known.update({name: max(v, known.get(name, v)) for name, v in values.items()})

    def _set_aside(self, problem: Problem) -> None:
        names = (self.path.with_name(f"records.damaged-{n}.json") for n in itertools.count(1))
        kept: Path = next(path for path in names if not path.exists())
        try:
            self.path.rename(kept)
            problem = Problem(problem.place, f"{problem.message} (it is kept as {kept.name})")
        except OSError:
            self._writable = False
        self.problems.append(problem)
