"""`madang tiled-project`: sets a mod up for Tiled, or brings its drop-downs up to date."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from game.catalog import GAMES
from game.cli import options as cli
from game.cli.copy import copy_if_missing
from game.engine.content.mods.editor_files import PLAY_COMMAND, PROJECT_FILE
from game.engine.files import read_json, write_text
from game.engine.paths import RESOURCES
from game.engine.programs import own_command

_FIX = "fix it, or delete it to get a new one"


def tiled_project(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A mod's folder.")],
    mod: cli.Mods = None,
    lang: cli.Language = None,
) -> None:
    """Write or refresh a mod's Tiled project. It replaces no map or tileset."""
    texts = cli.find_texts(lang, [folder] if lang else ())
    write_tiled_project(folder, mod or [])
    print(texts("maps.project_written", file=str(folder / PROJECT_FILE)))


def write_tiled_project(folder: Path, needed: Sequence[Path] = ()) -> None:
    """The project, the tilesets, and the starter maps of each game that has maps."""
    shipped = [*RESOURCES.glob("maps/*/starter*.tmj"), *(RESOURCES / "tilesets").rglob("*.*")]
    for source in shipped:
        copy_if_missing(source, folder, source.relative_to(RESOURCES))
    program, *before = own_command()
    write_project_files(folder, [*needed, folder], program, "".join(f"{word} " for word in before))
    # Without a session, Tiled 1.8 passes over a project that is opened with a double click.
    if not (session := (folder / PROJECT_FILE).with_suffix(".tiled-session")).exists():
        write_text(session, json.dumps(_first_session(), indent=2) + "\n")


def _first_session() -> dict[str, object]:
    """Tiled would show the tilesets at full size, which is four tiles at a time."""
    first, views = "maps/defense/starter.tmj", {}
    for file in sorted((RESOURCES / "tilesets").rglob("*.tsj")):
        scale = 0.33 if read_json(file, _FIX)["tilewidth"] >= 128 else 0.5
        views[file.relative_to(RESOURCES).as_posix()] = {"scaleInDock": scale}
    return {
        "project": PROJECT_FILE,
        "openFiles": [first],
        "activeFile": first,
        "expandedProjectPaths": [".", "maps", "maps/defense", "maps/rpg"],
        "fileStates": views,
    }


def write_project_files(folder: Path, mods: Sequence[Path], program: str, prefix: str = "") -> None:
    from game.engine.content.tables.database import load_tables
    from game.engine.tiled import project

    classes: dict[str, project.ObjectClass] = {}
    ids: dict[str, list[str]] = {}
    for entry in (entry for entry in GAMES.values() if entry.mode.map_classes):
        rows, own = load_tables(entry.mode.schemas, mods).rows, project.read_classes(entry.id)
        classes |= own
        for value in (value for each in own.values() for value in each.properties.values()):
            if isinstance(value, project.DropDown):
                ids[value.table] = list(rows[value.table])
    paths = "%mapfile --mod %projectpath" if mods else "%mapfile"
    commands = [
        project.Command(name, shortcut, program, prefix, verb, arguments, cli.LOCAL_ENCODING)
        for name, shortcut, verb, arguments in (
            (PLAY_COMMAND, "F5", "play-map", f"--wait {paths}"),
            ("Check in Madang", "F6", "check", paths),
        )
    ]
    project.write_project(folder / PROJECT_FILE, classes, ids, commands)
