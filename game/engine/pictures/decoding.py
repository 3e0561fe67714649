"""Decodes pictures. The game and `madang check` share it, so they always agree."""

import warnings
from pathlib import Path
from typing import BinaryIO

from PIL import Image

PICTURE_ERRORS = (OSError, ValueError, SyntaxError, IndexError, Image.DecompressionBombError)
_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP", "TGA", "TIFF")


def open_picture(source: Path | BinaryIO) -> Image.Image:
    """Reads only the header."""
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        return Image.open(source, formats=_FORMATS)


def decode_picture(source: Path | BinaryIO) -> Image.Image | None:
    try:
        with open_picture(source) as file:
            image: Image.Image = file.convert("RGBA")
            return image
    except PICTURE_ERRORS:
        return None
