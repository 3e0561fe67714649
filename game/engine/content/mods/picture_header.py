"""Checks from its header whether a picture can be used, without decoding it."""

from functools import lru_cache
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from game.engine.pictures.decoding import PICTURE_ERRORS, Header, read_header
from game.engine.pictures.formats import MAX_FRAMES, MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE
from game.engine.problems import DataError, WholeFile

_SHRINK = f"shrink it to {MAX_PICTURE_SIDE:,} on a side and {MAX_PICTURE_PIXELS:,} in total"


def picture_header(path: Path) -> Header:
    """Raises DataError."""
    if isinstance(header := _header(path), str):
        raise DataError.at(WholeFile(path), f"'{path.name}' {header}")
    return header


def picture_header_error(path: Path) -> str | None:
    """Returns the error and its fix, worded to follow the file's name."""
    return header if isinstance(header := _header(path), str) else None


def _header(path: Path) -> Header | str:
    try:
        status = path.stat()
        return _read(path, (status.st_mtime_ns, status.st_size, status.st_ino))
    except OSError as error:
        return f"can't be read ({error.strerror}); check its permissions"


@lru_cache(maxsize=2000)
def _read(path: Path, version: object) -> Header | str:
    is_png = path.suffix.lower() == ".png"
    with path.open("rb") as file:
        try:
            # Image.open would refuse a huge picture without giving its size.
            header = Header(PngImageFile(file).size, 1) if is_png else read_header(file)
        except Image.DecompressionBombError:
            return f"has too many pixels; {_SHRINK}"
        except PICTURE_ERRORS:
            kind = "a PNG picture; export it as one" if is_png else "a picture; export it as a PNG"
            return f"is damaged or not {kind}, since renaming doesn't convert it"
    (width, height), pages = header
    if max(width, height) > MAX_PICTURE_SIDE or width * height > MAX_PICTURE_PIXELS:
        return f"is {width:,} x {height:,} pixels; {_SHRINK}"
    if pages > MAX_FRAMES:
        return f"has more than {MAX_FRAMES:,} frames; shorten it"
    if pages * width * height > MAX_PICTURE_PIXELS:
        frames = f"{pages:,} frames of {width:,} x {height:,} pixels"
        return f"has {frames}; shrink or shorten it to {MAX_PICTURE_PIXELS:,} pixels in total"
    return header
