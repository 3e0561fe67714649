"""`madang pack`: checks a mod and zips it, leaving out the editors' files."""

import filecmp
import io
import json
from pathlib import Path
from typing import Annotated

import typer

from game.cli import options as cli
from game.cli.check import find_problems, levels_of, print_problems
from game.cli.new_mod import TEMPLATE
from game.cli.tiled_project import PROJECT_FILE
from game.engine.content.mods.loading import Mod, open_mod
from game.engine.paths import RESOURCES
from game.engine.problems import DataError, has_errors

_COMMENT = b"Packed by Madang"
"""Only a zip that has this comment is overwritten."""


def pack(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A mod's folder.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The zip. Default: DIR.zip, beside it.")
    ] = None,
    mod: cli.Mods = None,
) -> None:
    """Check a mod, and zip it for sharing."""
    if not folder.is_dir():
        raise DataError.at(folder, "this is no folder; give the folder of a mod")
    home = folder.resolve()
    output = output or home.parent / f"{home.name}.zip"
    if output.suffix.lower() != ".zip" or output.resolve().is_relative_to(home):
        raise typer.BadParameter("--output must end in .zip, and lie outside the mod")
    problems = find_problems([*(mod or []), folder], [])
    print_problems(problems)
    if has_errors(problems):
        raise typer.Exit(1)
    files = _needed_files(open_mod(home))
    _write_zip(output, home, files)
    size = f"{-(-output.stat().st_size // 1000):,}"
    print(cli.find_texts(None)("mods.packed", file=str(output), count=len(files), size=size))


def _needed_files(mod: Mod) -> list[Path]:
    """A table finds the game's own files without a copy. A map needs its tilesets beside it."""
    from game.engine.tiled.project import OBJECT_TYPES_FILE
    from game.engine.tiled.reader import read_map

    def is_own(file: Path) -> bool:
        name = file.relative_to(mod.path)
        if file.name.endswith((".schema.json", ".tiled-session", PROJECT_FILE, OBJECT_TYPES_FILE)):
            return False
        originals = [RESOURCES / name, *([TEMPLATE / name] if file.suffix == ".md" else [])]
        return not any(each.is_file() and filecmp.cmp(each, file, False) for each in originals)

    needed = set(filter(is_own, mod.files))
    for map_file in filter(needed.copy().__contains__, levels_of(mod)):
        for file in read_map(map_file).files:
            if file.is_relative_to(mod.path):
                needed.add(file)
            elif file.name not in {PROJECT_FILE, OBJECT_TYPES_FILE}:
                message = f"it uses {file}, which others have elsewhere; use a copy in the mod"
                raise DataError.at(map_file, message)
    return sorted(needed)


def _write_zip(output: Path, home: Path, files: list[Path]) -> None:
    from zipfile import ZIP_DEFLATED, ZipFile

    try:
        if output.exists() and not output.read_bytes().endswith(_COMMENT):
            raise DataError.at(output, "this was not packed by Madang; delete it, or give --output")
        packed = io.BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            archive.comment = _COMMENT
            for file in files:
                archive.writestr(file.relative_to(home).as_posix(), _content(file))
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(packed.getvalue())
    except OSError as error:
        message = f"can't be packed ({error.strerror}); check the path and its permissions"
        raise DataError.at(Path(error.filename or output), message) from None


def _content(file: Path) -> bytes:
    """A project's commands hold paths of the author's computer."""
    from game.engine.tiled.project import read_project

    if file.name != PROJECT_FILE:
        return file.read_bytes()
    return json.dumps(read_project(file) | {"commands": []}, indent=2).encode()
