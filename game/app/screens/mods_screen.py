"""The installed mods: enable them, order them, and see what is wrong with each."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.app.mod_validation import Verdict, sound_ones, vet
from game.app.screens.problem_lines import problem_lines
from game.app.window import Window
from game.engine.content.mods.contents import contents_of, table_of
from game.engine.content.mods.loading import Mod
from game.engine.graphics.backdrop import courtyard
from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.help import Help, plain_page, topics_of
from game.engine.gui.layer import Layer
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Behaviour, Line
from game.engine.mode.mode import Mode
from game.engine.problems import DataError
from game.engine.storage.installed_mods import InstalledMods

_PANEL = PAGE.centred(1160, 660)
_LIST = Area(_PANEL.x + 24, _PANEL.y + 88, 520, 440)
_DETAILS = Area(_LIST.right + 16, _LIST.y, 576, 484)
_ROW_HEIGHT = 63
_ROWS = 7
_TOPICS = {
    "install": [icon("mods"), icon("play"), icon("check")],
    "order": [icon("menu"), icon("up")],
    "make": [icon("book"), icon("repair"), icon("star")],
}


class ModsScreen(Screen):
    """Every change is stored and put in force at once."""

    window: Window
    default_button = "back"

    def __init__(self, window: Window, modes: Sequence[Mode[Any]]) -> None:
        super().__init__(window)
        self._modes = modes
        self._installed = InstalledMods()
        self._chosen: Path | None = None
        self._vet()

    def show_help(self) -> None:
        page = plain_page(topics_of(self.texts, "mods", _TOPICS, {}), self.host.inputs, "menu")
        Help(self.dialogs, self.texts("mods.title"), *page).open()

    # What is in force

    def _vet(self) -> None:
        installed, given = self._installed, self.window.given_mods
        self._verdicts = vet(installed.enabled, self._modes, disabled=installed.paths)
        sound = sound_ones(installed.enabled, self._verdicts)
        if given:
            with_given = vet([*sound, *given], self._modes)
            self._verdicts |= {path: with_given[path] for path in given if path in with_given}
        listed = dict.fromkeys([*installed.paths, *given])
        self._paths = [path for path in listed if path in self._verdicts]
        if self._chosen not in self._paths:
            broken = (path for path in self._paths if self._verdicts[path].broken)
            self._chosen = next(broken, next(iter(self._paths), None))
        self._in_force = [*sound, *given]

    def _apply(self) -> None:
        self._vet()
        self.window.use_mods(self._in_force)
        self.rebuild()

    def on_show_view(self) -> None:
        self.window.use_mods(self._in_force)
        self.window.notifier.hide()
        super().on_show_view()
        if self._installed.problems:
            self.window.notifier.refuse(str(self._installed.problems[0]))

    def _change(self, path: Path, change: Callable[[Path], None]) -> None:
        change(path)
        self._chosen = path
        self._apply()
        try:
            self._installed.save()
        except DataError as error:
            self.window.notifier.report(error)

    def _check_again(self) -> None:
        self._installed = InstalledMods()
        self._apply()
        self.window.notifier.show(self.texts("mods.checked"))

    def _choose(self, path: Path) -> None:
        self._chosen = path
        self.rebuild()

    def _open_folder(self) -> None:
        folder = self._installed.folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
            _show_in_file_manager(folder)
        except OSError:
            pass  # the notice gives the path, which is all that can be done without a file manager
        self.window.notifier.show(self.texts("mods.folder", folder=str(folder)))

    # Building

    def build(self, layer: Layer) -> None:
        texts = self.texts
        self._backdrop = courtyard(self.canvas)
        layer.box(_PANEL, theme.PANEL)
        layer.label(texts("mods.title"), (_LIST.x, _PANEL.y + 44), theme.TITLE, theme.GOLD)
        if self._chosen:
            at = (_DETAILS.right, _PANEL.y + 48)
            layer.label(texts("mods.order"), at, theme.BODY, theme.MUTED, "right", 900)
            self._list(layer, self._paths.index(self._chosen) // _ROWS)
            self._details(layer, self._verdicts[self._chosen])
        else:
            self._welcome(layer)
        back, _, folder, again = Area(_LIST.x, _PANEL.bottom - 72, 1112, 52).columns(4, 16)
        layer.button(back, Behaviour("back", self.back), texts("ui.back"), icon("back"))
        layer.button(folder, Behaviour("folder", self._open_folder), texts("mods.open_folder"))
        layer.button(again, Behaviour("again", self._check_again), texts("mods.check_again"))

    def _welcome(self, layer: Layer) -> None:
        x, y = PAGE.centre[0], 250
        layer.picture("sprites/units/smith.png", (x, y), 170)
        layer.label(self.texts("mods.none"), (x, y + 116), theme.HEADING, align="center")
        for index, key in enumerate(("mods.how", "mods.make")):
            at = (x, y + 156 + 28 * index)
            layer.label(self.texts(key), at, theme.BODY, theme.MUTED, "center", 1000)

    def _list(self, layer: Layer, page: int) -> None:
        for index, path in enumerate(self._paths[page * _ROWS :][:_ROWS]):
            self._row(layer, _LIST._replace(y=_LIST.y + index * _ROW_HEIGHT, height=56), path)
        firsts = self._paths[::_ROWS]
        if len(firsts) > 1:
            turn = Behaviour("page", partial(self._choose, firsts[(page + 1) % len(firsts)]))
            text = self.texts("ui.page", page=page + 1, pages=len(firsts))
            layer.button(Area(_LIST.x, _DETAILS.bottom - 40, _LIST.width, 40), turn, text)

    def _row(self, layer: Layer, area: Area, path: Path) -> None:
        verdict, installed = self._verdicts[path], self._installed
        body = area._replace(x=area.x + 62, width=area.width - 62 - 96)
        style = theme.CARD_CHOSEN if path == self._chosen else theme.TILE
        layer.button(body, Behaviour(f"mod:{path.name}", partial(self._choose, path)), style=style)
        state, width = self._state(verdict), body.width - 28
        layer.label(self._name(verdict), (body.x + 14, body.y + 18), theme.STRONG, width=width)
        layer.label(state.text, (body.x + 14, body.y + 39), theme.SMALL, state.colour, width=width)

        def control(
            name: str, tip: str, change: Callable[[Path], None], refusal: str | None
        ) -> Behaviour:
            refusal = "mods.given" if path in self.window.given_mods else refusal
            return Behaviour(
                f"{name}:{path.name}",
                partial(self._change, path, change),
                lambda: refusal and self.texts(refusal),
                lambda: [Line(self.texts(f"mods.{tip}"))],
            )

        on = self._is_on(path)
        toggle = control("toggle", "disable" if on else "enable", installed.toggle, None)
        tick, looks = (icon("check"), theme.READY) if on else (None, theme.TILE)
        layer.button(area._replace(width=56), toggle, icon=tick, style=looks)
        up, down = Area(body.right + 6, area.y, 90, area.height).columns(2, 6)
        for place, name, steps, end, refusal in (
            (up, "earlier", -1, installed.paths[:1], "mods.first"),
            (down, "later", 1, installed.paths[-1:], "mods.last"),
        ):
            move = partial(installed.move, steps=steps)
            behaviour = control(name, name, move, refusal if path in end else None)
            button = layer.button(place, behaviour, icon=icon("play"))
            button.pictures[0].angle = 90 * steps

    def _is_on(self, path: Path) -> bool:
        return path in self.window.given_mods or path in self._installed.enabled

    def _name(self, verdict: Verdict) -> str:
        return self.texts.name(verdict.mod.manifest.name) or verdict.mod.path.name

    def _state(self, verdict: Verdict) -> Line:
        path, texts = verdict.mod.path, self.texts
        if path in self.window.given_mods:
            return Line(texts("mods.state.given"), theme.BAD if verdict.broken else theme.MUTED)
        if not self._is_on(path):
            return Line(texts("mods.state.disabled"), theme.MUTED)
        if verdict.broken:
            return Line(texts("mods.state.broken"), theme.BAD)
        if verdict.problems:
            return Line(texts("mods.state.warned", count=len(verdict.problems)), theme.GOLD)
        return Line(texts("mods.state.enabled"), theme.GOOD)

    def _details(self, layer: Layer, verdict: Verdict) -> None:
        texts, manifest = self.texts, verdict.mod.manifest
        facts = [
            manifest.name and verdict.mod.path.name,
            manifest.version and texts("mods.version", version=manifest.version),
            manifest.author and texts("mods.author", author=manifest.author),
            manifest.dependencies and texts("mods.needs", mods=", ".join(manifest.dependencies)),
        ]
        about = [
            Line(self._name(verdict), theme.GOLD, theme.HEADING),
            Line(" · ".join(str(fact) for fact in facts if fact), theme.MUTED),
            Line(texts.name(manifest.description), style=theme.BODY),
            Line(self._changes(verdict.mod), theme.MUTED),
        ]
        found = problem_lines(texts, verdict.problems, self._installed.folder)
        layer.box(_DETAILS, theme.WELL)
        room = _DETAILS.inset(18)
        about = [line for line in about if line.text]
        y = layer.paragraphs(about, (room.x, room.y), room.width, room.y + 200)
        layer.paragraphs(found, (room.x, y + 24), room.width, room.bottom - 16)

    def _changes(self, mod: Mod) -> str:
        """Its tables, by game."""
        tables = {table_of(file) for file in contents_of(mod).tables}
        found = [
            f"{self.texts(f'{game.id}.name')} ({', '.join(own)})"
            for game in self.window.games.values()
            if (own := [table for table in game.mode.schemas if table in tables])
        ]
        return self.texts("mods.changes", tables="; ".join(found)) if found else ""

    def draw_under(self) -> None:
        self._backdrop.draw()


def _show_in_file_manager(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        quiet = subprocess.DEVNULL
        subprocess.Popen([opener, folder.resolve()], stdin=quiet, stdout=quiet, stderr=quiet)
