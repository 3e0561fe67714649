"""One open mod: its files, its manifest and its names."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.content.mods.suffixes import FONT_SUFFIXES
from game.engine.content.mods.versions import split_version
from game.engine.content.parsing.nodes import Node
from game.engine.file_names import FileFinder, name_key, stand_ins
from game.engine.problems import Problem

if TYPE_CHECKING:
    from game.engine.content.mods.manifest import Manifest


TEXT_FOLDER = "text"


@dataclass(eq=False)
class Mod:
    path: Path
    """The folder, zip or table file, as it was given."""
    roots: list[Path]
    """Its file names are relative to these: its folder, and any folder that wraps all its files."""
    files: list[Path]
    manifest: Manifest
    manifest_node: Node | None = None
    problems: list[Problem] = field(default_factory=list)
    needs: list[Mod] = field(default_factory=list, repr=False)
    replaces: list[Mod] = field(default_factory=list, repr=False)
    """Its other versions, which were given too and are left out."""
    _finder: FileFinder = field(default_factory=FileFinder, repr=False)

    @property
    def is_one_file(self) -> bool:
        return self.files == [self.path]

    @property
    def titles(self) -> list[str]:
        """The name in its manifest, in each language."""
        own = self.manifest.name
        return list(filter(None, [own] if isinstance(own, str) else own.values()))

    @property
    def stem(self) -> str:
        """The name of its folder, or of its file without the ending."""
        return self.path.stem if self.path.is_file() else self.path.name or self.path.resolve().name

    @property
    def version(self) -> str:
        """The one in its manifest, or else the one at the end of its name."""
        in_names = (split_version(name)[1] for name in (*self.titles, self.stem))
        return self.manifest.version or next(filter(None, in_names), "")

    @property
    def names(self) -> list[str]:
        """The names by which another mod may depend on it."""
        folders = [self.stem, self.path.stem, *(root.name for root in self.roots[1:])]
        return list(filter(None, [*self.titles, *folders]))

    @property
    def title(self) -> str:
        """What messages call it."""
        return next(iter(self.names), str(self.path))

    @property
    def paths(self) -> list[Path]:
        """What to open to get it again, with the versions that it replaces."""
        return [mod.path for mod in (*self.replaces, self)]

    @cached_property
    def by_name(self) -> dict[str, Path]:
        return {
            name_key(file.relative_to(root).as_posix()): file
            for root in self.roots
            for file in self.files
            if file.is_relative_to(root)
        }

    def find(self, name: str) -> Path | None:
        # Some tools unpack art\bow.wav as one file of that name, which only `by_name` knows.
        unpacked = filter(None, map(self.by_name.get, stand_ins(name_key(name))))
        return find_in(self._finder, self.roots, name) or next(unpacked, None)


def text_files(mod: Mod) -> list[Path]:
    """The mod's files that are named text/LANGUAGE/FILE.yaml."""
    pattern = re.compile(rf"{TEXT_FOLDER}/[^/]+/[^/]+\.(ya?ml|json)")
    return [file for name, file in mod.by_name.items() if pattern.fullmatch(name)]


def font_files(mod: Mod) -> list[Path]:
    return [file for file in mod.files if file.suffix.lower() in FONT_SUFFIXES]


def find_in(finder: FileFinder, folders: Sequence[Path], name: str) -> Path | None:
    for folder in folders:
        path = finder.find(folder, name)
        if path and any(map(path.is_relative_to, finder.folders(folder, ""))):
            return path
    return None
