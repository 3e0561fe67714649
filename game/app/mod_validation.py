"""Finds which of the installed mods are broken, so that the game can start without them."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.engine.content.mods.contents import contents_of, table_of
from game.engine.content.mods.loading import open_mods
from game.engine.content.mods.mod import Mod
from game.engine.content.shelf import data_stamp
from game.engine.mode.mode import Mode
from game.engine.problems import Problem, has_errors


@dataclass(frozen=True)
class ModReport:
    mod: Mod
    problems: list[Problem]
    replaced_by: Mod | None = None
    """Another version of it, which is loaded in its place."""

    @property
    def broken(self) -> bool:
        return has_errors(self.problems)


def validate_mods(
    enabled: Sequence[Path], modes: Sequence[Mode[Any]], disabled: Sequence[Path] = ()
) -> dict[Path, ModReport]:
    """The enabled mods come first, as they load. A disabled one is tried with those it needs.

    With no modes it finds no problems, and only opens and orders the mods, which is quick.
    """
    reports = _enabled(enabled, modes)
    everything = list(dict.fromkeys([*enabled, *disabled]))
    unreported = [path for path in everything if path not in reports]
    for newest in open_mods(everything) if unreported else ():
        for path in filter(unreported.__contains__, newest.paths):
            mod = newest
            if newest.replaces:
                others = [each for each in everything if each not in newest.paths]
                mod = next(each for each in open_mods([*others, path]) if path in each.paths)
            needed = [each for other in mod.needs for each in other.paths]
            reports[path] = ModReport(mod, _check([mod], needed, modes))
    return reports


def valid_paths(paths: Collection[Path], reports: Mapping[Path, ModReport]) -> list[Path]:
    """In the order in which they were checked."""
    return [path for path, checked in reports.items() if path in paths and not checked.broken]


def active_paths(
    enabled: Sequence[Path], given: Sequence[Path], reports: Mapping[Path, ModReport]
) -> list[Path]:
    """A mod from the command line is kept even if it is broken, so that its error stops a game."""
    wanted = {*valid_paths(enabled, reports), *given}
    return [path for path in reports if path in wanted]


def _enabled(paths: Sequence[Path], modes: Sequence[Mode[Any]]) -> dict[Path, ModReport]:
    mods = open_mods(paths)
    checked = _together(mods, modes) or _one_by_one(mods, modes)
    reports = {}
    for mod in mods:
        if mod.replaces and checked[mod.path].broken:  # an older version may work
            errors = [problem for problem in checked[mod.path].problems if not problem.warning]
            rest = [path for path in paths if path != mod.path]
            return _enabled(rest, modes) | {mod.path: ModReport(mod, errors)}
        problems = checked[mod.path].problems
        for old in mod.replaces:
            reports[old.path] = ModReport(old, _in_files_of([old], problems), replaced_by=mod)
        reports[mod.path] = checked[mod.path]
    return reports


def _in_files_of(mods: Sequence[Mod], problems: Sequence[Problem]) -> list[Problem]:
    files = {file for mod in mods for file in (mod.path, *mod.files)}
    return [problem for problem in problems if problem.place.file in files]


def _together(mods: Sequence[Mod], modes: Sequence[Mode[Any]]) -> dict[Path, ModReport]:
    """The usual case costs one check: no error, and each warning is in some mod's own file."""
    problems = _check(mods, [], modes) if mods else []
    reports = {
        mod.path: ModReport(mod, _in_files_of([mod, *mod.replaces], problems)) for mod in mods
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
            valid += mod.paths
            old.update(problems)
    return reports


def _check(
    mods: Sequence[Mod], before: Sequence[Path], modes: Sequence[Mode[Any]]
) -> list[Problem]:
    """Runs the checks of the games that the mods can change."""
    if not modes:
        return []
    contents = [contents_of(mod) for mod in mods]
    tables = {table_of(file) for each in contents for file in each.tables}
    has_maps = any(each.maps for each in contents)
    touched = [
        mode for mode in modes if (has_maps and mode.map_classes) or tables & set(mode.schemas)
    ]
    paths = [*before, *(path for mod in mods for path in mod.paths)]
    stamp = data_stamp(paths)
    # Any game's check covers what belongs to no game: mod.yaml, texts and the names of files.
    found = (_problems(mode.check, tuple(paths), stamp) for mode in touched or modes[:1])
    return list(dict.fromkeys(problem for problems in found for problem in problems))


@lru_cache(maxsize=64)
def _problems(
    check: Callable[[Sequence[Path], Sequence[Path]], list[Problem]],
    paths: tuple[Path, ...],
    _stamp: Hashable,
) -> list[Problem]:
    """A check takes a second, and switching one mod off leaves those before it as they were."""
    return check(paths, [])
