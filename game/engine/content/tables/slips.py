"""Warns of what is valid in a mod's table, but surely not what its author meant."""

import re
from collections.abc import Iterator
from pathlib import Path

from game.engine.content.parsing.nodes import Node
from game.engine.content.parsing.reader import read_table_text
from game.engine.problems import Place, Problem

_BARE_COLOUR = re.compile(r"^[ -]*(?:tint|\w*colour): +(#[0-9a-fA-F]{6})\b", re.MULTILINE)
_COUNTRIES = {"kr": ("Korean", "ko"), "jp": ("Japanese", "ja"), "cn": ("Chinese", "zh")}


def bare_colours(file: Path) -> Iterator[Problem]:
    """YAML reads `tint: #ff0000` as no tint and a comment."""
    text = read_table_text(file) if file.suffix.lower() in {".yaml", ".yml"} else ""
    line, counted = 1, 0
    for found in _BARE_COLOUR.finditer(text):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        place = Place(file, line, found.start(1) - found.start() + 1)
        message = f'# starts a comment, so this sets no colour; write "{found[1]}" in quotes'
        yield Problem(place, message, warning=True)


def country_codes(changes: Node) -> Iterator[Problem]:
    """Only the first of a file, since whoever writes `kr` writes it everywhere."""
    waiting = [changes]
    while waiting:
        value = waiting.pop().value
        if isinstance(value, dict):
            for code in (code for code in _COUNTRIES if code in value):
                if isinstance(value[code].value, str):
                    language, meant = _COUNTRIES[code]
                    message = f"'{code}' is the code of a country; for {language}, write '{meant}'"
                    yield Problem(value[code].heading, message, warning=True)
                    return
            waiting += reversed(value.values())
        elif isinstance(value, list):
            waiting += reversed(value)
