"""Opens a font file without a window, and says which letters it has."""

from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from game.engine.content.limits import MAX_FONT_BYTES
from game.engine.problems import DataError

_NO_LETTER = "\U0010ffff"  # no font has it, so it is drawn as the font's empty box
_LETTERS = range(ord("!"), 0xD800)  # from ASCII to Hangul


class FontFile:
    def __init__(self, source: Path | BytesIO) -> None:
        """Raises OSError if it is no font."""
        from PIL.ImageFont import FreeTypeFont, Layout

        self.source = source
        self._font = FreeTypeFont(source, 24, layout_engine=Layout.BASIC)
        self._box = self._pixels(_NO_LETTER)
        self._has: dict[str, bool] = {}
        self.family = self._font.getname()[0] or ""

    def has(self, letter: str) -> bool:
        if letter not in self._has:
            try:
                self._has[letter] = self._pixels(letter) != self._box
            except OSError:
                self._has[letter] = False
        return self._has[letter]

    def _pixels(self, letter: str) -> bytes:
        return bytes(self._font.getmask(letter))


def read_font(path: Path) -> FontFile:
    """A mod's font. It is read into memory, since Windows can't replace a file that is open."""
    with suppress(OSError):
        state = path.stat()
        if state.st_size > MAX_FONT_BYTES:
            raise DataError.at(
                path, f"is larger than {MAX_FONT_BYTES >> 20} MB; use a smaller font"
            )
        if font := _read_font(path, (state.st_mtime_ns, state.st_size)):
            return font
    raise DataError.at(path, "is damaged or not a font; copy it again")


@lru_cache(maxsize=32)
def _read_font(path: Path, _version: object) -> FontFile | None:
    """FreeType opens a font that is cut short, but finds no name or no letter in it."""
    font = FontFile(BytesIO(path.read_bytes()))
    return font if font.family and any(font.has(chr(code)) for code in _LETTERS) else None
