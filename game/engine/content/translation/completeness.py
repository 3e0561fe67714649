"""Says how complete a translation is."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from game.engine.content.tables.database import Database
from game.engine.content.translation.inventory import Entry, interface_entries, table_entries
from game.engine.text import Texts

_LONGEST_EXCERPT = 80


def completeness(
    languages: Collection[str],
    listed: str | None,
    mods: Sequence[Path],
    databases: Sequence[Database],
    texts: Texts,
) -> Iterator[str]:
    """A line for each language. That of `listed` comes last, after each text that it lacks."""
    for language in sorted(languages, key=lambda code: (code == listed, code)):
        found = *interface_entries(language, mods), *table_entries(language, databases)
        entries = [entry for entry in found if entry.has_words]
        left = [entry for entry in entries if not entry.is_done]
        if language == listed:
            yield from map(_line, left)
        done, copies = len(entries) - len(left), sum(entry.is_copy for entry in left)
        percent = 100 * done // len(entries)
        line = texts(
            "cli.translated", language=language, done=done, total=len(entries), percent=percent
        )
        if left:
            line += " " + texts("cli.untranslated", missing=len(left) - copies, copies=copies)
        if left and language != listed:
            line += " " + texts("cli.list_missing", language=language)
        yield line


def _line(entry: Entry) -> str:
    text = " ".join(entry.original.split())
    excerpt = text if len(text) <= _LONGEST_EXCERPT else f"{text[: _LONGEST_EXCERPT - 3]}..."
    return f"{entry.place}: {entry.name}: {excerpt}"
