"""The installed mods: enable them, order them, and see what is wrong with each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.app.mod_validation import ModReport
from game.app.screens.problem_lines import problem_lines
from game.app.screens.workshop import Workshop, manual_page
from game.app.window import Window
from game.engine.content.mods.contents import contents_of, table_of
from game.engine.content.mods.editor_files import are_outdated
from game.engine.content.mods.mod import Mod
from game.engine.graphics.backdrop import courtyard
from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import (
    Behaviour,
    Help,
    Layer,
    Line,
    Screen,
    plain_page,
    theme,
    tip_of,
    topics_of,
)
from game.engine.gui.layout import FILL, column, grid, row

_PANEL = PAGE.centred(1160, 660)
_HEADER, _BODY, _, _FOOTER = column(_PANEL.padded(24, 0, 24, 20), 88, FILL, 16, 52)
_LIST, _DETAILS = row(_BODY, 520, FILL, gap=16)
_ROWS = 7
_MAX_RESTARTS = 3  # a table that a script keeps writing mustn't trap the player
_TOPICS = {
    "install": [icon("mods"), icon("play"), icon("check")],
    "order": [icon("menu"), icon("up")],
    "make": [icon("book"), icon("repair"), icon("star")],
}


class ModsScreen(Screen):
    """Every change is stored at once, and applied when it has been checked."""

    window: Window
    default_button = "back"
    announces_reloads = False

    def __init__(self, window: Window, chosen: Path | None = None) -> None:
        super().__init__(window)
        if not isinstance(window.workshop, Workshop):
            window.workshop = Workshop(window)
        self._workshop, self._mods = window.workshop, window.workshop.mods
        self._mods.chosen = chosen
        self._waiting: Callable[[], None] | None = None
        """What the player has asked for, and gets when the check is done."""
        self._waiting_since = 0
        """The number of checks that had begun by then."""

    def show_help(self) -> None:
        page = plain_page(topics_of(self.texts, "mods", _TOPICS, {}), self.host.inputs, "menu")
        Help(self.dialogs, self.texts("mods.title"), *page).open()

    # The active mods

    def show_again(self) -> None:
        """Not `reread`, since a picture or a sound may be what a mod was missing."""
        if self._workshop.refusal():  # it may be writing the files, and checks them when it is done
            self.rebuild()
        else:
            self._mods.check()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._mods.hide()

    def on_show_view(self) -> None:
        self._mods.show()
        self.window.notifier.hide()
        super().on_show_view()
        if problems := self._mods.installed.problems:
            self.window.notifier.refuse(str(problems[0]))

    def back(self) -> None:
        self.once_applied(self._go_home if self._mods.is_behind else self.window.go_home)

    def _go_home(self) -> None:
        self.window.go_home()
        self._mods.announce_left_out()

    def once_applied(self, leave: Callable[[], None]) -> None:
        """Waits for the check, or a game could start with the mods as they were before a change."""
        if self._mods.is_behind:
            self._waiting, self._waiting_since = leave, self._mods.checks_begun
            self.window.notifier.show(self.texts("mods.leaving"), theme.GOLD)
        else:
            leave()

    def _stay(self) -> None:
        self._waiting = None
        if self.window.notifier.text == self.texts("mods.leaving"):
            self.window.notifier.hide()

    def _change(self, path: Path, change: Callable[[Path], None]) -> None:
        self._stay()
        change(path)
        self._mods.chosen = path
        with self.host.notifier.reporting():
            self._mods.installed.save()
        self._mods.check()

    def _move(self, path: Path, steps: int) -> None:
        """Starts from the order on screen, which dependencies may have changed."""
        self._mods.installed.paths.sort(key=self._position)
        self._mods.installed.move(path, steps)

    def _position(self, path: Path) -> int:
        paths = self._mods.paths
        return paths.index(path) if path in paths else len(paths)

    def _move_refusal(self, path: Path, steps: int) -> str | None:
        if path in self.window.given_mods:
            return self.texts("mods.given")
        order = sorted(self._mods.installed.paths, key=self._position)
        if not 0 <= (index := order.index(path) + steps) < len(order):
            return self.texts("mods.first" if steps < 0 else "mods.last")
        first, second = sorted((path, order[index]), key=self._position)
        if self._is_on(first) and second in self._needed_by(first):
            needed, mod = (self._name(self._mods.reports[each]) for each in (first, second))
            return self.texts("mods.needs_first", mod=mod, needed=needed)
        return None

    def _needed_by(self, path: Path) -> list[Path]:
        """The enabled mods that must load after this one."""
        return [
            other
            for other in filter(self._is_on, self._mods.paths)
            if any(needed.path == path for needed in self._mods.reports[other].mod.needs)
        ]

    def _check_again(self) -> None:
        self._mods.find_new(self._mods.chosen)
        if not self._mods.unchecked:  # no file has changed, so nothing else would show
            self.window.notifier.show(self.texts("mods.checked"))

    def _choose(self, path: Path) -> None:
        self._stay()
        self._mods.chosen = path
        self.rebuild()

    def _open_folder(self) -> None:
        folder = self._mods.installed.folder
        self._workshop.show_folder(folder, self.texts("mods.folder", folder=str(folder)))

    def update(self, seconds: float) -> None:
        notifier = self.window.notifier
        if self.dialogs:
            self._stay()
        is_behind, restarts = self._mods.is_behind, self._mods.checks_begun - self._waiting_since
        if (leave := self._waiting) and (not is_behind or restarts >= _MAX_RESTARTS):
            self._stay()
            with notifier.reporting():
                leave()
                if is_behind:
                    notifier.refuse(self.texts("mods.unsettled"))
        elif leave and not notifier.text:
            notifier.show(self.texts("mods.leaving"), theme.GOLD)
        elif (busy := self._workshop.refusal()) and not notifier.text:
            notifier.show(busy, theme.GOLD)

    # Building

    def build(self, layer: Layer) -> None:
        texts = self.texts
        self.backdrop = courtyard(self.canvas)
        layer.box(_PANEL, theme.PANEL)
        title, hint = row(_HEADER, FILL, 900)
        layer.text(title, texts("mods.title"), theme.TITLE, theme.GOLD)
        if chosen := self._mods.selected:
            order = texts("mods.order")
            layer.text(hint.padded(top=8), order, theme.BODY, theme.MUTED, "right")
            self._list(layer, self._position(chosen) // _ROWS)
            self._details(layer, self._mods.reports[chosen])
        else:
            self._welcome(layer)
        workshop, page = self._workshop, manual_page()
        widths = (180, FILL, 280, FILL, 180) if page else (FILL,) * 4
        back, new, folder, again, *manual = row(_FOOTER, *widths, gap=16)
        make = Behaviour("new", workshop.make, workshop.refusal, tip_of(texts("mods.new_tip")))
        layer.button(new, make, texts("mods.new"))
        layer.button(back, Behaviour("back", self.back), texts("ui.back"), icon("back"))
        layer.button(folder, Behaviour("folder", self._open_folder), texts("mods.open_folder"))
        layer.button(again, Behaviour("again", self._check_again), texts("mods.check_again"))
        if page:
            read = Behaviour("manual", partial(workshop.show_manual, page))
            layer.button(manual[0], read, texts("mods.manual"), icon("book"))

    def _welcome(self, layer: Layer) -> None:
        x, y = PAGE.centre[0], 250
        layer.picture("sprites/units/smith.png", (x, y), 170)
        layer.label(self.texts("mods.none"), (x, y + 116), theme.LEAD, align="center")
        for index, key in enumerate(("mods.how", "mods.make")):
            at = (x, y + 156 + 28 * index)
            layer.label(self.texts(key), at, theme.BODY, theme.MUTED, "center", 1000)

    def _list(self, layer: Layer, page: int) -> None:
        cells = grid(_LIST, 1, 56, 7)
        for path in self._mods.paths[page * _ROWS :][:_ROWS]:
            self._row(layer, next(cells), path)
        firsts = self._mods.paths[::_ROWS]
        if len(firsts) > 1:
            turn = Behaviour("page", partial(self._choose, firsts[(page + 1) % len(firsts)]))
            text = self.texts("ui.page", page=page + 1, pages=len(firsts))
            layer.button(column(_LIST, FILL, 40)[1], turn, text)

    def _row(self, layer: Layer, area: Area, path: Path) -> None:
        checked, installed = self._mods.reports[path], self._mods.installed
        switch, body, up, down = row(area, 56, FILL, 42, 42, gap=6)
        style = theme.CARD_CHOSEN if path == self._mods.selected else theme.TILE
        layer.button(body, Behaviour(f"mod:{path.name}", partial(self._choose, path)), style=style)
        state, (above, below) = self._state(checked), column(body.padded(14, 7, 14), 22, 20)
        layer.text(above, self._name_and_version(checked), theme.STRONG)
        layer.text(below, state.text, theme.SMALL, state.colour)

        def control(
            name: str, tip: str, change: Callable[[Path], None], refusal: str | None
        ) -> Behaviour:
            return Behaviour(
                f"{name}:{path.name}",
                partial(self._change, path, change),
                lambda: refusal,
                tip_of(self.texts(f"mods.{tip}")),
            )

        on = self._is_on(path)
        fixed = self.texts("mods.given") if path in self.window.given_mods else None
        toggle = control("toggle", "disable" if on else "enable", installed.toggle, fixed)
        tick, looks = (icon("check"), theme.READY) if on else (None, theme.TILE)
        layer.button(switch, toggle, icon=tick, style=looks)
        for place, name, steps in ((up, "earlier", -1), (down, "later", 1)):
            move = partial(self._move, steps=steps)
            behaviour = control(name, name, move, self._move_refusal(path, steps))
            button = layer.button(place, behaviour, icon=icon("play"))
            button.pictures[0].angle = 90 * steps

    def _is_on(self, path: Path) -> bool:
        return path in self.window.given_mods or path in self._mods.installed.enabled

    def _name(self, checked: ModReport) -> str:
        return self.texts.name(checked.mod.manifest.name) or checked.mod.path.name

    def _name_and_version(self, checked: ModReport) -> str:
        name, version = self._name(checked), checked.mod.version
        return name if version in name else f"{name} {version}"

    def _state(self, checked: ModReport) -> Line:
        path, texts = checked.mod.path, self.texts
        if path in self._mods.unchecked and self._is_on(path):
            return Line(texts("mods.state.checking"), theme.GOLD)
        if checked.replaced_by:
            return Line(texts("mods.state.replaced", mod=checked.replaced_by.path.name), theme.GOLD)
        if path in self.window.given_mods:
            return Line(texts("mods.state.given"), theme.BAD if checked.broken else theme.MUTED)
        if not self._is_on(path):
            return Line(texts("mods.state.disabled"), theme.MUTED)
        if checked.broken:
            return Line(texts("mods.state.broken"), theme.BAD)
        if checked.problems:
            return Line(texts("mods.state.warned", count=len(checked.problems)), theme.GOLD)
        return Line(texts("mods.state.enabled"), theme.GOOD)

    def _details(self, layer: Layer, checked: ModReport) -> None:
        texts, manifest = self.texts, checked.mod.manifest
        needing = (self._mods.reports[path] for path in self._needed_by(checked.mod.path))
        later = ", ".join(map(self._name, needing))
        facts = [
            checked.mod.path.name != self._name(checked) and checked.mod.path.name,
            manifest.version and texts("mods.version", version=manifest.version),
            manifest.author and texts("mods.author", author=manifest.author),
            manifest.dependencies and texts("mods.needs", mods=", ".join(manifest.dependencies)),
            later and texts("mods.needed_by", mods=later),
        ]
        about = [
            Line(self._name(checked), theme.GOLD, theme.HEADING),
            Line(" · ".join(str(fact) for fact in facts if fact), theme.MUTED),
            Line(texts.name(manifest.description), style=theme.BODY),
            Line(self._changes(checked.mod), theme.MUTED),
        ]
        found = problem_lines(texts, checked.problems, self._mods.installed.folder)
        if checked.mod.path in self._mods.unchecked:
            found = [Line(texts("mods.state.checking"), theme.GOLD, theme.STRONG)]
        elif not checked.broken and are_outdated(checked.mod.path):  # only then can they be updated
            about.append(Line(texts("mods.outdated"), theme.GOLD))
        layer.box(_DETAILS, theme.WELL)
        room = _DETAILS.padded(18, 18, 18, 34)
        if checked.mod.path.is_dir():
            room, actions = column(_DETAILS.inset(18), FILL, 44, gap=24)
            self._actions(layer, actions, checked)
        y = layer.paragraphs(room._replace(height=200), [line for line in about if line.text])
        layer.paragraphs(room.padded(top=y + 24 - room.y), found)

    def _actions(self, layer: Layer, area: Area, checked: ModReport) -> None:
        texts, workshop, folder = self.texts, self._workshop, checked.mod.path.resolve()

        def refusal() -> str | None:
            return texts("mods.fix_first") if checked.broken else workshop.refusal()

        pack = partial(workshop.pack, checked.mod)
        refresh = partial(workshop.refresh, checked.mod)
        behaviours = (
            Behaviour("edit", partial(workshop.show_folder, folder, str(folder))),
            Behaviour("refresh", refresh, refusal, tip_of(texts("mods.refresh_tip"))),
            Behaviour("pack", pack, refusal, tip_of(texts("mods.pack_tip"))),
        )
        for cell, behaviour in zip(row(area, FILL, FILL, 120, gap=8), behaviours, strict=True):
            layer.button(cell, behaviour, texts(f"mods.{behaviour.name}"))

    def _changes(self, mod: Mod) -> str:
        """Lists the tables that it changes, by game."""
        tables = {table_of(file) for file in contents_of(mod).tables}
        found = [
            f"{self.texts(f'{game.id}.name')} ({', '.join(own)})"
            for game in self.window.games.values()
            if (own := [table for table in game.mode.schemas if table in tables])
        ]
        return self.texts("mods.changes", tables="; ".join(found)) if found else ""
