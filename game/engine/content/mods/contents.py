"""Sorts a mod's files into tables, texts and maps, and warns of files that nothing would read."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from game.engine.content.mods.loading import BUILT_IN_SHEETS, built_in_names, open_mods
from game.engine.content.mods.mod import TEXT_FOLDER, Mod, font_files, text_files
from game.engine.content.mods.recognition import MANIFEST, is_other_content, likely_table
from game.engine.content.mods.sound_header import EXPORT
from game.engine.content.mods.suffixes import (
    FONT_SUFFIXES,
    MANIFEST_NAMES,
    PICTURE_SUFFIXES,
    TABLE_SUFFIXES,
)
from game.engine.file_names import SOUND_SUFFIXES, FileFinder, name_key, stand_ins
from game.engine.files import encoding_warnings, read_text
from game.engine.paths import config_files
from game.engine.problems import DataError, Place, Problem, has_errors, nearest, shown_path, suggest
from game.engine.text import language_code

TABLES_FOLDER = "tables"

_UNREADABLE_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers", ".txt", ".toml", ".json5", ".jsonc")
_UNPLAYABLE_SUFFIXES = (".opus", ".oga", ".m4a", ".aac", ".wma", ".aif", ".aiff", ".mid", ".midi")
_MEDIA_SUFFIXES = {*PICTURE_SUFFIXES, *SOUND_SUFFIXES} - {".psd"}  # that is an artist's source
_REPLACEABLE = ("sprites/", "sounds/", "music/")
_TILED_MAP = re.compile(r'"layers"\s*:\s*\[')
_TILED_OTHER = re.compile(
    r'"(tilewidth|tiledversion|storageType|useAs)"\s*:|"type"\s*:\s*"template"'
)
_SPRITE_EXPORT = re.compile(r'"frame"\s*:\s*\{\s*"[xywh]"|"app"\s*:\s*"[^"]*aseprite')
_TILED_EXTENSION = re.compile(r"extensions/.*\.json")  # such as a script's package.json
_TILED_TYPE_FILES = {"objecttypes.json", "propertytypes.json"}


def table_of(file: Path) -> str:
    return file.stem.lower()


def built_in_tables() -> dict[str, Path]:
    """Returns the files by table. A mod names a table without its game, so names must be unique."""
    tables: dict[str, Path] = {}
    for file in config_files("*/*.yaml"):
        if file.parent.name != "keys" and tables.setdefault(table_of(file), file) != file:
            raise DataError.at(file, f"{tables[table_of(file)]} has this name too; rename one")
    return tables


@dataclass
class Contents:
    tables: list[Path] = field(default_factory=list)
    texts: list[Path] = field(default_factory=list)
    maps: list[Path] = field(default_factory=list)
    fonts: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def translated_tables(mod: Mod) -> dict[Path, str]:
    """The mod's files in text/LANGUAGE/tables/, or tables-2/ and so on, with their language."""
    pattern = re.compile(rf"{TEXT_FOLDER}/([^/]+)/{TABLES_FOLDER}(-\d+)?/[^/]+")
    found = ((file, pattern.fullmatch(name)) for name, file in mod.by_name.items())
    return {file: language_code(match[1]) for file, match in found if match}


def translations_among(mods: Sequence[Path]) -> list[Path]:
    """Those that translate the game's own tables, and can change no rule."""

    def only_translates(mod: Mod) -> bool:
        if mod.needs or not (translated := translated_tables(mod)):
            return False
        return set(contents_of(mod).tables) <= set(translated) and not any(
            map(tiled_kind, mod.files)
        )

    return [mod.path for mod in open_mods(mods) if only_translates(mod)]


