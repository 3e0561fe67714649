"""Works out where a sprite's frames and clips are, from headers alone.

The window and `madang check` both ask here, so whatever passes plays.
"""

from __future__ import annotations

import filecmp
import posixpath
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.engine.content.mods.loading import BUILT_IN_SHEETS, Assets
from game.engine.content.mods.picture_header import picture_header
from game.engine.content.sprites.aseprite import AGAIN, Cel, Pair, read_export
from game.engine.paths import is_built_in
from game.engine.pictures.formats import EXPORT_SUFFIX, MAX_FRAMES, READABLE_SUFFIXES
from game.engine.problems import DataError, Problem, WholeFile

if TYPE_CHECKING:
    from game.engine.content.sprites.schema import Sheet, Sprite


class SheetError(Exception):
    """A mistake in the sprite's own fields. `path` leads from the sprite to the value."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


class Cutting(NamedTuple):
    """The frames are a grid's cells, or an export's cels, or else the pages of an animated file."""

    size: Pair
    columns: int = 0
    cels: tuple[Cel, ...] = ()


@dataclass
class Layout:
    picture: str
    """The name of the file that holds the pixels."""
    cutting: Cutting
    count: int
    clips: dict[str, Sequence[int]] = field(default_factory=dict)
    fps: dict[str, float] = field(default_factory=dict)
    """For the clips that the table gives a rate."""
    blow: int | None = None
    scale: float = 1
    portrait: str | None = None
    is_strip: bool = False
    """A plain picture. It has no clips, and each game cuts its own use out of its frames."""
    path: Path | None = None
    """Where `picture` was found."""
    warnings: list[Problem] = field(default_factory=list)

    @cached_property
    def is_built_in(self) -> bool:
        return bool(self.path and is_built_in(self.path))


def file_name(sprite: Sprite) -> str:
    return sprite if isinstance(sprite, str) else sprite.file


def lay_out(sprite: Sprite, assets: Assets) -> Layout:
    """Raises SheetError, or DataError for a mistake in another file."""
    sheet = None if isinstance(sprite, str) else sprite
    name, frame = file_name(sprite), sheet.frame if sheet else None
    if not (path := assets.find(name)):
        raise SheetError(f"there is no file '{name}'; give its path inside the mod")
    if name.lower().endswith(EXPORT_SUFFIX):
        layout = _exported(name, path, assets)
    else:
        size, pages = picture_header(path)
        if pages > 1:
            layout = Layout(name, Cutting(size), pages)
        elif frame:
            _check_replacement(name, path, size)
            layout = _grid(name, size, (frame[0], frame[1]))
        else:
            layout = strip(name, size)
    if frame and not layout.cutting.columns:
        raise SheetError(f"'{name}' has frames of its own; remove 'frame'", "frame")
    if sheet:
        _add_clips(layout, sheet)
        layout.scale, layout.portrait = sheet.scale, sheet.portrait
    layout.path = path if layout.picture == name else assets.find(layout.picture)
    return layout


def strip(name: str, size: Pair) -> Layout:
    """A picture whose width is a multiple of its height is a strip of square frames."""
    width, height = size
    count = 1 if width % height else width // height
    return Layout(name, Cutting((width // count, height), count), count, is_strip=True)


def _grid(name: str, size: Pair, frame: Pair) -> Layout:
    for whole, part, side in zip(size, frame, ("width", "height"), strict=True):
        if whole % part:
            fitting = (each for each in range(1, whole + 1) if not whole % each)
            near = min(fitting, key=lambda each: abs(each - part))
            message = (
                f"'{name}' is {size[0]} x {size[1]} pixels, and {part} doesn't divide its {side};"
                f" write one frame's {side}, such as {near}, or export it with no margin or spacing"
            )
            raise SheetError(message, "frame")
    columns = size[0] // frame[0]
    return Layout(name, Cutting(frame, columns), columns * (size[1] // frame[1]))


def _check_replacement(name: str, path: Path, size: Pair) -> None:
    """The built-in rows would cut a sheet of another size in the wrong places."""
    is_replacement = BUILT_IN_SHEETS in name and not is_built_in(path)
    if is_replacement and (own := _BUILT_IN.find(name)) and picture_header(own).size != size:
        width, height = picture_header(own).size
        message = (
            f"this replaces a sheet of {width} x {height} pixels, but is {size[0]} x {size[1]};"
            " give it that size, or another name and a 'sprite' of its own in the table"
        )
        raise DataError.at(WholeFile(path), message)


def _exported(name: str, path: Path, assets: Assets) -> Layout:
    export = read_export(path)
    picture = picture_beside(name, export.picture, assets)
    if not picture.lower().endswith(READABLE_SUFFIXES):
        raise DataError.at(export.picture_place, f"'{picture}' is no picture; {AGAIN}, as a PNG")
    if error := assets.file_error(picture):
        raise DataError.at(export.picture_place, error)
    size, pages = picture_header(assets.find(picture) or Path(picture))
    if pages > 1:
        raise DataError.at(export.picture_place, f"'{picture}' is animated; {AGAIN}, as a PNG")
    actual = f"'{picture}' is {size[0]} x {size[1]} pixels"
    if (stated := export.picture_size) and stated != size:
        message = f"{actual}, but this file is for one of {stated[0]} x {stated[1]}; {AGAIN}"
        raise DataError.at(export.picture_place, message)
    for cel in (cel for cel in export.cels if cel.box[2] > size[0] or cel.box[3] > size[1]):
        raise DataError.at(cel.place, f"{actual}, and this frame lies outside it; {AGAIN}")
    cels, clips = export.cels, dict[str, Sequence[int]](export.clips)
    cutting = Cutting(cels[0].size, cels=tuple(cels))
    return Layout(picture, cutting, len(cels), clips, warnings=export.warnings)


def picture_beside(export: str, written: str, assets: Assets) -> str:
    """Older exports hold a path on their author's computer, of which only the name is of use.

    If there is no such picture, both files may have been renamed since.
    """
    export, written = export.replace("\\", "/"), written.replace("\\", "/")
    folder = posixpath.dirname(export)
    as_written = posixpath.normpath(posixpath.join(folder, written))
    is_relative = ":" not in written and not as_written.startswith(("/", "../"))
    if is_relative and assets.find(as_written):
        return as_written
    beside = posixpath.join(folder, posixpath.basename(written))
    namesake = posixpath.splitext(export)[0] + ".png"
    is_lost = not any(assets.find_all(beside))
    return namesake if is_lost and assets.find(namesake) else beside


def _add_clips(layout: Layout, sheet: Sheet) -> None:
    given = {name: clip for name, clip in sheet.clips or () if clip}
    for name, clip in given.items():
        for index in (n for n, frame in enumerate(clip.frames) if frame >= layout.count):
            has = f"frames 0 to {layout.count - 1}" if layout.count > 1 else "only frame 0"
            fix = "give 'frame: [width, height]'" if layout.is_strip else "count from 0"
            message = f"there is no frame {clip.frames[index]}, as '{sheet.file}' has {has}; {fix}"
            raise SheetError(message, "clips", name, "frames", index)
        layout.clips[name] = clip.frames
        if clip.fps:
            layout.fps[name] = clip.fps
    if sheet.clips and sheet.clips.attack:
        layout.blow = sheet.clips.attack.blow
    if given:  # its author has chosen, whatever the tags are called
        layout.is_strip, layout.warnings = False, []
    elif layout.count > MAX_FRAMES and not layout.is_strip:
        message = f"this makes {layout.count:,} frames; make them larger, or choose some in 'clips'"
        raise SheetError(message, "frame")


def as_replaced(sprite: Sprite, assets: Assets) -> Sprite:
    """The game's sheets/ID.png gives way to a mod's ID.png, unless the sheet is changed too.

    Mods that are older than the sheets change a figure by replacing that plain picture.
    """
    if isinstance(sprite, str) or not assets.mods or BUILT_IN_SHEETS not in sprite.file:
        return sprite
    folder, _, last = sprite.file.rpartition(BUILT_IN_SHEETS)
    plain = f"{folder}/{last}"
    return plain if _changed_by(plain, assets) > _changed_by(sprite.file, assets) else sprite


def _changed_by(name: str, assets: Assets) -> int:
    """The position of the mod that replaces this file of the game, from 1. A copy doesn't count."""
    own, used = _BUILT_IN.find(name), assets.find(name)
    if not own or not used or own == used or filecmp.cmp(own, used, shallow=False):
        return 0
    holders = (n for n, mod in enumerate(assets.opened, 1) if mod.find(name) == used)
    return max(holders, default=0)


_BUILT_IN = Assets()
