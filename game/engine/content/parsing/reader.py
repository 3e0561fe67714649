"""Reads a data file into nodes, within the size limits."""

from functools import lru_cache
from pathlib import Path

from game.engine.content.limits import MAX_TABLE_BYTES, MAX_TABLE_VALUES
from game.engine.content.parsing.nodes import Node
from game.engine.files import read_text
from game.engine.paths import is_built_in
from game.engine.problems import DataError

_SMALL_TEXT = 50_000


def read_table_text(path: Path, separators: str = ",[{") -> str:
    """Counts the separators, so that a file with too many values is refused before parsing."""
    text = read_text(path, MAX_TABLE_BYTES)
    if sum(map(text.count, separators + "\n")) > MAX_TABLE_VALUES:
        raise DataError.at(path, f"has more than {MAX_TABLE_VALUES:,} lines and values; split it")
    return text


def read_nodes(path: Path) -> Node:
    """Reads a YAML or JSON file."""
    text = read_table_text(path)
    if is_built_in(path):
        return _parse_built_in(text, path)
    return _parse_small(text, path) if len(text) <= _SMALL_TEXT else _parse(text, path)


def _parse(text: str, path: Path) -> Node:
    # Start-up parses nothing.
    from game.engine.content.parsing.json_nodes import parse_json
    from game.engine.content.parsing.yaml_nodes import parse_yaml

    return parse_json(text, path) if path.suffix.lower() == ".json" else parse_yaml(text, path)


# Most files are the same at each load and hot reload, and nodes are never changed.
_parse_small = lru_cache(maxsize=100)(_parse)
_parse_built_in = lru_cache(maxsize=300)(_parse)  # of any size, and no mod's file pushes one out
