"""`madang pack`: checks a mod and zips it, leaving out the editors' files."""

import filecmp
import json
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from game.cli import options as cli
from game.cli.check import find_problems, levels_of, print_problems
from game.cli.new_mod import TEMPLATE
from game.engine.content.mods.editor_files import PROJECT_FILE
from game.engine.content.mods.loading import open_mod
from game.engine.content.mods.mod import Mod
from game.engine.content.mods.packing import COMMENT, zipped
from game.engine.paths import RESOURCES
from game.engine.problems import DataError, Place, Problem, has_errors, shown_path
from game.engine.sounds.decoding import Sound


def pack(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A mod's folder.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The zip. Default: DIR.zip, beside it.")
    ] = None,
    mod: cli.Mods = None,
    lang: cli.Language = None,
) -> None:
    """Check a mod, and zip it for sharing."""
    if not folder.is_dir():
        raise DataError.at(folder, "this is no folder; give the folder of a mod")
    home = folder.resolve()
    output = output or home.parent / f"{home.name}.zip"
    if output.suffix.lower() != ".zip" or output.resolve().is_relative_to(home):
        raise typer.BadParameter("--output must end in .zip, and lie outside the mod")
    mods = [*(mod or []), folder]
    texts = cli.find_texts(lang, mods if lang else ())
    problems = find_problems(mods, [])
    files: list[Path] = []
    if not has_errors(problems):
        try:
            files = _needed_files(open_mod(home), mods)
            _write_zip(output, home, files, mod or [])
        except DataError as error:
            problems += error.problems
    print_problems(problems, texts)
    if has_errors(problems):
        raise typer.Exit(1)
    size = f"{-(-output.stat().st_size // 1000):,}"
    print(texts("mods.packed", file=str(output), count=len(files), size=size))


def _needed_files(mod: Mod, mods: Sequence[Path]) -> list[Path]:
    """A table finds the game's own files without a copy. A map needs its tilesets beside it."""
    from game.engine.tiled.project import OBJECT_TYPES_FILE
    from game.engine.tiled.reader import read_map

    def is_own(file: Path) -> bool:
        name = file.relative_to(mod.path)
        if file.name.endswith((".schema.json", ".tiled-session", PROJECT_FILE, OBJECT_TYPES_FILE)):
            return False
        if file.suffix == ".wav" and (piece := RESOURCES / name.with_suffix(".ogg")).is_file():
            return file.read_bytes() != Sound(piece).decode().as_wav()  # as `madang copy` writes it
        originals = [RESOURCES / name, *([TEMPLATE / name] if file.suffix == ".md" else [])]
        return not any(each.is_file() and filecmp.cmp(each, file, False) for each in originals)

    needed = set(filter(is_own, mod.files))
    for map_file in filter(needed.copy().__contains__, levels_of(mod, mods)):
        for file in read_map(map_file).files:
            if file.is_relative_to(mod.path):
                needed.add(file)
            elif file.name not in {PROJECT_FILE, OBJECT_TYPES_FILE}:
                message = f"it uses {file}, which others have elsewhere; use a copy in the mod"
                raise DataError.at(map_file, message)
    return sorted(needed)


def _write_zip(output: Path, home: Path, files: list[Path], others: Sequence[Path]) -> None:
    try:
        if output.exists() and not output.read_bytes().endswith(COMMENT):
            raise DataError.at(output, "this was not packed by Madang; delete it, or give --output")
        packed = zipped(home, files, _content)
        _try_out(packed, home, others)
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(packed)
    except OSError as error:
        message = f"can't be packed ({error.strerror}); check the path and its permissions"
        raise DataError.at(Path(error.filename or output), message) from None


def _try_out(packed: bytes, home: Path, others: Sequence[Path]) -> None:
    """A zip has its own limits, and lacks hidden files, linked folders and full paths."""
    others = [path for path in others if path.resolve() != home]
    with tempfile.TemporaryDirectory(prefix="madang-") as folder:
        archive = Path(folder, f"{home.name}.zip")
        archive.write_bytes(packed)
        errors = [each for each in find_problems([*others, archive], []) if not each.warning]
    if errors:
        message = "a zip of this folder would not load, because of the errors below"
        raise DataError(Problem(Place(home), message), *(_moved(e, archive, home) for e in errors))


def _moved(problem: Problem, archive: Path, home: Path) -> Problem:
    """The same problem in the folder, where it can be fixed."""
    if not (file := shown_path(problem.place.file)).is_relative_to(archive):
        return problem
    return replace(problem, place=replace(problem.place, file=home / file.relative_to(archive)))


def _content(file: Path) -> bytes:
    """A project's commands hold paths of the author's computer."""
    from game.engine.tiled.project import read_project

    if file.name != PROJECT_FILE:
        return file.read_bytes()
    return json.dumps(read_project(file) | {"commands": []}, indent=2).encode()
