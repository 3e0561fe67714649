"""The mods on the Mods screen. A worker checks them, and the window then gets those that pass."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from game.app.mod_validation import ModReport, active_paths, validate_mods
from game.engine.board.view.ai_worker import AiWorker
from game.engine.content.mods.archives import Unpacked, unpacked_so_far, use_unpacked
from game.engine.content.shelf import data_stamp
from game.engine.storage.installed_mods import InstalledMods

if TYPE_CHECKING:  # the worker imports this file, and must not wait for Arcade
    from game.app.window import Window

Reports = dict[Path, ModReport]


def _verdicts(
    packages: Sequence[str], zips: Unpacked, enabled: Sequence[Path], disabled: Sequence[Path]
) -> Reports:
    use_unpacked(zips)
    modes = [import_module(f"{package}.mode").MODE for package in packages]
    return validate_mods(enabled, modes, disabled)


class ModList:
    def __init__(self, window: "Window") -> None:
        self.installed = InstalledMods()
        self.chosen: Path | None = None
        self.reports: Reports = {}
        self.paths: list[Path] = []
        """In the order on screen."""
        self.unchecked: set[Path] = set()
        """Their reports have no verdict yet."""
        self.is_behind = False
        """Whether something has changed that the window's mods don't show yet."""
        self.checks_begun = 0
        self._window = window
        self._worker = AiWorker[Reports]()
        self._subject: object = None
        """The choices and the files that the reports are about."""
        self._is_shown = self._is_applied = False

    @property
    def _enabled(self) -> list[Path]:
        return [*self.installed.enabled, *self._window.given_mods]

    @property
    def left_out(self) -> list[Path]:
        return [path for path in self.installed.enabled if path not in self._window.mods]

    @property
    def selected(self) -> Path | None:
        """Until the player chooses one, it is the first broken mod, or else the first."""
        if self.chosen in self.paths:
            return self.chosen
        broken = (path for path in self.paths if self.reports[path].broken)
        return next(broken, next(iter(self.paths), None))

    def show(self) -> None:
        window, was_behind = self._window, self.is_behind
        known = {*window.mods, *window.reloader.left_out}
        self.find_new(self.chosen)
        self.is_behind = was_behind or known != set(self._enabled)
        self._is_shown = True
        window.reloader.await_repair(())  # the screen's `show_again` sees to them

    def hide(self) -> None:
        self._is_shown = False
        self._window.reloader.await_repair(self.left_out)
        if not self.is_behind:
            self.close()

    def close(self) -> None:
        self._worker.close()

    def find_new(self, chosen: Path | None) -> None:
        self.installed, self.chosen = InstalledMods(), chosen
        self.check()
        if not self._is_shown:  # a game that is played meanwhile takes a new mod at its first edit
            self._window.reloader.await_repair(self.left_out)

    def check(self) -> None:
        """Call it after any change. The mods are listed at once, and `update` does the rest."""
        self.is_behind, self._is_applied = True, False
        if (subject := self._subject_now()) != self._subject:
            self._subject = subject
            self.checks_begun += 1
            self._worker.cancel()
            self._list(validate_mods(self._enabled, [], self.installed.paths))
            self.unchecked = set(self.reports)
            self._window.watch_data(*self._enabled)
        if self._is_shown:
            self._window.current_screen.rebuild()

    def _subject_now(self) -> object:
        return self._enabled, data_stamp([*self.installed.paths, *self._window.given_mods])

    def _list(self, reports: Reports) -> None:
        enabled, everything = self._enabled, [*self.installed.paths, *self._window.given_mods]
        listed = [path for path in dict.fromkeys(everything) if path in reports]
        # The enabled mods take each other's places, in the order in which they load.
        loading = [p for p, each in reports.items() if p in enabled and not each.replaced_by]
        in_order = iter(loading)
        self.paths = [next(in_order) if path in loading else path for path in listed]
        self.reports = reports

    def update(self) -> None:
        """Away from the Mods screen it waits for the launcher, where no game holds the old mods."""
        window = self._window
        if not (self._is_shown or (self.is_behind and window.is_home)):
            return
        if any(spot.pressed for spot in window.current_screen.top_layer.hotspots()):
            return  # building the screen again would lose the click
        if (verdicts := self._worker.poll()) is not None:
            self._take(verdicts)
        is_ready = not self._is_applied and self.unchecked.isdisjoint(self._enabled)
        if is_ready or verdicts is not None:
            if self._subject_now() != self._subject:  # a file was saved during the check
                self.check()
                return
            if is_ready:
                self._apply()
            if not self.unchecked:
                self.chosen = self.selected  # it stays on show while it is mended
            window.current_screen.rebuild()
        if not (self._is_shown or self.is_behind):
            self.close()
        elif self.unchecked and not self._worker.busy:
            self._submit()

    def _submit(self) -> None:
        """The enabled mods go first, since only they keep the player waiting."""
        enabled, packages = self._enabled, [game.package for game in self._window.games.values()]
        disabled = self.installed.paths if self.unchecked.isdisjoint(enabled) else []
        self._worker.submit(partial(_verdicts, packages, unpacked_so_far(), enabled, disabled))

    def _take(self, verdicts: Reports) -> None:
        enabled = self._enabled
        self.unchecked = (
            set() if self.unchecked.isdisjoint(enabled) else self.unchecked - {*enabled}
        )
        self._list(verdicts | {path: self.reports[path] for path in self.unchecked})

    def _apply(self) -> None:
        window = self._window
        self.is_behind, self._is_applied = False, True
        window.use_mods(active_paths(self.installed.enabled, window.given_mods, self.reports))
        if not self._is_shown:
            window.reloader.await_repair(self.left_out)
            self.announce_left_out()

    def announce_left_out(self) -> None:
        """For a player who has had no time to read the verdicts."""
        if names := ", ".join(path.name for path in self.left_out):
            self._window.notifier.refuse(self._window.texts("mods.left_out", mods=names))
