"""Shows why a map can't be played, and starts it as soon as it is saved without errors."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.app.screens.problem_lines import problem_lines
from game.app.window import Window
from game.engine.graphics.backdrop import courtyard
from game.engine.graphics.geometry import PAGE
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Help, Layer, Screen, plain_page, theme, topics_of
from game.engine.gui.layout import FILL, column
from game.engine.mode.entry import owner_of_map
from game.engine.problems import DataError, Problem, report
from game.engine.sim.match import Match

_PANEL = PAGE.centred(960, 600)
_TOPICS = {
    "classes": [icon("pin"), icon("play"), icon("wall")],
    "faults": [icon("broken"), icon("play"), icon("repair")],
    "save": [icon("check"), icon("play"), icon("star")],
}


class MapErrorsScreen(Screen):
    window: Window
    default_button = "again"

    def __init__(
        self,
        window: Window,
        map_file: Path,
        start: Callable[[], None],
        leave: Callable[[], None] | None = None,
    ) -> None:
        """`start` shows the game, or raises DataError. Without `leave`, Back quits."""
        super().__init__(window)
        self._map_file = map_file
        self._start = start
        self._leave = leave
        self._problems: Sequence[Problem] = ()

    def reread(self) -> None:
        try:
            self._start()
        except DataError as error:
            report(error.problems)
            self._problems = error.problems
            self.window.watch_data(self._map_file)
            self.window.show_view(self)

    def back(self) -> None:
        (self._leave or self.window.on_close)()

    def show_help(self) -> None:
        page = plain_page(topics_of(self.texts, "maps", _TOPICS, {}), self.host.inputs, "menu")
        Help(self.dialogs, self.texts("maps.help.title"), *page).open()

    def build(self, layer: Layer) -> None:
        texts = self.texts
        self.backdrop = courtyard(self.canvas)
        layer.box(_PANEL, theme.PANEL)
        title, hint, well, _, footer = column(_PANEL.padded(24, 28, 24, 20), 32, 56, FILL, 16, 52)
        unplayable = texts("maps.unplayable", file=self._map_file.name)
        layer.text(title, unplayable, theme.TITLE, theme.GOLD)
        layer.text(hint, texts("maps.mend"), colour=theme.MUTED)
        layer.box(well, theme.WELL)
        lines = problem_lines(texts, self._problems, self._map_file.parent)
        layer.paragraphs(well.padded(18, 18, 18, 34), lines)
        leave, _, again = footer.columns(3, 16)
        key, picture = ("ui.back", "back") if self._leave else ("ui.launcher.quit", "close")
        layer.button(leave, Behaviour("quit", self.back), texts(key), icon(picture))
        layer.button(again, Behaviour("again", self.reread), texts("mods.check_again"))


def try_map(window: Window, map_file: Path, leave: Callable[[], None] | None = None) -> None:
    """Plays it in the game that it belongs to, or else shows its errors."""

    def start() -> None:
        entry = owner_of_map(map_file, window.games.values())
        rules, warnings = entry.mode.load(window.mods, map=map_file)
        entry.view.resume(window, Match.start(rules, window.matches.next_seed()))
        report(warnings)
        if warnings:
            window.notifier.show(str(warnings[-1]), theme.GOLD)

    MapErrorsScreen(window, map_file, start, leave).reread()
