"""Reads a data file into nodes, within the size limits."""

from pathlib import Path

from game.engine.content.limits import MAX_TABLE_BYTES, MAX_TABLE_VALUES
from game.engine.content.parsing.json_nodes import parse_json
from game.engine.content.parsing.nodes import Node
from game.engine.content.parsing.yaml_nodes import parse_yaml
from game.engine.files import read_text
from game.engine.problems import DataError


def read_table_text(path: Path, separators: str = ",[{") -> str:
    """Counts the separators, so that a file with too many values is refused before parsing."""
    text = read_text(path, MAX_TABLE_BYTES)
    if sum(map(text.count, separators + "\n")) > MAX_TABLE_VALUES:
        raise DataError.at(path, f"has more than {MAX_TABLE_VALUES:,} lines and values; split it")
    return text


def read_nodes(path: Path) -> Node:
    """Reads a YAML or JSON file."""
    parse = parse_json if path.suffix.lower() == ".json" else parse_yaml
    return parse(read_table_text(path), path)
