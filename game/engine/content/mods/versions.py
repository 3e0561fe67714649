"""Compares mods' versions, which are free text, and reads a dependency such as `Base >= 1.2`."""

import operator
import re
from dataclasses import dataclass

_COMPARISONS = {
    ">=": operator.ge,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_BOUND = re.compile(rf"({'|'.join(_COMPARISONS)})\s*([^\s,<>=!][^,<>=!]*)")
_NUMBERS = re.compile(r"\d{1,18}(?:[._,-]\d{1,18})*")
_PRE_RELEASE = re.compile(r"dev|alpha|beta|pre|rc|^[ab]\d")

VersionKey = tuple[list[int], bool, list[str]]


def version_key(version: str) -> VersionKey:
    """Sorts as: no number, 1.9, 1.10-beta, 1.10 (the same as v1.10.0), 1.10b, 2."""
    found = _NUMBERS.search(version)
    if not found:
        return [], False, []
    numbers = [int(part) for part in re.findall(r"\d+", found[0])]
    while len(numbers) > 1 and not numbers[-1]:
        numbers.pop()
    suffix = version[found.end() :].casefold()
    words = re.findall(r"\d+|[^\W\d_]+", re.sub(r"\d+", lambda n: n[0].zfill(18), suffix))
    return numbers, not _PRE_RELEASE.search(suffix), words


@dataclass(frozen=True)
class Dependency:
    name: str
    bounds: tuple[tuple[str, str], ...] = ()
    """Each is a comparison and a version."""

    @classmethod
    def parse(cls, text: str) -> "Dependency":
        first = _BOUND.search(text)
        name = text[: first.start()].strip() if first else ""
        return cls(name, tuple(_BOUND.findall(text))) if name else cls(text)

    def accepts(self, version: str) -> bool:
        key = version_key(version)
        return all(_COMPARISONS[sign](key, version_key(bound)) for sign, bound in self.bounds)
