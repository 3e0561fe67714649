"""Takes a saved table, picture or map into the running game."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.app.file_watcher import Watcher
from game.engine.gui import theme
from game.engine.mode.mode import Mode
from game.engine.mode.options import OptionError
from game.engine.paths import CONFIG, RESOURCES, user_folder
from game.engine.problems import DataError, Problem
from game.engine.sim.game import Rules
from game.engine.sim.match import Match

if TYPE_CHECKING:
    from game.app.window import Window


_MEDIA = {".png", ".jpg", ".jpeg", ".wav"}


class Reloader:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._watchers: list[Watcher] = []
        self._watched: set[Path] = set()
        self._rules: object = None
        self._outdated: object = None
        """Rules whose files have changed since, without their game taking the change in."""
        self.fault = ""
        """Why the last save was not taken in. It stays on screen until a good one comes."""

    def update(self) -> None:
        window = self._window
        match = None if window.replay else window.current_screen.match
        changed = {path for watcher in self._watchers for path in watcher.changes()}
        if (match and match.rules) is not self._rules:
            self._rules, self.fault = match and match.rules, ""
            if match:
                self._watch(match)
        if changed := {path for path in changed if not _is_the_players(path)}:
            self._reload(match, changed)

    def _watch(self, match: Match[Any]) -> None:
        """Not before the first game, so that the launcher starts without it."""
        mode = self._window.games[match.rules.game_id].mode
        self.watch_data(*_own_files(mode, match))

    def watch_data(self, *others: Path) -> None:
        paths = {CONFIG, RESOURCES, *self._window.mods, *others}
        # Watchers are only added: to replace one would lose a save that it is still gathering.
        if unwatched := paths - self._watched:
            self._watchers.append(Watcher(unwatched))
            self._watched |= unwatched

    def _reload(self, match: Match[Any] | None, changed: set[Path]) -> None:
        window = self._window
        has_data = self.fault or any(path.suffix.lower() not in _MEDIA for path in changed)
        warnings: list[Problem] = []
        try:
            window.use_mods(window.mods)
            if match and has_data:
                warnings = self._reread(match)
            elif has_data:
                screen = window.current_screen
                screen.reread()
                if window.current_screen is not screen:
                    return  # it has started a game, and told what there is to tell
        except DataError as error:
            print(error, file=sys.stderr)
            self.fault = window.texts("ui.reload_failed", problem=first_error(error))
            if more := sum(not problem.warning for problem in error.problems) - 1:
                self.fault += "\n" + window.texts("mods.more_errors", count=more)
        except OptionError as error:
            self.fault = window.texts("ui.reload_later", problem=error)
        else:
            self.fault = ""
            window.current_screen.show_again()
            names = ", ".join(sorted(path.name for path in changed)[:3])
            key = "ui.reloaded_data" if match and match.first_setup else "ui.reloaded"
            doubts = [str(each) for each in warnings if each.place.file.resolve() in changed]
            news = "\n".join([window.texts(key, files=names), *doubts[:1]])
            window.tell(news, theme.GOLD if doubts else theme.GOOD)

    def _reread(self, match: Match[Any]) -> list[Problem]:
        mode = self._window.games[match.rules.game_id].mode
        rules, warnings = mode.reread(match.rules, self._window.mods)
        if rules.setup() != match.rules.setup():
            self._outdated = match.rules
            if not match.game.over:
                match.reload(rules, mode.carry_over(match.game, rules))
        return warnings

    def newest(self, rules: Rules[Any]) -> Rules[Any]:
        """For a new game: these rules, with any change that the last game couldn't take."""
        if rules is self._outdated:
            with suppress(DataError, OptionError, LookupError):
                fresh, _ = self._window.games[rules.game_id].mode.reread(rules, self._window.mods)
                fresh.new(0)
                return fresh
        return rules

    def close(self) -> None:
        for watcher in self._watchers:
            watcher.close()


def first_error(error: DataError) -> str:
    return str(next(problem for problem in error.problems if not problem.warning))


def _own_files(mode: Mode[Any], match: Match[Any]) -> list[Path]:
    """A map that was given on the command line, with its tilesets and their pictures."""
    from game.engine.tiled.reader import read_map

    if (path := mode.options_of(match.rules).get("map")) is None:
        return []
    try:
        return [path, *read_map(path).files]
    except DataError:
        return [path]


def _is_the_players(path: Path) -> bool:
    """The user folder may lie inside a watched one; only its mods are data."""
    home = user_folder().resolve()
    return path.is_relative_to(home) and not path.is_relative_to(home / "mods")
