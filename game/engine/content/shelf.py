"""Keeps what was read from the data files, so that one screen after another needn't read it."""

import os
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from game.engine.content.mods.suffixes import DATA_SUFFIXES
from game.engine.paths import data_folders, resource_folders

T = TypeVar("T")
Load = Callable[[Sequence[Path]], T]
"""Given the mods."""
_READ_ENDINGS = (*DATA_SUFFIXES, "rules.txt")  # that one lists Tiled's Automapping rules


class Shelf:
    def __init__(self, mods: Callable[[], Sequence[Path]]) -> None:
        self._mods = mods
        self._kept: dict[Load[Any], Any] = {}
        self._stamp: object = None

    def get(self, load: Load[T]) -> T:
        """What `load` returned last time, unless the mods or a file have changed since."""
        self._check()
        if load not in self._kept:
            self._kept[load] = load(self._mods())
        value: T = self._kept[load]
        return value

    def _check(self) -> None:
        if (stamp := data_stamp(self._mods())) != self._stamp:
            self._stamp = stamp
            self._kept.clear()


def data_stamp(mods: Sequence[Path]) -> Hashable:
    """It changes with the built-in tables and maps, with the mods' files, and with their order."""
    resources = resource_folders()
    built_in = [folder for folder in data_folders() if folder not in resources]
    built_in += [folder / name for folder in resources for name in ("maps", "tilesets")]
    return tuple((str(root), *sorted(_files(str(root)))) for root in (*built_in, *mods))


def _files(root: str) -> Iterator[tuple[str, *tuple[int, ...]]]:
    """A mod may be a single file. What the game never reads, such as a log, counts by its name."""
    below = (f"{top}{os.sep}{name}" for top, dirs, names in os.walk(root) for name in dirs + names)
    for path in (root, *below):
        if not path.lower().endswith(_READ_ENDINGS):
            yield (path,)
            continue
        with suppress(OSError):
            about = os.stat(path)  # noqa: PTH116 (a Path for each file would treble the time)
            # A file from an archive may have its last version's size and date, but not its ctime.
            yield path, about.st_mtime_ns, about.st_ctime_ns, about.st_size
