"""The mods of a command that opens a window: the installed ones, then those of --mod."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.engine.problems import report
from game.engine.storage.installed_mods import InstalledMods

if TYPE_CHECKING:
    from game.app.window import Window


@dataclass(frozen=True)
class ActiveMods:
    paths: list[Path]
    given: Sequence[Path]
    left_out: Sequence[Path] = ()

    def attach_to(self, window: "Window") -> None:
        """Call it once the window has a screen, on which to name the mods that were left out."""
        window.given_mods = self.given
        if self.left_out:
            names = ", ".join(path.name for path in self.left_out)
            window.notifier.refuse(window.texts("mods.left_out", mods=names))


def with_installed(given: Sequence[Path]) -> ActiveMods:
    """A broken installed mod is left out. The caller reports a broken one from --mod."""
    installed = InstalledMods()
    report(installed.problems)
    if not installed.enabled:
        return ActiveMods([*given], given)
    from game.app.mod_validation import valid_paths, validate_mods

    reports = validate_mods(installed.enabled, [entry.mode for entry in GAMES.values()])
    broken = [checked for checked in reports.values() if checked.broken]
    report(problem for checked in broken for problem in checked.problems)
    paths = [*valid_paths(installed.enabled, reports), *given]
    return ActiveMods(paths, given, [checked.mod.path for checked in broken])
