"""The YAML that a translator fills in."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from game.engine.content.translation.inventory import Entry

_WIDTH = 100
_PLAIN_KEY = re.compile(r"(?!(true|false|null)$)[a-z_][\w.-]*", re.IGNORECASE)


def interface_lines(entries: Iterable[Entry]) -> str:
    """A key with dots means the same as nested keys, so these lines can follow any others."""
    texts = ((e.path[0], e.original if e.translation is None else e.translation) for e in entries)
    return "".join(f"{_key(key)}: {_quoted(text)}\n" for key, text in texts)


def table_file(language: str, entries: Sequence[Entry]) -> str:
    head = (
        "# Write each text between its quotes. One that is left empty is shown as in its comment.\n"
        '# Keep what is in {braces}. Write \\n for a new line, and \\" for a quote.\n'
    )
    rows = groupby(entries, lambda entry: entry.path[0])
    blocks = ("".join(f"{line}\n" for line in _lines(language, list(row), 0)) for _, row in rows)
    return "\n".join([head, *blocks])


def _lines(language: str, entries: Sequence[Entry], depth: int) -> Iterator[str]:
    """The entries have the same path up to `depth`."""
    listed = 0
    for step, group in groupby(entries, lambda entry: entry.path[depth]):
        first, *_ = inside = list(group)
        if len(first.path) == depth + 1:
            notes = _comment(first, _WIDTH - 2 * depth)
            body = [f"{{{_key(language)}: {_quoted(first.translation or '')}}}"]
        else:
            notes, body = [], list(_lines(language, inside, depth + 1))
        if isinstance(step, int):
            yield from ["- {}"] * (step - listed)
            listed = step + 1
            start = next(index for index, line in enumerate(body) if not line.startswith("#"))
            yield from (*notes, *body[:start], f"- {body[start]}")
            yield from (f"  {line}" for line in body[start + 1 :])
        elif notes:
            yield from (*notes, f"{_key(step)}: {body[0]}")
        else:
            yield from (f"{_key(step)}:", *(f"  {line}" for line in body))


def _comment(entry: Entry, width: int) -> list[str]:
    text = f"({entry.speaker}) {entry.original}" if entry.speaker else entry.original
    text = "".join(each if each.isprintable() else " " for each in text.replace("\n", "\\n"))
    return [f"# {line}" for line in textwrap.wrap(text, width - 2) or [""]]


def _key(name: str | int) -> str:
    return str(name) if _PLAIN_KEY.fullmatch(str(name)) else _quoted(str(name))


def _quoted(text: str) -> str:
    """YAML refuses some letters that JSON leaves as they are."""
    letters = json.dumps(text, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in letters)
