"""Makes and packs mods for the Mods screen, with the commands that a terminal would run."""

import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from game.engine.content.mods.mod import Mod
from game.engine.gui import Notifier, theme
from game.engine.programs import Finished, show_in_file_manager, start_command
from game.engine.storage.exports import exports_folder
from game.engine.storage.installed_mods import InstalledMods
from game.engine.text import Texts

_FIRST_NAME = "my_mod"


class Workshop:
    def __init__(self, texts: Texts, notifier: Notifier) -> None:
        self._texts = texts
        self._notifier = notifier
        self._running: tuple[Future[Finished], Callable[[], None]] | None = None

    def refusal(self) -> str | None:
        return self._texts("mods.busy") if self._running else None

    def make(self, made: Callable[[Path], None]) -> None:
        folder = InstalledMods().unused_folder(_FIRST_NAME)

        def done() -> None:
            made(folder)
            self.show_folder(folder, self._texts("mods.made", folder=str(folder)))

        self._start(done, "new-mod", folder)

    def pack(self, mod: Mod) -> None:
        """Not into the mods folder, where the zip would count as another version."""
        file = exports_folder() / f"{mod.path.resolve().name}.zip"
        notice = self._texts("mods.packed_to", file=str(file))
        needed = (f"--mod={path}" for each in mod.needs for path in each.paths)
        arguments = "pack", mod.path.resolve(), f"--output={file}", *needed
        self._start(lambda: self.show_folder(file.parent, notice), *arguments)

    def show_folder(self, folder: Path, notice: str) -> None:
        with suppress(OSError):  # without a file manager, the notice's path is all that helps
            folder.mkdir(parents=True, exist_ok=True)
            show_in_file_manager(folder)
        self._notifier.show(notice)

    def _start(self, done: Callable[[], None], *arguments: object) -> None:
        self._running = start_command(*arguments), done

    def update(self) -> None:
        if not self._running:
            return
        command, done = self._running
        if not command.done():
            if not self._notifier.text:
                self._notifier.show(self._texts("mods.busy"), theme.GOLD)
            return
        self._running = None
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


def _first_error(output: str) -> str:
    """The lines that quote a file are indented."""
    lines = [line for line in output.splitlines() if line and not line.startswith(" ")]
    return next((line for line in lines if ": warning: " not in line), output)
