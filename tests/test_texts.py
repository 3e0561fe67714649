"""No text is missing, unused or untranslated."""

import ast
import re
from string import Formatter

import pytest

from game.catalog import GAMES
from game.core.korean import PARTICLES
from game.core.paths import CONFIG
from game.data.nodes import read_nodes
from game.data.tables import load_tables
from game.data.texts import read_templates

ENGLISH, KOREAN = read_templates("en"), read_templates("ko")
FILES = {key.partition(".")[0] for key in ENGLISH}
HANGUL = re.compile("[가-힣]")


def texts_in_code():
    """Every string of the source, with `{}` where an f-string has a value."""
    for file in (CONFIG.parent / "game").rglob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
        joined = [node for node in nodes if isinstance(node, ast.JoinedStr)]
        pieces = {piece for node in joined for piece in node.values}
        for node in joined:
            yield "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in node.values)
        for node in nodes:
            if (
                isinstance(node, ast.Constant)
                and isinstance(node.value, str)
                and node not in pieces
            ):
                yield node.value


def key_actions():
    files = (CONFIG / "keys").glob("*.yaml")
    return {f"{file.stem}.{action}" for file in files for action in read_nodes(file).plain()}


NAMED = {text for text in texts_in_code() if re.fullmatch(r"[\w{}]+(\.[\w{}]+)+", text)}
PATTERNS = {
    text: re.compile(re.escape(text).replace(r"\{\}", r"[\w.]+"))
    for text in NAMED
    if re.search(r"\w", text)
}


def test_every_text_that_the_code_names_exists():
    known = [*ENGLISH, *key_actions()]
    missing = [
        text
        for text, pattern in PATTERNS.items()
        if text.partition(".")[0] in FILES
        and not text.endswith((".json", ".yaml"))
        and not any(map(pattern.fullmatch, known))
    ]
    assert missing == []


def test_every_text_is_used():
    assert [key for key in ENGLISH if not any(p.fullmatch(key) for p in PATTERNS.values())] == []


def test_every_key_has_a_name_and_every_name_a_key():
    actions = key_actions()
    titles = {f"{action.partition('.')[0]}.title" for action in actions}
    assert {key[5:] for key in ENGLISH if key.startswith("keys.")} == actions | titles


def test_korean_has_every_text_with_placeholders_that_english_fills():
    def placeholders(template):
        parts = Formatter().parse(template)
        return {(name, "" if form in PARTICLES else form) for _, name, form, _ in parts if name}

    assert sorted(ENGLISH.keys() ^ KOREAN.keys()) == []
    assert [k for k in ENGLISH if placeholders(KOREAN[k]) != placeholders(ENGLISH[k])] == []


def test_no_korean_particle_is_written_straight_after_a_word_that_varies():
    fixed = re.compile(r"\{\w+\}(이|가|은|는|을|를|과|와|으로|로)(\s|$)")
    assert [key for key, text in KOREAN.items() if fixed.search(text)] == []


@pytest.mark.parametrize("game_id", GAMES)
def test_every_text_of_the_tables_is_in_korean_too(game_id):
    def untranslated(value, path):
        if isinstance(value, dict) and "en" in value:
            yield from [] if HANGUL.search(value.get("ko", "")) else [path]
        elif isinstance(value, dict | list):
            for key, child in value.items() if isinstance(value, dict) else enumerate(value):
                yield from untranslated(child, f"{path}.{key}")
        elif isinstance(value, str) and re.search(r"^[A-Z]|[a-z] [a-z]", value):
            yield path  # prose; ids and paths are in lower case, without spaces

    tables = load_tables(GAMES[game_id].mode.schemas).records
    dumped = {name: {k: r.model_dump() for k, r in table.items()} for name, table in tables.items()}
    assert list(untranslated(dumped, game_id)) == []
