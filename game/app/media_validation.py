"""Decodes the pictures and sounds that the game would. It is too slow for start-up."""

import filecmp
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.app.undeclared_sheets import undeclared_sheets
from game.engine.content.mods.contents import contents_of, table_of
from game.engine.content.mods.loading import Assets, built_in_names
from game.engine.content.mods.media import MEDIA_SUFFIXES, STRICT_SUFFIXES, media_error
from game.engine.content.mods.mod import Mod
from game.engine.content.mods.suffixes import MAP_SUFFIXES, PICTURE_SUFFIXES, SOUND_SUFFIXES
from game.engine.content.tables.database import load_tables
from game.engine.file_names import released_name
from game.engine.mode.mode import Mode
from game.engine.paths import RESOURCES, is_built_in
from game.engine.pictures.decoding import decode_pages, decode_picture
from game.engine.pictures.formats import READABLE_SUFFIXES
from game.engine.problems import DataError, Place, Problem
from game.engine.sounds.containers import SoundError
from game.engine.sounds.decoding import Sound
from game.engine.tiled.reader import read_map


def media_problems(
    mods: Sequence[Path], maps: Iterable[Path], modes: Iterable[Mode[Any]]
) -> Iterator[Problem]:
    """A damaged file that nothing uses is only a warning."""
    opened, modes = Assets(mods).opened, list(modes)
    named = named_files(opened, modes)
    named_maps = (path for path in named if path.suffix.lower() in MAP_SUFFIXES)
    in_maps = {file for path in {*maps, *named_maps} for file in _pictures_of(path)}
    present = {file.resolve() for mod in opened for file in mod.files} | named
    copies = _unchanged_copies(opened)  # every new mod has some 200, in its tilesets
    in_tables = {file for file in named - copies if file.suffix.lower() in READABLE_SUFFIXES}
    yield from undeclared_sheets(mods, in_tables, modes)
    in_tables -= {file for file in in_tables if file.suffix.lower() in MEDIA_SUFFIXES}
    for file in sorted((in_maps | in_tables | set(filter(_is_unreported, present))) - copies):
        if not is_built_in(file) and (error := _decoding_error(file, file in in_tables)):
            is_unused = file not in named and file not in in_maps
            yield Problem(Place(_as_given(file, opened)), f"'{file.name}' {error}", is_unused)


def _unchanged_copies(mods: Sequence[Mod]) -> set[Path]:
    """The real paths of the mods' files that are the same as the built-in file of their path."""
    pairs = (
        (file, RESOURCES / file.relative_to(root))
        for mod in mods
        for root in mod.roots
        for file in mod.files
        if file.is_relative_to(root)
    )
    return {file.resolve() for file, own in pairs if own.is_file() and _same(file, own)}


def _same(one: Path, other: Path) -> bool:
    try:
        return filecmp.cmp(one, other, shallow=False)
    except OSError:  # decoding it reports that
        return False


def named_files(mods: Sequence[Mod], modes: Iterable[Mode[Any]]) -> set[Path]:
    """The real paths of the mods' files that a table names, or that replace a built-in file."""
    names = {*built_in_names(), *_named_by_tables(mods, modes)} if mods else set()
    names |= set(map(released_name, names))
    return {path for mod in mods for name in names if (path := mod.find(name))}


def _as_given(file: Path, mods: Sequence[Mod]) -> Path:
    """Spells a real path as the other messages about its mod do."""
    for root in (root for mod in mods for root in mod.roots):
        if file.is_relative_to(root.resolve()):
            return root / file.relative_to(root.resolve())
    return file


def built_in_media_problems() -> Iterator[Problem]:
    for file in filter(None, map(Assets().find, built_in_names())):
        if file.suffix in {*PICTURE_SUFFIXES, *SOUND_SUFFIXES} and (error := _decoding_error(file)):
            yield Problem(Place(file), f"'{file.name}' {error}")


def _named_by_tables(mods: Sequence[Mod], modes: Iterable[Mode[Any]]) -> Iterator[str]:
    changed = {table_of(file) for mod in mods for file in contents_of(mod).tables}
    for mode in (mode for mode in modes if changed & set(mode.schemas)):
        with suppress(DataError):  # the game's own check reports it
            yield from load_tables(mode.schemas, [mod.path for mod in mods]).named_files


def _pictures_of(map_file: Path) -> Sequence[Path]:
    try:
        return read_map(map_file).pictures
    except DataError:  # as above
        return ()


def _is_unreported(file: Path) -> bool:
    """Some bad headers are reported when the mod is opened."""
    suffix = file.suffix.lower()
    return suffix in MEDIA_SUFFIXES and not (suffix in STRICT_SUFFIXES and media_error(file))


def _decoding_error(file: Path, is_sprite: bool = False) -> str | None:
    """A map shows only a picture's first frame, and has limits of its own."""
    if file.suffix.lower() in SOUND_SUFFIXES:
        return _sound_error(file)
    if is_sprite and (error := media_error(file)):
        return error
    is_whole = decode_pages(file) if is_sprite else decode_picture(file)
    return None if is_whole else "is damaged or cut short; export it again"


def _sound_error(file: Path) -> str | None:
    try:
        sound = Sound(file)
        # The game's own music takes seconds to decode, and its checksums show any damage.
        sound.verify(decoding=not is_built_in(file))
    except SoundError as error:
        return str(error)
    return None
