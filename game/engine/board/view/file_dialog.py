"""Chooses a file. The system's own dialog can't be worked with a pad."""

import os
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar

import platformdirs

from game.engine.board.view.list_dialog import Entry, ListDialog
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer
from game.engine.storage.exports import exports_folder

_LONGEST_CAPTION = 100


def path_in(text: str) -> Path | None:
    """The file that a pasted text names, as a file manager copies it."""
    name = text.strip().strip('"')
    if name.startswith("file:///"):
        from urllib.request import url2pathname  # slow to import

        name = url2pathname(name.removeprefix("file://"))
    return Path(name) if name.isprintable() and Path(name).is_absolute() else None


def _readable(name: object) -> str:
    """A name that isn't Unicode has halves of characters, which can't be drawn."""
    return str(name).encode(errors="replace").decode()


@dataclass(eq=False)
class FileDialog(ListDialog):
    last_folder: ClassVar[Path | None] = None
    heading: str
    suffixes: Collection[str]
    choose: Callable[[Path], None]
    paste: Callable[[], None]

    def __post_init__(self) -> None:
        self._places = {
            "home": Path.home(),
            "downloads": platformdirs.user_downloads_path(),
            "exported": exports_folder(),
        }
        wanted = [self.last_folder, self._places["downloads"], self._places["exported"]]
        self._list(next((each for each in wanted if each and os.path.isdir(each)), Path.home()))  # noqa: PTH112

    def _list(self, folder: Path) -> None:
        """A folder that can't be read is shown as empty."""
        self._folder = FileDialog.last_folder = folder.absolute()
        _, folders, files = next(os.walk(folder), ("", list[str](), list[str]()))
        files = [name for name in files if Path(name).suffix.lower() in self.suffixes]
        self._entries = [
            Entry(f"file {name}", partial(act, self._folder / name), _readable(name), "", picture)
            for names, act, picture in (
                (files, self.choose, icon("board_copy")),
                (folders, self._enter, icon("board_folder")),
            )
            for name in sorted(names, key=str.casefold)
            if not name.startswith(".")
        ]
        if (above := self._folder.parent) != self._folder:
            text = self.texts("board.files.up")
            self._entries.insert(0, Entry("up", partial(self._enter, above), text, "", icon("up")))
        self.first_stop = self._entries[0].name if self._entries else "home"
        self.pager.turn_to(0)

    def _enter(self, folder: Path) -> None:
        self._list(folder)
        self.dialogs.rebuild()

    def title(self) -> str:
        return self.heading

    def caption(self) -> str:
        name = _readable(self._folder)
        return name if len(name) <= _LONGEST_CAPTION else f"…{name[-_LONGEST_CAPTION:]}"

    def count(self) -> int:
        return len(self._entries)

    def entry(self, index: int) -> Entry:
        return self._entries[index]

    def build_footer(self, layer: Layer, area: Area) -> None:
        *cells, last = area.columns(len(self._places) + 1)
        for (name, folder), cell in zip(self._places.items(), cells, strict=True):
            behaviour = Behaviour(name, partial(self._enter, folder))
            layer.button(cell, behaviour, self.texts(f"board.files.{name}"))
        text = self.texts("board.files.paste")
        layer.button(last, Behaviour("paste", self.paste), text, icon("board_paste"))
