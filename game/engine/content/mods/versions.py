"""Compares mods' versions, which are free text, and reads a dependency such as `Base >= 1.2`."""

import operator
import re
from typing import NamedTuple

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
_VERSION_IN_NAME = re.compile(
    r"[ _-]+[(\[]?(?:v|(?=\d+\.\d))"
    r"(\d+(?:\.\d+)*(?:[ ._-]?(?:dev|alpha|beta|pre|rc)\.?\d*)?)[)\]]?$",
    re.IGNORECASE,
)
_DOWNLOAD_NUMBER = re.compile(r" ?\(\d+\)$")
_LOOSE_DEPENDENCY = re.compile(r"(.+?)([\s@(~^:<>=!]+)v?(\d[\w.-]*)\)?")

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


def split_version(name: str) -> tuple[str, str]:
    """`dbl-1.2` and `dbl_v2 (1)` are versions of `dbl`, but `level-2` is a whole name."""
    name = _DOWNLOAD_NUMBER.sub("", name)
    found = _VERSION_IN_NAME.search(name)
    return (name[: found.start()], found[1]) if found else (name, "")


class Dependency(NamedTuple):
    name: str
    bounds: tuple[tuple[str, str], ...] = ()
    """Each is a comparison and a version."""

    @classmethod
    def parse(cls, text: str) -> "Dependency":
        first = _BOUND.search(text)
        name = text[: first.start()].strip() if first else ""
        return cls(name, tuple(_BOUND.findall(text))) if name else cls(text)

    @classmethod
    def guess(cls, text: str) -> "Dependency | None":
        """What `Base 1.2`, `Base@1.2` or `Base (< 2)` may mean."""
        if not (found := _LOOSE_DEPENDENCY.fullmatch(text)):
            return None
        sign = found[2].strip(" (").replace("=<", "<=")
        return cls(found[1], ((sign if sign in _COMPARISONS else ">=", found[3]),))

    def __str__(self) -> str:
        return f"{self.name} {', '.join(map(' '.join, self.bounds))}".strip()

    def accepts(self, version: str) -> bool:
        key = version_key(version)
        return all(_COMPARISONS[sign](key, version_key(bound)) for sign, bound in self.bounds)
