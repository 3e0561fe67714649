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
class ModReport:
    mod: Mod
    problems: list[Problem]

    @property
    def broken(self) -> bool:
        return has_errors(self.problems)


def validate_mods(
    enabled: Sequence[Path], modes: Sequence[Mode[Any]], disabled: Sequence[Path] = ()
) -> dict[Path, ModReport]:
    """A disabled mod is tried with only the mods that it needs."""
    mods = open_mods(enabled)
    reports = _together(mods, modes) or _one_by_one(mods, modes)
    for mod in open_mods([*enabled, *disabled]) if disabled else ():
        if mod.path not in reports:
            problems = _check([mod], [each.path for each in mod.needs], modes)
            reports[mod.path] = ModReport(mod, problems)
    return reports


def valid_paths(paths: Sequence[Path], reports: Mapping[Path, ModReport]) -> list[Path]:
    return [path for path in paths if path in reports and not reports[path].broken]


def _together(mods: Sequence[Mod], modes: Sequence[Mode[Any]]) -> dict[Path, ModReport]:
    """The usual case costs one check: no error, and each warning is in some mod's own file."""
    problems = _check(mods, [], modes) if mods else []
    reports = {
        mod.path: ModReport(mod, [p for p in problems if p.place.file in (mod.path, *mod.files)])
        for mod in mods
    }
    if len(mods) == 1:
        return {mods[0].path: ModReport(mods[0], problems)}
    blamed = sum(len(checked.problems) for checked in reports.values())
    return reports if blamed == len(problems) and not has_errors(problems) else {}


def _one_by_one(mods: Sequence[Mod], modes: Sequence[Mode[Any]]) -> dict[Path, ModReport]:
    """Tries each mod on top of the valid ones before it, and blames it for what is new.

    A problem's file can't decide it, since removing a unit in one mod breaks a recipe in another.
    """
    reports: dict[Path, ModReport] = {}
    valid: list[Path] = []
    old: set[Problem] = set()
    for mod in mods:
        problems = _check([mod], valid, modes)
        reports[mod.path] = ModReport(mod, [each for each in problems if each not in old])
        if not has_errors(problems):
            valid.append(mod.path)
            old.update(problems)
    return reports


def _check(
    mods: Sequence[Mod], before: Sequence[Path], modes: Sequence[Mode[Any]]
) -> list[Problem]:
    """Runs the checks of the games that the mods can change."""
    contents = [contents_of(mod) for mod in mods]
    tables = {table_of(file) for each in contents for file in each.tables}
    has_maps = any(each.maps for each in contents)
    touched = [mode for mode in modes if has_maps or tables & set(mode.schemas)]
    paths = [*before, *(mod.path for mod in mods)]
    # Any game's check covers what belongs to no game: mod.yaml, texts and the names of files.
    return list(dict.fromkeys(p for mode in touched or modes[:1] for p in mode.check(paths, [])))
