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
class ModsInForce:
    paths: list[Path]
    given: Sequence[Path]
    left_out: Sequence[Path] = ()

    def tell(self, window: "Window") -> None:
        """Once the window has a screen."""
        window.given_mods = self.given
        if self.left_out:
            names = ", ".join(path.name for path in self.left_out)
            window.notifier.refuse(window.texts("mods.left_out", mods=names))


def with_installed(given: Sequence[Path]) -> ModsInForce:
    """A broken installed mod is left out. One that was given is the caller's to refuse."""
    installed = InstalledMods()
    report(installed.problems)
    if not installed.enabled:
        return ModsInForce([*given], given)
    from game.app.mod_validation import sound_ones, vet

    verdicts = vet(installed.enabled, [entry.mode for entry in GAMES.values()])
    broken = [verdict for verdict in verdicts.values() if verdict.broken]
    report(problem for verdict in broken for problem in verdict.problems)
    paths = [*sound_ones(installed.enabled, verdicts), *given]
    return ModsInForce(paths, given, [verdict.mod.path for verdict in broken])
