"""`madang check`: every problem of the data, in one pass."""

from pathlib import Path
from typing import Annotated

import typer

from game.catalog import GAMES
from game.cli import options as cli
from game.core.mode import Mode
from game.core.problems import DataError
from game.data.mods import table_of


def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Mod folders, table files and maps."),
    ] = None,
    mod: cli.Mods = None,
) -> None:
    """Check mods, table files and maps; with no path, the built-in data."""
    modes, texts = [entry.mode for entry in GAMES.values()], cli.find_texts(None)
    tables = {table for mode in modes for table in mode.schemas}

    def is_map(path: Path) -> bool:
        suffix = path.suffix.lower()
        return suffix in {".tmj", ".tmx"} or (suffix == ".json" and table_of(path) not in tables)

    maps = [path for path in paths or [] if is_map(path)]
    mods = [*(mod or []), *(path for path in paths or [] if not is_map(path))]
    owners = {path: _owner(path, modes) for path in maps}
    problems = dict.fromkeys(
        problem
        for mode in modes
        for problem in mode.check(mods, [path for path in maps if owners[path] is mode])
    )
    cli.report(problems)
    warnings = sum(problem.warning for problem in problems)
    errors = len(problems) - warnings
    print(texts("cli.checked" if problems else "cli.clean", errors=errors, warnings=warnings))
    raise typer.Exit(1 if errors else 0)


def _owner(path: Path, modes: list[Mode]) -> Mode:
    """The game whose classes the map uses most. Its own check tells why a map can't be read."""
    from game.tiled.reader import read_map

    try:
        kinds = [shape.kind for shape in read_map(path).shapes]
    except DataError:
        kinds = []
    return max(modes, key=lambda mode: sum(kind in mode.map_classes for kind in kinds))
