"""`madang tiled-project`: sets a mod up for Tiled, or brings its drop-downs up to date."""

import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.catalog import GAMES
from game.cli import options as cli
from game.core.files import read_json, read_text, write_text
from game.core.paths import CONFIG, RESOURCES
from game.core.problems import DataError

if TYPE_CHECKING:
    from game.tiled.project import ObjectClass

PROJECT_FILE = "madang.tiled-project"
_MEND = "mend it, or delete it to get a new one"


def tiled_project(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A mod's folder.")],
) -> None:
    """Write or refresh a mod's Tiled project. Its maps and tilesets are never replaced."""
    write_tiled_project(folder)
    print(cli.find_texts(None)("maps.project_written", file=str(folder / PROJECT_FILE)))


def write_tiled_project(folder: Path) -> None:
    """The project, the tilesets, and `maps/GAME/starter.tmj` for each game that has maps."""
    shipped = [*RESOURCES.glob("maps/*/starter.tmj"), *(RESOURCES / "tilesets").rglob("*.*")]
    for source in shipped:
        copy = folder / source.relative_to(RESOURCES)
        try:
            if not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, copy)
        except OSError as error:
            message = f"can't be written ({error.strerror}); choose another place"
            raise DataError.at(copy, message) from None
    # Python by its full path, as Tiled started from a menu may not have `madang` on its PATH.
    write_project_files(folder, [folder], sys.executable, "-P -m game ")
    # Without a session, Tiled 1.8 passes over a project that is opened with a double click.
    if not (session := (folder / PROJECT_FILE).with_suffix(".tiled-session")).exists():
        first = "maps/defense/starter.tmj"
        fields = {"project": PROJECT_FILE, "openFiles": [first], "activeFile": first}
        write_text(session, json.dumps(fields, indent=2) + "\n")


def read_classes(game: str) -> dict[str, "ObjectClass"]:
    from game.data.nodes import read_nodes
    from game.tiled.project import ObjectClass

    stated = read_nodes(CONFIG / "tiled.yaml").plain().get(game, {})
    return {name: ObjectClass.model_validate(fields) for name, fields in stated.items()}


def write_project_files(folder: Path, mods: Sequence[Path], program: str, prefix: str = "") -> None:
    from game.data.tables import load_tables
    from game.tiled import project
    from game.tiled.documents import ProjectDocument, read_document

    classes: dict[str, project.ObjectClass] = {}
    ids: dict[str, list[str]] = {}
    for entry in (entry for entry in GAMES.values() if entry.mode.map_classes):
        records, own = load_tables(entry.mode.schemas, mods).records, read_classes(entry.id)
        classes |= own
        for value in (value for each in own.values() for value in each.properties.values()):
            if isinstance(value, project.DropDown):
                ids[value.table] = list(records[value.table])
    paths = "%mapfile --mod %projectpath" if mods else "%mapfile"
    commands = [
        project.Command("Play in Madang", "F5", program, f"{prefix}play-map {paths}"),
        project.Command("Check in Madang", "F6", program, f"{prefix}check {paths}"),
    ]
    file, types_file = folder / PROJECT_FILE, folder / project.OBJECT_TYPES_FILE
    for earlier in filter(Path.exists, (file, types_file)):
        read_document(earlier, ProjectDocument)  # a broken one is told, and not written over
    earlier_project = read_json(file, _MEND) if file.exists() else {}
    earlier_types = read_text(types_file) if types_file.exists() else None
    write_text(file, project.project_text(earlier_project, classes, ids, commands))
    write_text(types_file, project.object_types_text(earlier_types, classes))
