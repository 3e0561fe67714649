"""`madang schemas`: the files with which an editor completes and checks a mod's tables."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from game.catalog import GAMES
from game.cli import options as cli
from game.engine.content.mods.editor_files import schema_stamp
from game.engine.content.mods.manifest import Manifest
from game.engine.files import read_json, write_text
from game.engine.problems import DataError

_SETTINGS = ".vscode/settings.json"
_FIX = "remove any comments, or delete it to get a new one"


def schemas(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A mod's folder.")],
    mod: cli.Mods = None,
    lang: cli.Language = None,
) -> None:
    """Write or refresh a mod's editor schemas, with its own ids and abilities."""
    if not folder.is_dir():
        raise DataError.at(folder, "this is no folder; give the folder of a mod")
    texts = cli.find_texts(lang, [folder] if lang else ())
    write_schemas(folder, [*(mod or []), folder])
    print(texts("mods.schemas_written", folder=str(folder / "schemas")))


def write_schemas(folder: Path, mods: Sequence[Path]) -> None:
    from game.engine.content.tables.database import load_tables
    from game.engine.content.tables.editor_schemas import file_schema, table_schema

    documents = {"mod": file_schema(Manifest) | schema_stamp()}
    for entry in GAMES.values():
        database = load_tables(entry.mode.schemas, mods)
        for table, model in database.schemas.items():
            documents[table] = table_schema(table, model, database.rows)
    paths = {name: f"./schemas/{name}.schema.json" for name in documents}
    for name, document in documents.items():
        _write_json(folder / paths[name], document)
    _link(folder / _SETTINGS, paths)


def _link(file: Path, paths: dict[str, str]) -> None:
    """Tells VS Code of the table files that the modder adds later, and keeps its other settings."""
    settings = read_json(file, _FIX) if file.exists() else {}
    match {"yaml.schemas": {}, "json.schemas": [], **settings} if type(settings) is dict else None:
        case {"yaml.schemas": dict(for_yaml), "json.schemas": list(for_json)}:
            for name, path in paths.items():
                for_yaml.setdefault(path, [f"{name}.yaml", f"{name}.yml"])
                if (link := {"fileMatch": [f"{name}.json"], "url": path}) not in for_json:
                    for_json.append(link)
            _write_json(file, settings | {"yaml.schemas": for_yaml, "json.schemas": for_json})
        case _:
            raise DataError.at(file, "these are not VS Code's settings; delete it to get new ones")


def _write_json(file: Path, document: Any) -> None:
    write_text(file, json.dumps(document, indent=2, ensure_ascii=False) + "\n")
