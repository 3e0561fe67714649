"""Which font draws a text: Arcade's own, a mod's, or one of the system's."""

import re
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import arcade
import pyglet.font
from pyglet.font.base import Font, FontException

from game.engine.content.font_files import FontFile, read_font
from game.engine.content.parsing.reader import read_nodes
from game.engine.disk_cache import cached_config
from game.engine.korean import is_hangul
from game.engine.paths import CONFIG
from game.engine.problems import DataError
from game.engine.text import ENGLISH

_SMALLEST_REGULAR_HANGUL = 12  # in pixels
_WEIGHTS = ("normal", "medium", "bold", "semibold", "light", "extrabold", "black", "thin")
_LOAD_ERRORS = (FontException, OSError, KeyError, AssertionError)
"""The last two are how pyglet refuses an unusual weight, and an unknown family on Windows."""
_MOST_MISSING = 0.1
"""The share of a language's letters that may be missing before English is shown instead."""
_SYSTEM_FALLS_BACK = sys.platform in {"win32", "darwin"}
"""DirectWrite and Core Text find a font for a missing letter by themselves. FreeType doesn't."""
# Thai and Lao, Burmese, Khmer, and the scripts of Chinese and Japanese
_UNSPACED = "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]"


@cache
def _config() -> Any:
    file = CONFIG / "fonts.yaml"
    return cached_config("fonts", [file], lambda: read_nodes(file).plain())


def latin_family() -> str:
    return str(_config()["latin"])


def is_too_thin(font: str, pixels: float) -> bool:
    """Small Hangul has strokes of less than a pixel, which fade unless it is set in bold."""
    return font != latin_family() and pixels < _SMALLEST_REGULAR_HANGUL


def is_unspaced(text: str) -> bool:
    """Whether it is in a script that has no spaces, so that a line may end at any letter."""
    return bool(re.search(_UNSPACED, text))


def load_fonts() -> None:
    arcade.load_font(_config()["regular_file"])
    arcade.load_font(_config()["bold_file"])


class Fonts:
    def __init__(self) -> None:
        self.base = latin_family()
        """The family for the language's ordinary letters."""
        self.missing: set[str] = set()
        """The letters that were drawn as boxes."""
        self._language = ENGLISH
        self._mod_fonts: list[FontFile] = []

    def use(self, language: str, mod_files: Sequence[Path]) -> None:
        """Of the mods' fonts, the first that has a letter draws it."""
        self._language = language
        self.base = (language == "ko" and _hangul_family()) or latin_family()
        self._mod_fonts = []
        for file in mod_files:
            with suppress(DataError):  # `check` and the Mods screen report it
                self._mod_fonts.append(read_font(file))

    def can_draw(self, text: str) -> bool:
        letters = [letter for letter in set(text) if letter.isalpha() and not letter.isascii()]
        missing = [letter for letter in letters if self._family_with(letter) is None]
        return len(missing) <= _MOST_MISSING * len(letters)

    def face_for(self, text: str, bold: bool) -> tuple[str, str]:
        """A family and a weight. A mod's font draws the whole of a text that needs it."""
        if self._mod_fonts:
            unusual = [letter for letter in self._beyond_base(text) if not _latin().has(letter)]
            if own := self._mod_font_with(unusual):
                return own.family, self._weight(own.family, bold) or "normal"
        return self.base, "bold" if bold else "normal"

    def load(self, text: str, family: str, weight: str, size: float) -> Font:
        """The font that pyglet will use, with fallbacks for the text's letters. Keep it alive."""
        font = pyglet.font.load(family, size, weight)
        letters = self._beyond_base(text) if family == self.base else _visible(text)
        for letter in letters:
            other = self._family_with(letter)
            if other is None:
                self.missing.add(letter)
            elif other not in {"", family}:
                for fallback in self._fallbacks(other, weight, size):
                    if fallback not in font.fallbacks:
                        font.add_fallback(fallback)
        return font

    def _fallbacks(self, family: str, weight: str, size: float) -> Iterator[Font]:
        """The regular face comes too, since a bold one may have fewer letters."""
        own = self._weight(family, weight == "bold")
        for each in [own] if own else dict.fromkeys([weight, "normal"]):
            with suppress(*_LOAD_ERRORS):
                yield pyglet.font.load(family, size, each)

    def _weight(self, family: str, bold: bool) -> str | None:
        """None unless it is a mod's family that pyglet can load."""
        files = tuple(font for font in self._mod_fonts if font.family == family)
        return _loadable_weight(files, bold) if files else None

    def _beyond_base(self, text: str) -> list[str]:
        others = [letter for letter in _visible(text) if not letter.isascii()]
        return [letter for letter in others if self.base == latin_family() or not is_hangul(letter)]

    def _mod_font_with(self, letters: Sequence[str]) -> FontFile | None:
        suitable = (font for font in self._mod_fonts if any(map(font.has, letters)))
        return next((font for font in suitable if self._weight(font.family, False)), None)

    def _family_with(self, letter: str) -> str | None:
        """None if no font has the letter, and an empty name if the system will find one."""
        if not is_hangul(letter) and _latin().has(letter):
            return latin_family()
        if own := self._mod_font_with([letter]):
            return own.family
        if is_hangul(letter) and (family := _hangul_family()):
            return family
        if _SYSTEM_FALLS_BACK:
            return None if is_hangul(letter) else ""
        fonts = filter(None, map(_system_font, _system_files(self._language)))
        return next((font.family for font in fonts if font.has(letter)), None)


def _visible(text: str) -> Iterable[str]:
    return [each for each in dict.fromkeys(text) if each.isprintable() or each == "\u3000"]


@cache
def _latin() -> FontFile:
    return FontFile(arcade.resources.resolve(_config()["regular_file"]))


@cache
def _hangul_family() -> str | None:
    return next(filter(pyglet.font.have_font, _config()["hangul"]), None)


@cache
def _loadable_weight(files: tuple[FontFile, ...], bold: bool) -> str | None:
    """pyglet finds a family from files only under a weight that one of the files has."""
    for font in files:
        _register(font)
    for weight in ("bold", *_WEIGHTS) if bold else _WEIGHTS:
        with suppress(*_LOAD_ERRORS):
            if pyglet.font.load(files[0].family, weight=weight).name == files[0].family:
                return weight
    return None


@cache
def _register(font: FontFile) -> None:
    assert isinstance(font.source, BytesIO)
    with suppress(Exception):  # which is what pyglet raises on Windows for a font it can't use
        pyglet.font.add_file(font.source.getvalue())


@cache
def _system_files(language: str) -> list[Path]:
    """One file of each family, as fontconfig prefers them for the language."""
    query = ["fc-match", "--sort", r"--format=%{family}\t%{file}\n", f"sans-serif:lang={language}"]
    files: dict[str, Path] = {}
    with suppress(OSError, subprocess.SubprocessError, UnicodeError):
        listing = subprocess.run(query, capture_output=True, encoding="utf-8", timeout=10).stdout
        for family, _, file in (line.partition("\t") for line in listing.splitlines()):
            files.setdefault(family, Path(file))
    return list(files.values())


@cache
def _system_font(file: Path) -> FontFile | None:
    with suppress(OSError):  # such as a bitmap font
        return FontFile(file)
    return None
