"""Finds the files that a map refers to, and keeps a list of them."""

from contextlib import suppress
from pathlib import Path

from PIL import Image

from game.engine.content.mods.loading import leaves_mod
from game.engine.file_names import FileFinder
from game.engine.pictures.decoding import PICTURE_ERRORS, open_picture
from game.engine.problems import DataError, Place, shown_path
from game.engine.tiled.limits import MAX_PICTURE_PIXELS
from game.engine.tiled.model import Colour, Sheet


def beside(file: Path, name: str) -> Path:
    """A name is relative to the file that holds it, and may come from Windows."""
    return file.parent / name.replace("\\", "/")


class Sources:
    def __init__(self, map_path: Path) -> None:
        self.files = {map_path: None}
        self.pictures: dict[Path, None] = {}
        self._sizes: dict[Path, tuple[int, int]] = {}
        self._finder = FileFinder()

    @property
    def text_files(self) -> list[Path]:
        return [file for file in self.files if file not in self.pictures]

    def find(self, file: Path, name: str, place: Place, owner: str) -> Path:
        """`name` is relative to `file`. An error is reported at `place`, in the map."""
        with suppress(OSError, ValueError, RuntimeError):  # not a name that this system allows
            path = self._finder.find(file.parent, name) or beside(file, name).resolve()
            if leaves_mod(file, path):
                fix = "copy it into the mod, and name it by a relative path"
                message = f"{owner} names '{name}', which is outside the mod; {fix}"
                raise DataError.at(place, message)
            if path.is_file():
                self.files[path] = None
                return path
        fix = "restore the file or fix its path"
        if shown_path(file) != file and not name.isascii():
            fix += ", or if the zip's names are not Unicode, make it with 'madang pack'"
        raise DataError.at(place, f"{owner} names '{name}', which is missing; {fix}")

    def sheet(
        self, file: Path, name: str, transparent: Colour | None, place: Place, owner: str
    ) -> Sheet:
        path, subject = self.find(file, name, place, owner), f"{owner} names '{name}', which"
        too_large = f"{subject} has over {MAX_PICTURE_PIXELS:,} pixels; split the picture"
        self.pictures[path] = None
        if path not in self._sizes:
            try:
                with open_picture(path) as image:
                    if image.width * image.height > MAX_PICTURE_PIXELS:
                        raise DataError.at(place, too_large)
                    image.verify()
                    self._sizes[path] = image.size
            except Image.DecompressionBombError:
                raise DataError.at(place, too_large) from None
            except PICTURE_ERRORS:
                message = f"{subject} is damaged or not a picture; export it again as PNG"
                raise DataError.at(place, message) from None
        return Sheet(path, self._sizes[path], transparent)