def contents_of(mod: Mod) -> Contents:
    tables = built_in_tables()  # a mod may hold any game's tables
    contents = Contents(texts=text_files(mod), fonts=font_files(mod))
    manifests = [mod.by_name[name] for name in MANIFEST_NAMES if name in mod.by_name]
    not_tables, translated = {*contents.texts, *manifests}, translated_tables(mod)
    scripts = {file for name, file in mod.by_name.items() if _TILED_EXTENSION.fullmatch(name)}
    for file in mod.files:
        kind = tiled_kind(file)
        if mod.is_one_file or (file not in not_tables and not kind):
            if table_of(file) in tables and file.suffix.lower() in TABLE_SUFFIXES:
                if mod.is_one_file or file in translated or not is_other_content(file, tables):
                    contents.tables.append(file)
                else:
                    contents.problems.append(_unread(file, tables))
            elif file in scripts:
                continue
            elif error := _naming_error(file, tables, mod.is_one_file):
                contents.problems.append(Problem(Place(file), error, warning=not mod.is_one_file))
        elif kind == "map":
            contents.maps.append(file)
    contents.problems += _misplaced_replacements(mod, contents)
    contents.problems += _unused_replacements(mod)
    contents.problems += name_clashes(mod.files, warning=True)
    contents.problems += encoding_warnings([*contents.tables, *contents.texts, *manifests])
    has_media = any(file.suffix.lower() in _MEDIA_SUFFIXES for file in mod.files)
    if contents == Contents() and not (has_media or has_errors(mod.problems) or mod.manifest_node):
        message = "this mod holds no table; add a file named after one that 'madang show' lists"
        contents.problems.append(Problem(Place(mod.path), message, warning=True))
    return contents


def _unread(file: Path, tables: Mapping[str, Path]) -> Problem:
    table = table_of(file)
    fix = f"write rows like those of 'madang show {table} --format yaml', or rename the file"
    if (likely := likely_table(file, tables)) and likely != table:
        fix = _rename_advice(file, likely)
    return Problem(Place(file), f"this doesn't look like {table}, so it isn't read; {fix}", True)


def name_clashes(files: Collection[Path], warning: bool) -> Iterator[Problem]:
    """Finds the files that Windows or macOS would take for another file, or for a folder."""
    parents = {file.parent for file in files}
    folders = parents.union(*(parent.parents for parent in parents))
    seen = {name_key(str(folder)): folder for folder in folders}
    for file in files:
        if (other := seen.setdefault(name_key(str(file)), file)) != file:
            message = (
                f"only letter case or Unicode form tells this from {shown_path(other)},"
                " and Windows or macOS can't hold both; delete or rename one"
            )
            yield Problem(Place(file), message, warning)


def _misplaced_replacements(mod: Mod, contents: Contents) -> Iterator[Problem]:
    """Warns of a picture or sound that nearly has a built-in file's path, and isn't used."""
    names = {file: name for name, file in mod.by_name.items()}  # the last is the shortest
    media = [file for file in mod.files if file.suffix.lower() in _MEDIA_SUFFIXES]
    replaceable = (name for name in built_in_names() if name.startswith(_REPLACEABLE))
    replaceable = (name for name in replaceable if BUILT_IN_SHEETS not in name)
    built_in = {name.rpartition("/")[2]: name for name in replaceable} if media else {}
    own = set(built_in_names()) if media else set()
    placed = {file for name, file in mod.by_name.items() if not own.isdisjoint(stand_ins(name))}
    for file in media:
        if file in placed or names[file].startswith("tilesets/"):
            continue
        intended = next(filter(None, map(built_in.get, stand_ins(file.name.lower()))), None)
        if intended := intended or _misspelt_sound(file):
            readers = [*contents.tables, *(each for each in mod.files if tiled_kind(each))]
            if not any(_mentions(reader, f"{file.stem}.") for reader in readers):
                place = intended.rpartition(".")[0] + file.suffix.lower()
                message = f"nothing uses this file; to replace the game's, move it to {place}"
                yield Problem(Place(file), message, warning=True)


def _misspelt_sound(file: Path) -> str | None:
    """The built-in sound whose name is nearly this one's, in a folder of the same name."""
    if file.suffix.lower() not in SOUND_SUFFIXES:
        return None
    folder = name_key(f"{file.parent.name}/")
    sounds = (name for name in built_in_names() if name.endswith(SOUND_SUFFIXES))
    beside = {Path(name).stem: name for name in sounds if name.startswith(folder)}
    return next(map(beside.get, get_close_matches(file.stem.lower(), beside, 1, 0.8)), None)


