"""No text is missing, unused or untranslated."""

import ast
import re
from functools import cache
from string import Formatter

import pytest

from game.catalog import GAMES
from game.engine.board.levels import LEVELS
from game.engine.content.parsing.reader import read_nodes
from game.engine.content.tables.database import load_tables
from game.engine.content.texts import languages, read_templates
from game.engine.korean import PARTICLES
from game.engine.paths import CONFIG
from tests.support.defense import shipped

ENGLISH, KOREAN = read_templates("en"), read_templates("ko")
FILES = {key.partition(".")[0] for key in ENGLISH}
HANGUL = re.compile("[가-힣]")


def strings_in(file):
    """Every string of a source file, with `{}` where an f-string has a value."""
    nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    joined = [node for node in nodes if isinstance(node, ast.JoinedStr)]
    pieces = {piece for node in joined for piece in node.values}
    for node in joined:
        yield "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in node.values)
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in pieces:
            yield node.value


@cache
def fields_in(file):
    tree = ast.parse(file.read_text(encoding="utf-8"))
    classes = (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    return {n.target.id for each in classes for n in each.body if isinstance(n, ast.AnnAssign)}


@cache
def key_actions():
    files = (CONFIG / "keys").glob("*.yaml")
    return {f"{file.stem}.{action}" for file in files for action in read_nodes(file).plain()}


SOURCES = {file: set(strings_in(file)) for file in (CONFIG.parent / "game").rglob("*.py")}
NAMED = {
    (text, file)
    for file, strings in SOURCES.items()
    for text in strings
    if re.fullmatch(r"[\w{}]+(\.[\w{}]+)+", text) and re.search(r"\w", text)
}


@cache
def pattern_of(text):
    return re.compile(re.escape(text).replace(r"\{\}", r"([\w.]+)"))


@cache
def words_of(game_id):
    """What a value in one of its f-strings could be: a string, a field or an id of its own."""
    game = GAMES.get(game_id)
    files = [each for each in SOURCES if not game or folder_of(game) in each.parents]
    words = {word for each in files for word in SOURCES[each] | fields_in(each)}
    tables = load_tables(game.mode.schemas).rows.values() if game else []
    words |= {word.rpartition(".")[2] for word in words}
    return words.union(key_actions(), GAMES, LEVELS, languages(), *tables)


def folder_of(game):
    return CONFIG.parent.joinpath(*game.package.split("."))


def words_near(file):
    return words_of(
        next((each.id for each in GAMES.values() if folder_of(each) in file.parents), None)
    )


def is_among(value, words):
    prefixes = (word.removesuffix("{}") for word in words if word.endswith("_{}"))
    return value in words or any(value.removeprefix(prefix) in words for prefix in prefixes)


def is_used(key):
    for text, file in NAMED:
        if found := pattern_of(text).fullmatch(key):
            # `defense.{}` would take any word of the game, so it gets only those of its own file.
            is_loose = re.fullmatch(r"\w+\.\{\}", text) and key.count(".") == 1
            words = SOURCES[file] if is_loose else words_near(file)
            if all(is_among(value, words) for value in found.groups()):
                return True
    return False


def test_every_text_that_the_code_names_exists():
    known = [*ENGLISH, *key_actions()]
    missing = [
        text
        for text, _ in NAMED
        if text.partition(".")[0] in FILES
        and not text.endswith((".json", ".yaml"))
        and not any(map(pattern_of(text).fullmatch, known))
    ]
    assert missing == []


def test_every_text_is_used():
    in_tables = {row.text_key for row in shipped().tables.abilities.values()}
    assert [key for key in ENGLISH if not (is_used(key) or key in in_tables)] == []


def test_a_dead_text_would_be_found_in_any_section():
    sections = {key.rpartition(".")[0] for key in ENGLISH}
    assert [each for each in sections if is_used(f"{each}.left_over")] == []
    assert not any(map(is_used, ["defense.hud.archer", "rpg.log.draw", "othello.review.gold"]))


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
                if key not in (
                    "rules",
                    "modifiers",
                    "if",
                    "help",
                    "position",
                ):  # formulas, an editor's hints, and boards
                    yield from untranslated(child, f"{path}.{key}")
        elif isinstance(value, str) and re.search(r"^[A-Z]|[a-z] [a-z]", value):
            yield path  # prose; ids and paths are in lower case, without spaces

    tables = load_tables(GAMES[game_id].mode.schemas).rows
    dumped = {name: {k: r.model_dump() for k, r in table.items()} for name, table in tables.items()}
    assert list(untranslated(dumped, game_id)) == []
