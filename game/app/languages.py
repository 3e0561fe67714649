"""Which languages the game and its mods have, and what each is called."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from game.engine.content.field_specs import spec_of
from game.engine.content.mods.contents import contents_of, table_of
from game.engine.content.mods.loading import open_mods
from game.engine.content.mods.mod import text_files
from game.engine.content.mods.suffixes import SHEET_SUFFIXES
from game.engine.content.parsing.reader import read_nodes
from game.engine.content.rows import Row
from game.engine.content.tables.translations import by_language, texts_in
from game.engine.content.texts import language_of, languages, mods_language_names
from game.engine.mode.entry import GameEntry
from game.engine.paths import CONFIG
from game.engine.problems import DataError
from game.engine.text import ENGLISH, LANGUAGE_CODE, Texts, closest_language, language_code


def offered_languages(mods: Sequence[Path], games: Iterable[GameEntry]) -> list[str]:
    """Those that have texts, and those that only a mod's tables are translated into."""
    return sorted(
        {*languages(mods), *(code for text in _table_texts(mods, games) for code in text)}
    )


def translated_languages(mods: Sequence[Path], games: Iterable[GameEntry]) -> set[str]:
    """Leaves out one of the game's own if the mods only give it to each of their own texts."""
    texts = _table_texts(mods, games)
    found = {code for text in texts for code in text}
    found -= {code for code in languages() if all(code in text for text in texts)}
    found |= {language_of(file) for mod in open_mods(mods) for file in text_files(mod)}
    return found - {ENGLISH}


def _table_texts(mods: Sequence[Path], games: Iterable[GameEntry]) -> set[frozenset[str]]:
    """Each set of languages that a text in the mods' tables has."""
    found: set[frozenset[str]] = set()
    files = [file for mod in open_mods(mods) for file in contents_of(mod).tables]
    for schemas in (game.mode.schemas for game in games) if files else ():
        for file in (file for file in files if table_of(file) in schemas):
            with suppress(DataError, OSError):  # loading the table reports it
                found |= _languages_of(file, schemas[table_of(file)], file.stat().st_mtime_ns)
    return found


def find_language(wanted: str, mods: Sequence[Path], games: Collection[GameEntry]) -> str | None:
    """The mods' tables are read only for a language that has no texts."""
    if (code := language_code(wanted)) in languages(mods):
        return code
    return closest_language(code, offered_languages(mods, games))


def own_names(codes: Iterable[str], mods: Sequence[Path]) -> dict[str, str]:
    """Such as `Français`. A translation may give it, and otherwise config/languages.yaml does."""
    known = _known_names() | mods_language_names(mods)

    def name(code: str) -> str:
        general, _, region = code.partition("-")
        regional = f"{known[general]} ({region.upper()})" if general in known else code
        return known.get(code, regional)

    return {code: name(code) for code in codes}


def language_labels(
    codes: Sequence[str], mods: Sequence[Path], texts: Texts, can_draw: Callable[[str], bool]
) -> dict[str, str]:
    """Each language's own name, if it can be drawn, and its name in the language on screen."""
    labels = {}
    for code, own in own_names(codes, mods).items():
        key = f"settings.languages.{code}"
        local = texts(key) if key in texts and code != texts.language else own
        if not can_draw(own):
            labels[code] = code if local == own else local
        else:
            labels[code] = own if local == own else f"{own} ({local})"
    return labels


@cache
def _known_names() -> dict[str, str]:
    return dict(read_nodes(CONFIG / "languages.yaml").plain())


@lru_cache(maxsize=256)
def _languages_of(file: Path, schema: type[Row], _version: object) -> set[frozenset[str]]:
    if file.suffix.lower() in SHEET_SUFFIXES:
        from game.engine.content.parsing.csv_nodes import read_csv

        changes, _ = read_csv(file, spec_of(schema))
    else:
        changes = read_nodes(file)
    rows = changes.value.values() if isinstance(changes.value, dict) else ()
    texts = (by_language(text) for row in rows for text in texts_in(row, spec_of(schema)))
    return {frozenset(map(language_code, filter(LANGUAGE_CODE.fullmatch, t))) for t in texts}
