"""Hot reload: applies an edited table, picture or map to the running game."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.app.file_watcher import FileWatcher
from game.engine.content.mods.suffixes import FONT_SUFFIXES, PICTURE_SUFFIXES, SOUND_SUFFIXES
from game.engine.gui import Host, Screen, theme
from game.engine.mode.options import OptionError
from game.engine.paths import data_folders, user_folder
from game.engine.problems import DataError, Problem, raise_errors
from game.engine.sim.game import Rules
from game.engine.sim.match import Match
from game.engine.sim.slots import TRYOUT
from game.engine.storage.installed_mods import InstalledMods

if TYPE_CHECKING:
    from game.engine.mode.mode import Mode

_MEDIA = {*PICTURE_SUFFIXES, *FONT_SUFFIXES, *SOUND_SUFFIXES}


class HotReloader:
    def __init__(self, host: Host, use_mods: Callable[[Sequence[Path]], None]) -> None:
        self._host = host
        self._use_mods = use_mods
        self._watchers: list[FileWatcher] = []
        self._watched: set[Path] = set()
        self.left_out: Sequence[Path] = ()
        self._rules: object = None
        self._outdated: object = None
        """Rules whose files have changed since, but whose game could not apply the change."""
        self.error = ""
        """Why the last edit was not applied. It stays on screen until a valid edit is saved."""

    def update(self, screen: Screen, match: Match[Any] | None) -> None:
        changed = {path for watcher in self._watchers for path in watcher.changes()}
        if (match and match.rules) is not self._rules:
            self._rules, self.error = match and match.rules, ""
            if match:
                self._watch(match)
        if changed := {path for path in changed if not _is_player_file(path)}:
            self._reload(screen, match, changed)

    def _watch(self, match: Match[Any]) -> None:
        """Watching starts with the first game, so that the launcher opens sooner."""
        mode = self._host.games[match.rules.game_id].mode
        self.watch_data(*_own_files(mode, match))

    def watch_data(self, *others: Path) -> None:
        paths = {*filter(Path.is_dir, data_folders()), *self._host.mods, *others}
        # Watchers are only added: to replace one would lose a save that it is still gathering.
        if unwatched := paths - self._watched:
            self._watchers.append(FileWatcher(unwatched))
            self._watched |= unwatched

    def await_repair(self, left_out: Sequence[Path]) -> None:
        """These enabled mods have errors. Each is loaded as soon as it is saved without any."""
        self.left_out = left_out
        if left_out:
            self.watch_data(*left_out)

    def _with_repaired(self, changed: set[Path]) -> Sequence[Path]:
        """The mods to use. Raises DataError if one that was left out and edited is still broken."""
        from game.app.mod_validation import active_paths, validate_mods

        mods, folders = self._host.mods, changed.union(*(path.parents for path in changed))
        if not (edited := [path for path in self.left_out if path.resolve() in folders]):
            return mods
        enabled = [path for path in InstalledMods().enabled if path in {*mods, *self.left_out}]
        modes = [game.mode for game in self._host.games.values()]
        reports = validate_mods([*enabled, *mods], modes)
        raise_errors(each for path in edited if path in reports for each in reports[path].problems)
        active = active_paths(enabled, mods, reports)
        self.left_out = [path for path in self.left_out if path not in active]
        return active

    def _reload(self, screen: Screen, match: Match[Any] | None, changed: set[Path]) -> None:
        host = self._host
        is_sheet = screen.canvas.textures.is_sheet  # the tables are checked against its size
        has_data = self.error or any(
            path.suffix.lower() not in _MEDIA or is_sheet(path) for path in changed
        )
        warnings: list[Problem] = []
        try:
            mods = self._with_repaired(changed)
            has_data = has_data or mods != host.mods
            self._use_mods(mods)
            if match and has_data:
                warnings = self._reread(match)
            elif has_data:
                screen.reread()
                if screen.window.current_view is not screen:
                    return  # it has started a game, which has shown its own notice
        except DataError as error:
            print(error, file=sys.stderr)
            self.error = host.texts("ui.reload_failed", problem=self._shortened(error.first))
            if more := sum(not problem.warning for problem in error.problems) - 1:
                self.error += "\n" + host.texts("mods.more_errors", count=more)
        except OptionError as error:
            self.error = host.texts("ui.reload_later", problem=error)
        else:
            self.error = ""
            screen.show_again()
            if not screen.announces_reloads:
                return
            names = ", ".join(sorted(path.name for path in changed)[:3])
            key = "ui.reloaded_data" if match and self._costs_record(match) else "ui.reloaded"
            relevant = [str(each) for each in warnings if each.place.file.resolve() in changed]
            news = "\n".join([host.texts(key, files=names), *map(self._shortened, relevant[:1])])
            host.notifier.show(news, theme.GOLD if relevant else theme.GOOD)

    def _shortened(self, problem: str) -> str:
        """It starts at its mod's name, since the whole path would fill the notice."""
        folders = (f"{mod.absolute().parent}{os.sep}" for mod in (*self._host.mods, *self.left_out))
        return min((problem.removeprefix(folder) for folder in folders), key=len, default=problem)

    def _costs_record(self, match: Match[Any]) -> bool:
        """A game that is never saved, or only tried out, had none to set."""
        slots = self._host.games[match.rules.game_id].mode.summary.save_slots(match.rules)
        return bool(match.first_setup and slots) and TRYOUT not in slots

    def _reread(self, match: Match[Any]) -> list[Problem]:
        mode = self._host.games[match.rules.game_id].mode
        rules, warnings = mode.reread(match.rules, self._host.mods)
        if rules.setup() != match.rules.setup():
            self._outdated = match.rules
            if not match.game.over:
                match.reload(rules, mode.carry_over(match.game, rules))
        return warnings

    def newest(self, rules: Rules[Any]) -> Rules[Any]:
        """For a new game: these rules, with any change that the last game couldn't take."""
        if rules is self._outdated:
            with suppress(DataError, OptionError, LookupError):
                fresh, _ = self._host.games[rules.game_id].mode.reread(rules, self._host.mods)
                fresh.new(0)
                return fresh
        return rules

    def close(self) -> None:
        for watcher in self._watchers:
            watcher.close()


def _own_files(mode: Mode[Any], match: Match[Any]) -> list[Path]:
    """A map that was given on the command line, with its tilesets and their pictures."""
    from game.engine.tiled.reader import read_map

    if (path := mode.options_of(match.rules).get("map")) is None:
        return []
    try:
        return [path, *read_map(path).files]
    except DataError:
        return [path]


def _is_player_file(path: Path) -> bool:
    """The user folder may lie inside a watched one; only its mods are data."""
    home = user_folder().resolve()
    return path.is_relative_to(home) and not path.is_relative_to(home / "mods")
