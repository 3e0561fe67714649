"""Opens the window for a command, with the player's mods, and runs it."""

import gc
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.catalog import GAMES
from game.engine.content.shelf import data_stamp
from game.engine.content.texts import cached_templates, load_texts
from game.engine.disk_cache import cached_bytes, stored_bytes
from game.engine.problems import DataError, report
from game.engine.storage.installed_mods import InstalledMods
from game.engine.system import system_language
from game.engine.text import ENGLISH

if TYPE_CHECKING:
    from game.app.window import Window

_PASSED = "passed-mods.json"


class ActiveMods(NamedTuple):
    """The installed mods, followed by those that were given with --mod."""

    paths: list[Path]
    given: Sequence[Path]
    left_out: Sequence[Path] = ()
    replaced: Sequence[Path] = ()
    """Those of which another version is loaded."""

    def attach_to(self, window: "Window") -> None:
        """Call it once the window has a screen, on which to name the mods that were left out."""
        window.given_mods = self.given
        window.reloader.await_repair(self.left_out)
        notices = [
            window.texts(key, mods=", ".join(path.name for path in paths))
            for key, paths in (("mods.left_out", self.left_out), ("mods.replaced", self.replaced))
            if paths
        ]
        if notices:
            window.notifier.refuse("\n".join(notices))


def with_installed(given: Sequence[Path]) -> ActiveMods:
    """A broken installed mod is left out. The caller reports a broken one from --mod."""
    installed = InstalledMods()
    report(installed.problems)
    if not installed.enabled and len(given) < 2:
        return ActiveMods([*given], given)
    # Checking takes seconds, so mods that all passed are checked again only when a file changes.
    key = len(given), data_stamp([*installed.enabled, *given])
    if order := stored_bytes(_PASSED, key):
        return ActiveMods(list(map(Path, json.loads(order))), given)
    active = _checked(installed.enabled, given)
    if not (active.left_out or active.replaced):
        cached_bytes(_PASSED, key, list, json.dumps(list(map(str, active.paths))).encode)
    return active


def _checked(enabled: Sequence[Path], given: Sequence[Path]) -> ActiveMods:
    from game.app.mod_validation import active_paths, validate_mods

    reports = validate_mods([*enabled, *given], [entry.mode for entry in GAMES.values()])
    broken = [path for path, checked in reports.items() if checked.broken and path not in given]
    replaced = [path for path, checked in reports.items() if checked.replaced_by]
    report(problem for path in broken for problem in reports[path].problems)
    return ActiveMods(active_paths(enabled, given, reports), given, broken, replaced)


def launch(mods: Sequence[Path], language: str | None, seed: int | None) -> None:
    active = with_installed(mods)
    with in_window(active.paths, language) as window:
        window.starter.first_seed = seed
        window.go_home()
        active.attach_to(window)


@contextmanager
def in_window(mods: Sequence[Path], language: str | None) -> Iterator["Window"]:
    """Opens the window for the caller to put a screen in, and then runs it until it closes."""
    from game.app.start import NoScreenError, open_window

    gc.disable()  # start-up creates many long-lived objects and little garbage
    try:
        window = open_window(load_texts(language or ENGLISH, mods, cached_templates), mods, GAMES)
    except NoScreenError as error:
        texts = load_texts(language or system_language() or ENGLISH, mods)
        print(texts.say(error.reason), file=sys.stderr)
        raise SystemExit(1) from None
    from game.app.session_end import watching_session

    exits = window.exits
    with watching_session(window, exits), exits.guarding():
        window.language_override = language
        try:
            window.load_language()
            yield window
        except DataError as error:  # a bad file at the start is no crash
            report(error.problems)
            raise SystemExit(1) from None
        gc.freeze()  # later collections skip those objects
        gc.enable()
        window.run()
    if isinstance(exits.error, DataError):
        report(exits.error.problems)
    if exits.status:
        raise SystemExit(exits.status)