def _unused_replacements(mod: Mod) -> Iterator[Problem]:
    """Warns of a file with a built-in file's name that loses to another, or can't be played."""
    stems = {name.rpartition(".")[0] for name in mod.by_name}
    for name in built_in_names():
        stem, _, ending = name.rpartition(".")
        if stem not in stems:
            continue
        is_sound = f".{ending}" in SOUND_SUFFIXES
        asked = f"{stem}.wav" if is_sound else name  # as the mixer asks for it
        files = list(filter(None, map(mod.by_name.get, stand_ins(asked))))
        for file in (each for each in files[1:] if each.suffix != ".psd"):  # an artist's source
            message = f"{files[0].name} replaces the game's {name}, so this file doesn't; keep one"
            yield Problem(Place(file), message, warning=True)
        for suffix in _UNPLAYABLE_SUFFIXES if is_sound and not files else ():
            if other := mod.by_name.get(stem + suffix):
                yield Problem(Place(other), f"this format can't be played; {EXPORT}", warning=True)


def _mentions(file: Path, name: str) -> bool:
    try:
        return name.lower() in read_text(file).lower()
    except DataError:
        return True  # it might, and its error is reported elsewhere


def tiled_kind(file: Path) -> str | None:
    """Returns 'map', 'other' (a tileset or template), 'sprite' (Aseprite's export) or None.

    A .json is judged by its content.
    """
    suffix = file.suffix.lower()
    if suffix in {".tmj", ".tmx"}:
        return "map"
    if suffix in {".tsj", ".tsx", ".tj", ".tx"} or file.name.lower() in _TILED_TYPE_FILES:
        return "other"
    try:
        text = read_text(file, errors="replace") if suffix == ".json" else ""
    except DataError:
        return None
    if _SPRITE_EXPORT.search(text):  # Aseprite's has "layers" too
        return "sprite"
    return "map" if _TILED_MAP.search(text) else "other" if _TILED_OTHER.search(text) else None


def _naming_error(file: Path, tables: Mapping[str, Path], alone: bool) -> str | None:
    name, suffix = file.name.lower(), file.suffix.lower()
    if name in MANIFEST_NAMES:
        return "this describes a mod; put it at the top of the mod's folder, and give the folder"
    if Path(file.stem).suffix.lower() in TABLE_SUFFIXES and suffix in {".txt", *TABLE_SUFFIXES}:
        return f"the name ends in an extra '{file.suffix}'; rename it to {file.stem}"
    if table_of(file) in tables and (alone or suffix in _UNREADABLE_SUFFIXES):
        return "this format can't be read; save it as YAML, JSON or CSV"
    if suffix in FONT_SUFFIXES and alone:
        return "this is a font; put it in a mod's folder, and give the folder"
    if suffix in {".woff", ".woff2"}:
        return "a web font can't be used; add it as .ttf or .otf"
    if suffix in {".7z", ".rar", ".gz"} and alone:
        return "only zip files can be read; unpack it and give the folder"
    if not alone and (suffix not in TABLE_SUFFIXES or name.endswith(".schema.json")):
        return None
    named = [word for word in re.findall(r"[a-z_]+", name) if word in tables]
    if TEXT_FOLDER in {folder.name.lower().removesuffix("s") for folder in file.parents[:2]}:
        fix = f"put texts in a mod's {TEXT_FOLDER}/LANGUAGE/, such as {TEXT_FOLDER}/en/ui.yaml"
    elif likely := likely_table(file, tables):
        fix = _rename_advice(file, likely)
    elif named and not nearest(file.stem, tables):
        fix = f"rename it to {named[0]}{suffix}"
    else:
        fix = suggest(file.stem, tables)
    return f"no table is called '{file.stem}'; {fix}"


def misnamed_tables(problems: Iterable[Problem], files: Collection[Path]) -> Iterator[Problem]:
    """Explains the errors in a file that is named after one table and holds another."""
    for file in dict.fromkeys(each.place.file for each in problems if not each.warning):
        if file in files and (likely := likely_table(file, built_in_tables(), table_of(file))):
            message = f"this doesn't look like {table_of(file)}; {_rename_advice(file, likely)}"
            yield Problem(Place(file), message)


def _rename_advice(file: Path, table: str) -> str:
    if table == MANIFEST:
        return f"it describes a mod, so name it {MANIFEST_NAMES[0]}, at the top of the mod's folder"
    suffix = file.suffix.lower()
    name = table + (suffix if suffix in TABLE_SUFFIXES else ".yaml")
    if FileFinder().find(file.parent, name):
        return f"it holds {table}, so name it {name}, in another folder than the present {name}"
    return f"it holds {table}, so rename it to {name}"
