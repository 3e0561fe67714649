"""`madang check`: every problem of the data, in one pass."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from os.path import realpath
from pathlib import Path
from typing import Annotated

import typer

from game.app.languages import translated_languages
from game.catalog import GAMES
from game.cli import options as cli
from game.cli.play_map import game_of
from game.engine.content.excerpts import Excerpts
from game.engine.content.mods.contents import built_in_tables, contents_of, table_of, tiled_kind
from game.engine.content.mods.loading import open_mods
from game.engine.content.mods.mod import Mod
from game.engine.content.parsing.reader import read_nodes
from game.engine.problems import DataError, Problem, has_errors
from game.engine.storage.installed_mods import InstalledMods
from game.engine.text import Texts


def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Mods (folders, zips, table files) and maps."),
    ] = None,
    mod: cli.Mods = None,
    missing: Annotated[
        str | None,
        typer.Option("--missing", metavar="CODE", help="List the texts that this language lacks."),
    ] = None,
    local_encoding: cli.LocalEncoding = False,
    lang: cli.Language = None,
) -> None:
    """Check mods, table files and maps; with no path, the built-in data and installed mods."""
    # F6 in Tiled gives the mod and whichever file is open.
    skipped = [path for path in paths or [] if _is_no_level(path, mod or [])]
    given = [path for path in paths or [] if path not in skipped]
    maps = [path for path in given if _is_map(path)]
    mods = [*(mod or []), *(path for path in given if path not in maps)]
    texts = cli.find_texts(lang, mods if lang else ())
    listed = None if missing is None else cli.checked_code(missing)
    for path in skipped:
        print(texts("maps.not_a_level", file=str(path)))
    problems = find_problems(mods, maps)
    if not mod and not paths:
        installed, mods = _check_installed()
        problems += installed
    if not has_errors(problems):
        _print_completeness(mods, listed, texts)
    print_problems(problems, texts)
    raise typer.Exit(1 if has_errors(problems) else 0)


def _print_completeness(mods: Sequence[Path], listed: str | None, texts: Texts) -> None:
    from game.engine.content.translation.completeness import completeness

    languages = translated_languages(mods, GAMES.values()) | ({listed} if listed else set())
    databases = cli.load_all_tables(mods) if languages else []
    for line in completeness(languages, listed, mods, databases, texts):
        print(line)


def print_problems(found: Iterable[Problem], texts: Texts) -> None:
    # A map that a table names is checked under two spellings of its path.
    distinct = {(realpath(p.place.file), p.place.line, p.place.column, p.message): p for p in found}
    problems, excerpts = distinct.values(), Excerpts()
    for problem in problems:
        print(problem, *excerpts.at(problem.place), sep="\n", file=sys.stderr)
    warnings = sum(problem.warning for problem in problems)
    errors = len(problems) - warnings
    print(texts("cli.checked" if problems else "cli.clean", errors=errors, warnings=warnings))


def _is_no_level(path: Path, mods: Sequence[Path]) -> bool:
    kind = tiled_kind(path) if path.is_file() else None
    return not _levels([path], mods) if kind == "map" else kind == "other" and bool(mods)


def levels_of(mod: Mod, mods: Sequence[Path]) -> list[Path]:
    """`mods` are all that load together with it."""
    return _levels(contents_of(mod).maps, mods)


def _levels(maps: Sequence[Path], mods: Sequence[Path]) -> list[Path]:
    """Leaves out Automapping rules. A map that a table names is always a level."""
    from game.app.media_validation import named_files
    from game.engine.tiled.automapping import is_rule_map

    rules = set(filter(is_rule_map, maps))
    modes = [entry.mode for entry in GAMES.values()]
    named = named_files(open_mods(mods), modes) if rules else set()
    return [path for path in maps if path not in rules or path.resolve() in named]


def _is_map(path: Path) -> bool:
    """A broken .json may have been a map. A valid one that is not Tiled's is a table."""
    return tiled_kind(path) == "map" or (
        path.suffix.lower() == ".json" and table_of(path) not in built_in_tables() and _broken(path)
    )


def _broken(path: Path) -> bool:
    try:
        read_nodes(path)
    except DataError:
        return True
    return False


def find_problems(mods: Sequence[Path], maps: Sequence[Path]) -> list[Problem]:
    from game.app.media_validation import media_problems

    modes = [entry.mode for entry in GAMES.values()]
    inside = (path for mod in open_mods(mods) for path in levels_of(mod, mods))
    owners = {path: game_of(path).mode for path in dict.fromkeys([*maps, *inside])}
    problems = [
        problem
        for mode in modes
        for problem in mode.check(mods, [path for path in owners if owners[path] is mode])
    ]
    problems += (problem for mode in modes for problem in mode.prove(mods))
    problems += media_problems(mods, owners, modes)
    for paths in _with_each_left_out(mods):
        problems += find_problems(paths, [])
    return problems


def _with_each_left_out(paths: Sequence[Path]) -> Iterator[list[Path]]:
    """Each version that another replaces, with the mods that come before it or that it needs."""
    mods = open_mods(paths)
    for newest in mods:
        others = [mod.path for mod in mods if mod is not newest and newest not in mod.needs]
        for old in newest.replaces:
            wanted = set(paths[: paths.index(old.path) + 1])
            chosen = (mod for mod in open_mods([*others, old.path]) if wanted & set(mod.paths))
            needed = (each for mod in chosen for each in (*mod.needs, mod))
            yield list(dict.fromkeys(path for mod in needed for path in mod.paths))


def _check_installed() -> tuple[list[Problem], list[Path]]:
    """Their problems, and those of them that load."""
    from game.app.media_validation import built_in_media_problems, media_problems
    from game.app.mod_validation import valid_paths, validate_mods

    installed, modes = InstalledMods(), [entry.mode for entry in GAMES.values()]
    reports = validate_mods(installed.enabled, modes, disabled=installed.paths)
    problems = [*built_in_media_problems(), *installed.problems]
    problems += (problem for checked in reports.values() for problem in checked.problems)
    if valid := valid_paths(installed.enabled, reports):  # for the maps in them that no table names
        problems += find_problems(valid, [])
    for mod in (checked.mod for path, checked in reports.items() if path not in valid):
        paths = [each.path for each in (*mod.needs, mod)]
        problems += media_problems(paths, levels_of(mod, paths), modes)
    return problems, valid
