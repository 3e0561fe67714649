"""Finds which of the installed mods are broken, so that the game can start without them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.engine.content.mods.contents import contents_of, table_of
from game.engine.content.mods.loading import Mod, open_mods
from game.engine.mode.mode import Mode
from game.engine.problems import Problem, has_errors


@dataclass(frozen=True)
class Verdict:
    mod: Mod
    problems: list[Problem]

    @property
    def broken(self) -> bool:
        return has_errors(self.problems)


def vet(
    enabled: Sequence[Path], modes: Sequence[Mode[Any]], disabled: Sequence[Path] = ()
) -> dict[Path, Verdict]:
    """A disabled mod is tried with only the mods that it needs."""
    mods = open_mods(enabled)
    verdicts = _together(mods, modes) or _one_by_one(mods, modes)
    for mod in open_mods([*enabled, *disabled]) if disabled else ():
        if mod.path not in verdicts:
            problems = _check([mod], [each.path for each in mod.needs], modes)
            verdicts[mod.path] = Verdict(mod, problems)
    return verdicts


def sound_ones(paths: Sequence[Path], verdicts: Mapping[Path, Verdict]) -> list[Path]:
    return [path for path in paths if path in verdicts and not verdicts[path].broken]


def _together(mods: Sequence[Mod], modes: Sequence[Mode[Any]]) -> dict[Path, Verdict]:
    """The usual case costs one check: no error, and each warning is in some mod's own file."""
    problems = _check(mods, [], modes) if mods else []
    verdicts = {
        mod.path: Verdict(mod, [p for p in problems if p.place.file in (mod.path, *mod.files)])
        for mod in mods
    }
    if len(mods) == 1:
        return {mods[0].path: Verdict(mods[0], problems)}
    blamed = sum(len(verdict.problems) for verdict in verdicts.values())
    return verdicts if blamed == len(problems) and not has_errors(problems) else {}


def _one_by_one(mods: Sequence[Mod], modes: Sequence[Mode[Any]]) -> dict[Path, Verdict]:
    """Tries each mod on top of the sound ones before it, and blames it for what is new.

    The file that a problem is told in won't do: a unit removed here breaks a recipe there.
    """
    verdicts: dict[Path, Verdict] = {}
    sound: list[Path] = []
    old: set[Problem] = set()
    for mod in mods:
        problems = _check([mod], sound, modes)
        verdicts[mod.path] = Verdict(mod, [each for each in problems if each not in old])
        if not has_errors(problems):
            sound.append(mod.path)
            old.update(problems)
    return verdicts


def _check(
    mods: Sequence[Mod], before: Sequence[Path], modes: Sequence[Mode[Any]]
) -> list[Problem]:
    """With the games' own checks, but only of those games that the mods can change."""
    contents = [contents_of(mod) for mod in mods]
    tables = {table_of(file) for each in contents for file in each.tables}
    has_maps = any(each.maps for each in contents)
    touched = [mode for mode in modes if has_maps or tables & set(mode.schemas)]
    paths = [*before, *(mod.path for mod in mods)]
    # Any game's check covers what is no game's own: mod.yaml, texts and the names of files.
    return list(dict.fromkeys(p for mode in touched or modes[:1] for p in mode.check(paths, [])))
