"""Writes what there is to translate into a mod. It only ever adds files, and lines at their end."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from game.engine.content.mods.contents import TABLES_FOLDER
from game.engine.content.mods.loading import open_mod, open_mods
from game.engine.content.mods.mod import TEXT_FOLDER, text_files
from game.engine.content.mods.suffixes import MANIFEST_NAMES
from game.engine.content.parsing.yaml_nodes import parse_yaml
from game.engine.content.texts import entries_of, language_of, read_templates
from game.engine.content.translation.inventory import Entry
from game.engine.content.translation.templates import interface_lines, table_file
from game.engine.file_names import FileFinder
from game.engine.files import read_text, write_text, writing
from game.engine.paths import CONFIG
from game.engine.problems import DataError
from game.engine.text import ENGLISH, language_code

_ADDED = "\n# These were missing from this file.\n"


class Export:
    def __init__(self, folder: Path, language: str) -> None:
        """`language` is spelled as its folder will be."""
        self._folder, self._code = folder, language_code(language)
        mod = open_mod(folder)
        self._files = set(mod.files)
        own = [file for file in text_files(mod) if language_of(file) == self._code]
        self._existing = {file.stem.lower(): file for file in own}
        self._home = own[0].parent if own else folder / TEXT_FOLDER / language
        self.written: list[Path] = []
        self.kept = 0
        """How many files were left as they are."""

    def add_interface(self, entries: Iterable[Entry]) -> None:
        for name, group in _by_file(entries).items():
            if file := self._existing.get(name):
                had = {key for key, _ in entries_of(file)}
                self._append(file, [each for each in group if each.name not in had])
            else:
                self._write(self._home / f"{name}.yaml", self._interface_file(name, group))

    def _interface_file(self, name: str, entries: Sequence[Entry]) -> str:
        """The game's own file has comments and a layout, so it is used unless a mod differs."""
        wanted = {e.name: e.original if e.translation is None else e.translation for e in entries}
        for language in self._code, ENGLISH:
            source = CONFIG / TEXT_FOLDER / language / f"{name}.yaml"
            if source.is_file() and read_templates(language, name) == wanted:
                return read_text(source)
        return interface_lines(entries)

    def _append(self, file: Path, entries: Sequence[Entry]) -> None:
        addition = _ADDED + interface_lines(entries)
        if not (entries and _takes(file, addition)):
            self.kept += 1
            return
        with writing(file), file.open("a", encoding="utf-8", newline="\n") as stream:
            stream.write(addition)
        self.written.append(file)

    def add_tables(self, entries: Iterable[Entry]) -> None:
        """What an earlier export lacks goes into a further folder, since an id can't repeat."""
        for table, group in _by_file(entries).items():
            if wanted := [each for each in group if self._wants(each)]:
                self._write(next(self._free_files(table)), table_file(self._code, wanted))
            else:
                self.kept += any(each.is_written for each in group)

    def _wants(self, entry: Entry) -> bool:
        if entry.translation is not None and self._code == ENGLISH:
            return False
        has_line = entry.is_written or entry.translation is not None
        return not (has_line and entry.place.file in self._files)

    def _free_files(self, table: str) -> Iterator[Path]:
        for number in count(1):
            name = TABLES_FOLDER + (f"-{number}" if number > 1 else "") + f"/{table}.yaml"
            if not FileFinder().find(self._home, name):
                yield self._home / name

    def depend_on(self, mods: Sequence[Path]) -> None:
        """So that it loads after the mods that it translates. A mod.yaml that is there stays."""
        names = [
            mod.title for mod in open_mods(mods) if mod.path.resolve() != self._folder.resolve()
        ]
        if names and not any(FileFinder().find(self._folder, name) for name in MANIFEST_NAMES):
            listed = json.dumps(names, ensure_ascii=False)
            self._write(self._folder / MANIFEST_NAMES[0], f"dependencies: {listed}\n")

    def _write(self, file: Path, text: str) -> None:
        with writing(file):
            is_taken = file.exists()
        if is_taken:
            self.kept += 1
        else:
            write_text(file, text)
            self.written.append(file)


def _by_file(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    grouped = defaultdict(list)
    for entry in entries:
        grouped[entry.file].append(entry)
    return grouped


def _takes(file: Path, addition: str) -> bool:
    """JSON doesn't, nor YAML in braces or in another encoding."""
    try:
        parse_yaml(file.read_text("utf-8-sig") + addition, file)
    except (DataError, UnicodeDecodeError):
        return False
    return file.suffix.lower() != ".json"
