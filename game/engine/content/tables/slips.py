"""Warns of what is valid in a mod's table, but surely not what its author meant."""

import re
from collections.abc import Iterator
from pathlib import Path

from game.engine.content.parsing.nodes import Node
from game.engine.content.parsing.reader import read_table_text
from game.engine.problems import Place, Problem

_BARE_COLOUR = re.compile(r"^[ -]*(?:tint|\w*colour): +(#[0-9a-fA-F]{6})\b", re.MULTILINE)
_BARE_IF = re.compile(r"\bif:\s*([#,}]|$)")
_COUNTRIES = {"kr": ("Korean", "ko"), "jp": ("Japanese", "ja"), "cn": ("Chinese", "zh")}


def slips_in(file: Path, changes: Node) -> list[Problem]:
    text = read_table_text(file) if file.suffix.lower() in {".yaml", ".yml"} else ""
    return [*_bare_colours(file, text), *_empty_conditions(changes, text), *_country_codes(changes)]


def _bare_colours(file: Path, text: str) -> Iterator[Problem]:
    """YAML reads `tint: #ff0000` as no tint and a comment."""
    line, counted = 1, 0
    for found in _BARE_COLOUR.finditer(text):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        place = Place(file, line, found.start(1) - found.start() + 1)
        message = f'# starts a comment, so this sets no colour; write "{found[1]}" in quotes'
        yield Problem(place, message, warning=True)


def _empty_conditions(changes: Node, text: str) -> Iterator[Problem]:
    """Whoever writes `if: null` means it."""
    lines = {number for number, line in enumerate(text.split("\n"), 1) if _BARE_IF.search(line)}
    found = (fields["if"] for fields in _mappings(changes) if "if" in fields) if lines else ()
    for place in dict.fromkeys(node.heading for node in found if node.value is None):
        if place.line in lines:
            message = "this 'if' is empty, so it holds nothing back; write a condition after it"
            yield Problem(place, message, warning=True)


def _country_codes(changes: Node) -> Iterator[Problem]:
    """Only the first of a file, since whoever writes `kr` writes it everywhere."""
    for fields in _mappings(changes):
        for code in (code for code in _COUNTRIES if code in fields):
            if isinstance(fields[code].value, str):
                language, meant = _COUNTRIES[code]
                message = f"'{code}' is the code of a country; for {language}, write '{meant}'"
                yield Problem(fields[code].heading, message, warning=True)
                return


def _mappings(root: Node) -> Iterator[dict[str, Node]]:
    waiting = [root]
    while waiting:
        value = waiting.pop().value
        if isinstance(value, dict):
            yield value
            waiting += reversed(value.values())
        elif isinstance(value, list):
            waiting += reversed(value)
