"""Decodes pictures. The game and `madang check` share it, so they always agree."""

import struct
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from PIL import Image, ImageOps

from game.engine.pictures.formats import ANIMATED_FORMATS, FORMATS, MAX_FRAMES, MAX_PICTURE_PIXELS

PICTURE_ERRORS = (
    *(OSError, ValueError, SyntaxError, LookupError, EOFError, RuntimeError, TypeError),
    *(ArithmeticError, AssertionError, struct.error, Image.DecompressionBombError),
)
"""What Pillow's many readers raise for a damaged file."""
_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)
_SHORTEST_MILLISECONDS, _USUAL_MILLISECONDS = 20, 100

Size = tuple[int, int]


class Header(NamedTuple):
    size: Size
    pages: int
    """An animation's frames. Counting may stop once they are too many."""


class Page(NamedTuple):
    """A still picture, or one frame of an animated one."""

    image: Image.Image
    seconds: float


def open_picture(source: Path | BinaryIO) -> Image.Image:
    """Reads only the header."""
    with warnings.catch_warnings(action="ignore"):
        return Image.open(source, formats=FORMATS)


def read_header(source: Path | BinaryIO) -> Header:
    """Raises one of PICTURE_ERRORS. It decodes nothing, so it is quick for any file."""
    with warnings.catch_warnings(action="ignore"), open_picture(source) as file:
        is_turned = _is_photo(file) and file.getexif().get(_ORIENTATION) in _ON_ITS_SIDE
        return Header((file.height, file.width) if is_turned else file.size, _count_pages(file))


def _count_pages(file: Any) -> int:
    if file.format != "GIF":
        return int(file.n_frames) if file.format in ANIMATED_FORMATS else 1
    count = 1  # `n_frames` would walk through millions, and `seek` would decode each
    with suppress(EOFError):
        while count <= MAX_FRAMES:
            file._seek(count, update_image=False)
            count += 1
    return count


def decode_picture(source: Path | BinaryIO) -> Image.Image | None:
    """The first frame, as it is stored. That is how Tiled shows a picture."""
    try:
        with warnings.catch_warnings(action="ignore"), open_picture(source) as file:
            return _as_rgba(file)
    except PICTURE_ERRORS:
        return None


def decode_pages(source: Path | BinaryIO) -> list[Page]:
    """Each frame as a viewer shows it. There are none if the file is damaged or too large."""
    try:
        with warnings.catch_warnings(action="ignore"), open_picture(source) as file:
            if file.format in ANIMATED_FORMATS:
                return _animation(file)
            return [Page(_as_rgba(ImageOps.exif_transpose(file) if _is_photo(file) else file), 0)]
    except PICTURE_ERRORS:
        return []


def _animation(file: Image.Image) -> list[Page]:
    pages, size = list[Page](), file.size
    while len(pages) < MAX_FRAMES and (len(pages) + 1) * size[0] * size[1] <= MAX_PICTURE_PIXELS:
        image, length = _as_rgba(file), file.info.get("duration", 0)
        # As in browsers, for which such files are made.
        length = length if length >= _SHORTEST_MILLISECONDS else _USUAL_MILLISECONDS
        pages.append(Page(image, length / 1000))
        try:
            file.seek(len(pages))
        except EOFError:
            return pages
        if file.size != size:  # the frame lies outside the picture, which Pillow then enlarges
            break
    return []


def _is_photo(file: Image.Image) -> bool:
    return file.format in {"JPEG", "MPO"}


def _as_rgba(file: Image.Image) -> Image.Image:
    if not file.mode.startswith(("I", "F")):
        return file.convert("RGBA")
    # Pillow's own conversion cuts deep greys off at 255, which makes nearly all of them white.
    deep = file if file.mode == "F" else file.convert("I")
    scale = 255 if file.mode == "F" and deep.getextrema()[1] <= 1 else 1  # type: ignore[operator]
    factor = scale if file.mode == "F" else 1 / 257
    image = deep.point(lambda grey: grey * factor + 0.5).convert("L").convert("RGBA")
    if isinstance(clear := file.info.get("transparency"), int):
        image.putalpha(deep.point([255 * (grey != clear) for grey in range(1 << 16)], "L"))
    return image
