"""`madang new-mod`: a small working mod, set up for an editor and for Tiled."""

import json
import shutil
from pathlib import Path
from typing import Annotated

import typer

from game.catalog import GAMES
from game.cli import options as cli
from game.cli.tiled_project import write_tiled_project
from game.core.files import read_text, write_text
from game.core.paths import RESOURCES
from game.core.problems import DataError

_TEMPLATE = RESOURCES / "starter_mod"


def new_mod(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write a working starter mod, with schemas for editors and a Tiled project."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise DataError.at(folder, "something is here already; name a new or empty folder")
        _copy_template(folder)
        _write_schemas(folder)
        write_tiled_project(folder)
    except OSError as error:
        message = f"can't be written ({error.strerror}); choose another place"
        raise DataError.at(folder, message) from None
    print(cli.find_texts(None)("mods.created", folder=folder))


def _copy_template(folder: Path) -> None:
    # File by file, so that the copies of a read-only installation can be edited.
    for source in (path for path in _TEMPLATE.rglob("*") if path.is_file()):
        target = folder / source.relative_to(_TEMPLATE)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    manifest, name = folder / "mod.yaml", json.dumps(folder.resolve().name, ensure_ascii=False)
    write_text(manifest, read_text(manifest).replace("My mod", name))


def _write_schemas(folder: Path) -> None:
    from game.data.editor_schemas import file_schema, table_schema
    from game.data.manifest import Manifest
    from game.data.tables import load_tables

    schemas = {"mod": file_schema(Manifest)}
    for entry in GAMES.values():
        ids = load_tables(entry.mode.schemas).records
        for table, model in entry.mode.schemas.items():
            schemas[table] = table_schema(table, model, ids)
    paths = {name: f"./schemas/{name}.schema.json" for name in schemas}
    # With these, VS Code also knows the table files that the modder adds later.
    settings = {
        "yaml.schemas": {path: [f"{name}.yaml", f"{name}.yml"] for name, path in paths.items()},
        "json.schemas": [{"fileMatch": [f"{n}.json"], "url": path} for n, path in paths.items()],
    }
    documents = {paths[name]: schema for name, schema in schemas.items()}
    for path, document in {**documents, ".vscode/settings.json": settings}.items():
        write_text(folder / path, json.dumps(document, indent=2, ensure_ascii=False) + "\n")
