"""Makes, updates and packs mods for the Mods screen, with the commands of a terminal."""

import re
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.app.screens.mod_list import ModList
from game.app.window import Window
from game.engine.content.mods.mod import Mod
from game.engine.paths import CONFIG
from game.engine.programs import Finished, show_in_file_manager, start_command
from game.engine.storage.exports import exports_folder
from game.engine.storage.installed_mods import InstalledMods

_FIRST_NAME = "my_mod"


def manual_page() -> Path | None:
    """The manual's page about modding. A wheel has none, nor has a Madang.app that was moved."""
    page = CONFIG.parent / "docs" / "modding.md"
    if getattr(sys, "frozen", False):
        folder = Path(sys.executable).resolve().parent
        if folder.match("*.app/Contents/MacOS"):
            folder = folder.parents[2]
        page = folder / "manual" / "modding.html"
    return page if page.is_file() else None


class Workshop:
    """The window keeps it, so its work goes on after the Mods screen is left."""

    def __init__(self, window: Window) -> None:
        self.mods = ModList(window)
        self._texts = window.texts
        self._notifier = window.notifier
        self._running: tuple[Future[Finished], Callable[[], None]] | None = None

    def refusal(self) -> str | None:
        return self._texts("mods.busy") if self._running else None

    def make(self) -> None:
        folder = InstalledMods().unused_folder(_FIRST_NAME)

        def done() -> None:
            self.mods.find_new(chosen=folder)
            self.show_folder(folder, self._texts("mods.made", folder=str(folder)))

        self._start(done, "new-mod", folder)

    def pack(self, mod: Mod) -> None:
        """Not into the mods folder, where the zip would count as another version."""
        file = exports_folder() / f"{mod.path.resolve().name}.zip"
        notice = self._texts("mods.packed_to", file=str(file))
        name = self._texts.name(mod.manifest.name)
        if re.fullmatch(rf"{_FIRST_NAME}(_\d+)?", name) and not mod.manifest.author:
            notice += "\n" + self._texts("mods.unnamed")
        arguments = "pack", *_with_needed(mod), f"--output={file}"
        self._start(lambda: self.show_folder(file.parent, notice), *arguments)

    def refresh(self, mod: Mod) -> None:
        """The schemas come last, since they say which Madang wrote the editors' files."""
        done = partial(self._notifier.show, self._texts("mods.refreshed"))
        arguments = _with_needed(mod)
        self._start(lambda: self._start(done, "schemas", *arguments), "tiled-project", *arguments)

    def show_folder(self, folder: Path, notice: str) -> None:
        with suppress(OSError):  # without a file manager, the notice's path is all that helps
            folder.mkdir(parents=True, exist_ok=True)
            show_in_file_manager(folder)
        self._notifier.show(notice)

    def show_manual(self, page: Path) -> None:
        with suppress(OSError):
            show_in_file_manager(page)
        self._notifier.show(self._texts("mods.manual_at", file=str(page)))

    def _start(self, done: Callable[[], None], *arguments: object) -> None:
        self._running = start_command(*arguments), done

    def update(self) -> None:
        if self._running and self._running[0].done():
            running, self._running = self._running, None
            self._finish(*running)
            if not self.refusal():  # no file was checked while the command ran
                self.mods.check()
        self.mods.update()

    def close(self) -> None:
        self.mods.close()

    def _finish(self, command: Future[Finished], done: Callable[[], None]) -> None:
        try:
            finished = command.result()
        except OSError as error:
            self._notifier.refuse(str(error))
            return
        if finished.returncode:
            print(finished.stderr, end="", file=sys.stderr)
            self._notifier.refuse(_first_error(finished.stderr))
        else:
            done()


def _with_needed(mod: Mod) -> list[object]:
    return [mod.path.resolve(), *(f"--mod={path}" for each in mod.needs for path in each.paths)]


def _first_error(output: str) -> str:
    """The lines that quote a file are indented."""
    lines = [line for line in output.splitlines() if line and not line.startswith(" ")]
    return next((line for line in lines if ": warning: " not in line), output)
