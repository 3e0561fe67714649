"""`madang new-mod`: a small working mod, set up for an editor and for Tiled."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from game.cli import options as cli
from game.cli.copy import copy_if_missing
from game.cli.schemas import write_schemas
from game.cli.tiled_project import write_tiled_project
from game.engine.content.mods.editor_files import PROJECT_FILE
from game.engine.files import read_text, write_text, writing
from game.engine.paths import RESOURCES
from game.engine.problems import DataError

TEMPLATE = RESOURCES / "starter_mod"


def new_mod(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    blank: Annotated[bool, typer.Option("--blank", help="Leave out the example units.")] = False,
    lang: cli.Language = None,
) -> None:
    """Write a working starter mod, with a Tiled project."""
    texts = cli.find_texts(lang)
    with writing(folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise DataError.at(folder, "something is here already; name a new or empty folder")
    _copy_template(folder, blank)
    write_schemas(folder, [])
    write_tiled_project(folder)
    if not blank:
        print(texts("mods.created", folder=folder))
    print(texts("maps.project_written", file=str(folder / PROJECT_FILE)))


def _copy_template(folder: Path, blank: bool) -> None:
    sources = [TEMPLATE / "README.md", TEMPLATE / "mod.yaml"] if blank else TEMPLATE.rglob("*.*")
    for source in sources:
        copy_if_missing(source, folder, source.relative_to(TEMPLATE))
    manifest, name = folder / "mod.yaml", json.dumps(folder.resolve().name, ensure_ascii=False)
    text = read_text(manifest)
    text = re.sub("description: .*", 'description: ""', text) if blank else text
    write_text(manifest, text.replace("My mod", name))
