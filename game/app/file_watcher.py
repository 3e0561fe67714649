"""Notices when a file that the game reads is saved."""

import threading
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from game.engine.content.mods.suffixes import DATA_SUFFIXES
from game.engine.file_names import name_key

# An editor saves in several steps; they are gathered until the files have been still this long.
SETTLE_MILLISECONDS = 60


class FileWatcher:
    def __init__(self, paths: Collection[Path]) -> None:
        """A folder is watched with all that it holds."""
        self._changes: SimpleQueue[Path] = SimpleQueue()
        self._stop = threading.Event()
        self._started = time.time()
        folders = {path.resolve() for path in paths if path.is_dir()}
        files = {path.resolve() for path in paths if not path.is_dir()}
        self._files = {file for file in files if not folders.intersection(file.parents)}
        self._names = {name_key(str(file)) for file in self._files}
        # A file is watched through its folder, as editors replace it rather than write into it.
        groups = ((folders, True), ({file.parent for file in self._files}, False))
        self._threads = [
            threading.Thread(target=self._watch, args=group, daemon=True)
            for group in groups
            if group[0]
        ]
        for thread in self._threads:
            thread.start()

    def _watch(self, folders: set[Path], whole: bool) -> None:
        import watchfiles

        for polling in (None, True):  # polling is for when the system has no watches to spare
            batches = watchfiles.watch(
                *(folder for folder in folders if folder.is_dir()),
                watch_filter=None,
                step=SETTLE_MILLISECONDS,
                debounce=400,
                stop_event=self._stop,
                rust_timeout=300,
                yield_on_timeout=True,
                recursive=whole,
                force_polling=polling,
                ignore_permission_denied=True,
            )
            with suppress(OSError, RuntimeError):
                for number, changes in enumerate(batches):
                    if number == 0:
                        self._catch_up(folders, whole)
                    for change, name in changes:
                        path = Path(name)
                        # A new folder's files may be there before it is watched.
                        is_new_folder = change == watchfiles.Change.added and path.is_dir()
                        is_watched = whole or name_key(name) in self._names
                        if (_is_data(path) or is_new_folder) and is_watched:
                            self._changes.put(path)
                return

    def _catch_up(self, folders: set[Path], whole: bool) -> None:
        """Reports files that were saved while the watch was being set up."""
        inside = (path for folder in folders for path in folder.rglob("*"))
        for path in filter(_is_data, inside if whole else self._files):
            with suppress(OSError):
                if self._started <= path.stat().st_mtime <= time.time():
                    self._changes.put(path)

    def changes(self) -> set[Path]:
        return {self._changes.get() for _ in range(self._changes.qsize())}

    def close(self) -> None:
        """Call it before the program ends: Python can't stop a thread that is in native code."""
        self._stop.set()
        for thread in self._threads:
            thread.join()


def _is_data(path: Path) -> bool:
    is_editors = path.name.startswith((".", "~")) or path.name.endswith(".schema.json")
    return path.suffix.lower() in DATA_SUFFIXES and not (is_editors or ".vscode" in path.parts)
