"""A command's output may replace an earlier output of its kind, and no other file."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from game.engine.files import MAX_FILE_BYTES, writing
from game.engine.problems import DataError


class OutputKind(NamedTuple):
    name: str
    mark: str
    """A pattern that the text of every such file has, even if it is cut short or reformatted."""


def require_replaceable(path: Path, kind: OutputKind) -> None:
    """An empty file passes, since a script may have made it to hold the output."""
    with writing(path):
        if not path.is_file():
            return
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES)
    text = content.decode(json.detect_encoding(content), "replace")
    if content and not re.search(kind.mark, text):
        message = f"this is not {kind.name}, so it is kept; delete it, or choose another name"
        raise DataError.at(path, message)
