"""Every text that a player may read, with its translation into one language, if it has one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.engine.content.explain import label
from game.engine.content.field_specs import FieldSpec, spec_of
from game.engine.content.mods.contents import table_of, translated_tables
from game.engine.content.mods.suffixes import SHEET_SUFFIXES
from game.engine.content.parsing.nodes import Node
from game.engine.content.parsing.reader import read_nodes
from game.engine.content.tables.database import Database
from game.engine.content.tables.translations import by_language
from game.engine.content.texts import read_templates, written_texts
from game.engine.problems import Place
from game.engine.text import ENGLISH, closest_language, general_language, language_code

Steps = tuple[str | int, ...]
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")


@dataclass(frozen=True)
class Entry:
    file: str
    """Its table, or its file in text/LANGUAGE/."""
    path: Steps
    """A row's id and the way to the text, or the text's key alone."""
    original: str
    translation: str | None
    place: Place
    """Where the translation is, or else the original."""
    is_written: bool = False
    """Whether a translation's file has a line for it, filled in or not."""
    is_copy: bool = False
    """Whether that line still has the English."""
    speaker: str = ""

    @property
    def name(self) -> str:
        return f"{self.file}.{label(str(self.path[0]), self.path[1:])}"

    @property
    def has_words(self) -> bool:
        return any(map(str.isalpha, _PLACEHOLDER.sub("", self.original)))

    @property
    def is_done(self) -> bool:
        return self.translation is not None and not self.is_copy


def interface_entries(language: str, mods: Sequence[Path]) -> Iterator[Entry]:
    """Those of config/text/. The game's own translations may keep an English word."""
    english, own = written_texts(ENGLISH, mods), written_texts(language, mods)
    found = written_texts(general_language(language), mods) | own
    shipped, shipped_english = read_templates(language), read_templates(ENGLISH)
    for key in shipped_english:
        (file, _, rest), original, node = key.partition("."), english[key], found.get(key)
        text = str(node.value) if node else None
        is_copy = text in (original.value, shipped_english[key]) and text != shipped.get(key)
        place = (node or original).heading
        yield Entry(file, (rest,), str(original.value), text, place, key in own, is_copy)


def table_entries(language: str, databases: Iterable[Database]) -> Iterator[Entry]:
    for database in databases:
        written = _written(language, database)
        for table, rows in database.nodes.items():
            spec = spec_of(database.schemas[table])
            for path, text, speaker in _texts_of(rows, spec):
                nodes = {language_code(c): n for c, n in by_language(text).items() if n.value}
                if original := nodes.get(ENGLISH) or next(iter(nodes.values()), None):
                    own = nodes.get(closest_language(language, nodes) or "")
                    line = written.get((table, path))
                    yield Entry(
                        table,
                        path,
                        str(original.value),
                        str(own.value) if own else None,
                        line or (own or original).heading,
                        is_written=bool(line),
                        speaker=speaker,
                    )


def _written(language: str, database: Database) -> dict[tuple[str, Steps], Place]:
    """The lines of the translation's own tables. Loading drops the empty ones."""
    places: dict[tuple[str, Steps], Place] = {}
    for mod in database.assets.opened:
        for file, code in translated_tables(mod).items():
            if (
                code == language
                and file in database.read_files
                and file.suffix.lower() not in SHEET_SUFFIXES
            ):
                table, rows = table_of(file), read_nodes(file).value
                texts = _texts_of(
                    rows if isinstance(rows, dict) else {}, spec_of(database.schemas[table])
                )
                places |= {(table, path): text.heading for path, text, _ in texts}
    return places


def _texts_of(rows: dict[str, Node], spec: FieldSpec) -> Iterator[tuple[Steps, Node, str]]:
    """Each with its path, and with whoever says it."""

    def walk(
        node: Node, spec: FieldSpec, path: Steps, who: str
    ) -> Iterator[tuple[Steps, Node, str]]:
        if spec.is_text:
            yield path, node, who
        elif isinstance(node.value, dict) and spec.schema:
            speaker = str(node.value["who"].value or "") if "who" in node.value else ""
            for name, child in node.value.items():
                yield from walk(child, spec.child(name), (*path, name), speaker)
        elif isinstance(node.value, list) and spec.schema:
            item = spec.child(0)
            for index, child in enumerate(node.value):
                yield from walk(child, item, (*path, index), "")

    for row_id, row in rows.items():
        yield from walk(row, spec, (row_id,), "")
