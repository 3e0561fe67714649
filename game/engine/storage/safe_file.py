"""A player's file that survives a crash or a full disk."""

import itertools
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

from game.engine.files import write_text, writing
from game.engine.problems import DataError, Place, Problem
from game.engine.storage.envelope import NewerFormatError, Stored

T = TypeVar("T", bound=Stored)

LOCK_TIMEOUT_SECONDS = 5
STALE_TEMPORARY_SECONDS = 3600


def _signature(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


class SafeFile(Generic[T]):
    """NAME.json, with its last good copy in NAME.previous.json.

    A game is never stopped by a problem with these files: it is added to `problems` instead.
    """

    def __init__(self, path: Path, read: Callable[[Path], T], problems: list[Problem]) -> None:
        self.path = path
        self._read = read
        self._problems = problems

    def _copies(self) -> tuple[Path, Path, Path]:
        """Newest first. The first exists only if a write was cut off between its renames."""
        path = self.path
        return path.with_suffix(".next.json"), path, path.with_suffix(".previous.json")

    def exists(self) -> bool:
        return any(copy.exists() for copy in self._copies())

    def load(self) -> T | None:
        """Loads the newest intact copy. A damaged one is reported and renamed."""
        for copy in self._copies():
            if not (signature := _signature(copy)):
                continue
            try:
                return self._read(copy)
            except NewerFormatError as error:
                # It stays as it is, and this version of Madang uses a separate file.
                self._problems.extend(error.problems)
                self.path = self.path.with_name(f"{self.path.stem}-older.json")
                return self.load()
            except DataError as error:
                if _signature(copy) != signature:  # another running copy was storing it
                    return self.load()
                self._set_aside(copy, error.problems[0])
        return None

    def store(self, content: T) -> bool:
        """Whether it worked. Call `load` first, so that a damaged or newer file is kept."""
        pending, current, previous = self._copies()
        try:
            write_text(pending, content.text())
            if current.exists():
                current.replace(previous)
            pending.replace(current)
            return True
        except DataError as error:
            self._problems.extend(error.problems)
        except OSError as error:
            message = f"can't be written ({error.strerror}); close what is using it"
            self._problems.append(Problem(Place(current), message))
        return False

    def move(self, path: Path) -> None:
        """Renames every copy, the newest first."""
        target = SafeFile(path, self._read, self._problems)
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            for old, new in zip(self._copies(), target._copies(), strict=True):
                if old.exists():
                    old.rename(new)

    def discard(self) -> None:
        for copy in reversed(self._copies()):
            with suppress(OSError):
                copy.unlink()

    def signature(self) -> object:
        """Changes whenever anyone writes the file."""
        return _signature(self.path)

    def delete_stale_temporaries(self) -> None:
        """Deletes what killed processes left half written."""
        with suppress(OSError):
            for temporary in self.path.parent.glob(f".{self.path.stem}.*.tmp"):
                if time.time() - temporary.stat().st_mtime > STALE_TEMPORARY_SECONDS:
                    temporary.unlink()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Locks out other running copies of Madang between a load and a store."""
        from filelock import FileLock

        lock = FileLock(self.path.parent / ".lock", timeout=LOCK_TIMEOUT_SECONDS)
        with suppress(OSError):  # a folder that can't be locked can't be written, and store says so
            self.path.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def _set_aside(self, copy: Path, problem: Problem) -> None:
        names = (self.path.with_suffix(f".damaged-{n}.json") for n in itertools.count(1))
        kept = next(path for path in names if not path.exists())
        try:
            copy.rename(kept)
            problem = Problem(problem.place, f"{problem.message} (it is kept as {kept.name})")
        except OSError:
            self.path = self.path.with_name(f"{self.path.stem}-new.json")
        self._problems.append(problem)
