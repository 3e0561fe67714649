"""The rows of other tables that rules name, found without compiling them."""

import re
from collections.abc import Iterator

_BUFF_IN_FORMULA = re.compile(r"(?:stacks|strength_of|seconds_left)\(\w+, *'(\w+)'")
_TABLES = {"enemy": "enemies", "unit": "units", "effect": "effects", "sound": "sounds"}


def named_rows(written: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Yields tables and ids. An id may also be a param's name or a formula."""
    if isinstance(written, dict):
        if key in ("buff", "unbuff"):
            yield "buffs", str(written.get("id"))
        for name, each in written.items():
            yield from named_rows(each, name)
    elif isinstance(written, list):
        for each in written:
            yield from named_rows(each)
    elif isinstance(written, str):
        if key in _TABLES:
            yield _TABLES[key], written
        yield from (("buffs", buff) for buff in _BUFF_IN_FORMULA.findall(written))
