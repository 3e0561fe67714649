"""The rules of the layout that an import contract can't state."""

import ast
import re
from pathlib import Path

import pytest

import game
from game.catalog import GAMES

ROOT = Path(game.__file__).parent
MOST_FILES = 20


def test_no_folder_has_more_than_twenty_files():
    folders = [path.parent for path in ROOT.rglob("__init__.py")]
    sizes = {folder: sum(map(Path.is_file, folder.iterdir())) for folder in folders}
    assert {folder: size for folder, size in sizes.items() if size > MOST_FILES} == {}


@pytest.mark.parametrize("package", ["engine", "app", "lab"])
def test_shared_code_names_no_game(package):
    names = {*GAMES, *(entry.package.rpartition(".")[2] for entry in GAMES.values())}
    pattern = re.compile(rf"(?<![a-z0-9])({'|'.join(names)})(?![a-z0-9])", re.IGNORECASE)
    found = [
        f"{file}:{node.lineno}"
        for file in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        for field in ("id", "attr", "name", "arg", "value")
        if isinstance(word := getattr(node, field, None), str) and pattern.search(word)
    ]
    assert found == []
