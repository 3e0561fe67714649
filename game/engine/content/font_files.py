"""Opens a font file without a window, and says which letters it has."""

import struct
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from game.engine.content.limits import MAX_FONT_BYTES
from game.engine.problems import DataError

_NO_LETTER = "\U0010ffff"  # no font has it, so it is drawn as the font's empty box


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
    try:
        state = path.stat()
        if state.st_size > MAX_FONT_BYTES:
            raise DataError.at(
                path, f"is larger than {MAX_FONT_BYTES >> 20} MB; use a smaller font"
            )
        return _read_font(path, (state.st_mtime_ns, state.st_size))
    except (OSError, struct.error):
        raise DataError.at(path, "is damaged or not a font; copy it again") from None


@lru_cache(maxsize=32)
def _read_font(path: Path, _version: object) -> FontFile:
    data = path.read_bytes()
    if _declared_size(data) > len(data):  # FreeType would open it, and draw nothing
        raise OSError("the font is cut short")
    return FontFile(BytesIO(data))


def _declared_size(data: bytes) -> int:
    """Where the font's last table ends. Of a collection, it is the first font's."""
    start = struct.unpack_from(">I", data, 12)[0] if data.startswith(b"ttcf") else 0
    (count,) = struct.unpack_from(">H", data, start + 4)
    tables = struct.iter_unpack(">8xII", data[start + 12 :][: 16 * count])
    return max((offset + length for offset, length in tables), default=0)
