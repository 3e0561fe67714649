"""Opens the files of effects and music. Whatever could hold up a frame is left to a thread."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.engine.audio.loop import Loop
from game.engine.audio.voices import SHORT_EFFECT_BYTES, Effect
from game.engine.content.mods.loading import Assets
from game.engine.problems import Place, Problem
from game.engine.sounds.containers import SoundError
from game.engine.sounds.decoding import Sound

_KEPT_PIECES = 10

T = TypeVar("T")


class SoundLibrary:
    """A mod's file that can't be played is reported, and the one that it replaces is used."""

    def __init__(self, assets: Assets, problems: list[Problem], worker: Executor | None) -> None:
        self._assets = assets
        self._problems = problems
        self._worker = worker or ThreadPoolExecutor(1, "sound")
        self._effects: dict[str, Future[Effect | None]] = {}
        self._revisions: dict[str, tuple[tuple[Path, int], ...]] = {}
        self._pieces: dict[object, Future[Loop | None]] = {}

    def use_assets(self, assets: Assets) -> None:
        """A piece whose file is unchanged goes on playing."""
        self._assets = assets
        self._effects.clear()
        self._revisions.clear()

    def effect(self, file: str) -> Future[Effect | None]:
        """One of the usual length is ready at once."""
        if file not in self._effects:
            paths = list(self._assets.find_all(file))
            if paths and (effect := _short_effect(paths[0])):
                self._effects[file] = Future()
                self._effects[file].set_result(effect)
            else:
                self._effects[file] = self._open(paths, lambda sound: Effect(sound.decode()))
        return self._effects[file]

    def piece(self, file: str) -> Future[Loop | None]:
        if file not in self._revisions:
            self._revisions[file] = tuple(_with_times(self._assets.find_all(file)))
        revision = self._revisions[file]
        piece = self._pieces.pop(revision, None) or self._open([path for path, _ in revision], Loop)
        self._pieces[revision] = piece
        if len(self._pieces) > _KEPT_PIECES:
            del self._pieces[next(iter(self._pieces))]
        return piece

    def _open(self, paths: list[Path], prepare: Callable[[Sound], T]) -> Future[T | None]:
        def first_playable() -> T | None:
            for path in paths:
                try:
                    return prepare(Sound(path))
                except SoundError as error:
                    self._problems.append(Problem(Place(path), f"'{path.name}' {error}", True))
            return None

        return self._worker.submit(first_playable)


def _short_effect(path: Path) -> Effect | None:
    with suppress(OSError, SoundError):
        if path.stat().st_size <= SHORT_EFFECT_BYTES:
            return Effect(Sound(path).decode(SHORT_EFFECT_BYTES))
    return None


def _with_times(paths: Iterator[Path]) -> Iterator[tuple[Path, int]]:
    for path in paths:
        with suppress(OSError):
            yield path, path.stat().st_mtime_ns
