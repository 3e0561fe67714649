"""Sorts a mod's files into tables, texts and maps, and tells of those that nothing would read."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from game.core.files import read_text
from game.core.paths import CONFIG
from game.core.problems import DataError, Place, Problem, suggest
from game.data.manifest import MANIFEST_NAMES
from game.data.mods import TEXT_FOLDER, Mod

SHEET_SUFFIXES = (".csv", ".tsv")
TABLE_SUFFIXES = (".yaml", ".yml", ".json", *SHEET_SUFFIXES)
_UNREADABLE_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers", ".txt", ".toml", ".json5", ".jsonc")
_TILED_MAP = re.compile(r'"layers"\s*:\s*\[')
_TILED_OTHER = re.compile(r'"(tilewidth|tiledversion|storageType|useAs)"\s*:|:\s*"template"')


def table_of(file: Path) -> str:
    return file.stem.lower()


def built_in_tables() -> dict[str, Path]:
    files = sorted(CONFIG.glob("*/*.yaml"))
    return {table_of(file): file for file in files if file.parent.name != "keys"}


@dataclass
class Contents:
    tables: list[Path] = field(default_factory=list)
    texts: list[Path] = field(default_factory=list)
    maps: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def text_files(mod: Mod) -> list[Path]:
    """Those named text/LANGUAGE/FILE.yaml."""
    pattern = re.compile(rf"{TEXT_FOLDER}/[^/]+/[^/]+\.(ya?ml|json)")
    return [file for name, file in mod.by_name.items() if pattern.fullmatch(name)]


def contents_of(mod: Mod) -> Contents:
    tables = built_in_tables()  # a mod may hold any game's tables
    contents = Contents(texts=text_files(mod))
    passed_over = {*contents.texts, *map(mod.by_name.get, MANIFEST_NAMES)}
    for file in mod.files:
        kind = tiled_kind(file)
        if mod.is_one_file or (file not in passed_over and not kind):
            if table_of(file) in tables and file.suffix.lower() in TABLE_SUFFIXES:
                contents.tables.append(file)
            elif fault := _naming_fault(file, tables, mod.is_one_file):
                contents.problems.append(Problem(Place(file), fault, warning=not mod.is_one_file))
        elif kind == "map":
            contents.maps.append(file)
    has_media = any(file.suffix.lower() in {".png", ".wav"} for file in mod.files)
    if contents == Contents() and not has_media and not mod.problems and not mod.manifest_node:
        message = "this mod holds no table; add one, such as units.yaml"
        contents.problems.append(Problem(Place(mod.path), message, warning=True))
    return contents


def tiled_kind(file: Path) -> str | None:
    """'map', or 'other' for a tileset or template. Tiled's .json is known by what it holds."""
    suffix = file.suffix.lower()
    if suffix in {".tmj", ".tmx"}:
        return "map"
    if suffix in {".tsj", ".tsx", ".tj", ".tx"}:
        return "other"
    try:
        text = read_text(file) if suffix == ".json" else ""
    except DataError:
        return None
    return "map" if _TILED_MAP.search(text) else "other" if _TILED_OTHER.search(text) else None


def _naming_fault(file: Path, tables: Collection[str], alone: bool) -> str | None:
    name, suffix = file.name.lower(), file.suffix.lower()
    if name in MANIFEST_NAMES:
        return "this describes a mod; put it at the top of the mod's folder, and give the folder"
    if Path(file.stem).suffix.lower() in TABLE_SUFFIXES and suffix in {".txt", *TABLE_SUFFIXES}:
        return f"the name ends in an extra '{file.suffix}'; rename it to {file.stem}"
    if table_of(file) in tables and (alone or suffix in _UNREADABLE_SUFFIXES):
        return "this form can't be read; save it as YAML, JSON or CSV"
    if suffix in {".7z", ".rar", ".gz"} and alone:
        return "only zip files can be read; unpack it and give the folder"
    if alone or (suffix in TABLE_SUFFIXES and not name.endswith(".schema.json")):
        return f"no table is called '{file.stem}'; {suggest(file.stem, tables)}"
    return None
