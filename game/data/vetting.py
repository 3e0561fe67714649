"""Finds which of the installed mods are broken, so that the game can start without them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.core.mode import Mode
from game.core.problems import Problem, has_errors
from game.data.contents import contents_of, table_of
from game.data.mods import Mod, open_mods


@dataclass(frozen=True)
class Verdict:
    mod: Mod
    problems: list[Problem]

    @property
    def broken(self) -> bool:
        return has_errors(self.problems)


def vet(
    enabled: Sequence[Path], modes: Sequence[Mode], disabled: Sequence[Path] = ()
) -> dict[Path, Verdict]:
    """Tries each mod on top of the sound ones before it, and blames it for what is new.

    The file that a problem is told in won't do: a unit removed here breaks a recipe there.
    """
    verdicts: dict[Path, Verdict] = {}
    sound: list[Path] = []
    old: set[Problem] = set()
    for mod in open_mods(enabled):
        problems = _check(mod, sound, modes)
        verdicts[mod.path] = Verdict(mod, [each for each in problems if each not in old])
        if not has_errors(problems):
            sound.append(mod.path)
            old.update(problems)
    for mod in open_mods([*enabled, *disabled]) if disabled else ():
        if mod.path not in verdicts:
            problems = _check(mod, [each.path for each in mod.needs], modes)
            verdicts[mod.path] = Verdict(mod, problems)
    return verdicts


def sound_ones(paths: Sequence[Path], verdicts: Mapping[Path, Verdict]) -> list[Path]:
    return [path for path in paths if path in verdicts and not verdicts[path].broken]


def _check(mod: Mod, before: Sequence[Path], modes: Sequence[Mode]) -> list[Problem]:
    """With the games' own checks, but only of those games that the mod can change."""
    contents = contents_of(mod)
    tables = set(map(table_of, contents.tables))
    touched = [mode for mode in modes if contents.maps or tables & set(mode.schemas)]
    found = (each for mode in touched or modes[:1] for each in mode.check([*before, mod.path], []))
    return list(dict.fromkeys(found))
