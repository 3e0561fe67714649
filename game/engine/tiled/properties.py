"""Reads custom properties, with the class defaults from the map's Tiled project."""

from collections.abc import Iterable
from operator import itemgetter
from pathlib import Path
from typing import Any

from game.engine.problems import Place
from game.engine.tiled.documents import (
    PROJECT_SUFFIX,
    Entry,
    ProjectDocument,
    Property,
    TypeDocument,
)
from game.engine.tiled.loading import read_document
from game.engine.tiled.model import Properties
from game.engine.tiled.sources import Sources, beside

_OBJECT_USES = ["object", "tile"]


class Classes:
    """The classes' default values, which Tiled doesn't write into the map."""

    def __init__(self) -> None:
        self._classes: list[tuple[TypeDocument, Path]] = []  # the first that fits wins
        self._defaults: dict[tuple[str, str], Properties] = {}

    def read_project(self, map_path: Path, sources: Sources) -> None:
        """Reads the nearest project, in the map's folder or above it."""
        folders = map_path.resolve().parents
        found = (file for folder in folders for file in sorted(folder.glob(f"*{PROJECT_SUFFIX}")))
        if (path := next(found, None)) is None:
            return
        sources.files[path] = None
        project = read_document(path, ProjectDocument)
        self._classes = [(each, path) for each in project.types if each.type == "class"]
        if project.object_types_file:  # as in Tiled, each of its classes replaces an earlier one
            older = sources.find(path, project.object_types_file, Place(path), "the project")
            for each in read_document(older, ProjectDocument).types:
                self._classes.insert(0, (each.model_copy(update={"uses": _OBJECT_USES}), older))

    def defaults(self, kind: str, use: str) -> Properties:
        """`use` is Tiled's word for what has the class: object, tile, layer, map or property."""
        key = kind.strip(), use
        if key not in self._defaults:
            self._defaults[key] = {}  # ends the recursion of a class that contains itself
            self._defaults[key] = self._values(*self._members(*key))
        return self._defaults[key]

    def _members(self, kind: str, use: str) -> tuple[list[Property], Path]:
        fitting = [
            (each.name != kind, each.members, file)
            for each, file in self._classes
            if each.name.lower() == kind.lower() and (each.uses is None or use in each.uses)
        ]
        return min(fitting, key=itemgetter(0))[1:] if fitting else ([], Path())  # exact case first

    def explicit(self, entry: Entry) -> Properties:
        return self._values(entry.properties, entry.place.file)

    def of(self, entry: Entry, use: str) -> Properties:
        return {**self.defaults(entry.kind, use), **self.explicit(entry)}

    def _values(self, properties: Iterable[Property], file: Path) -> Properties:
        return {
            each.name.lower(): self._value(each.type, each.custom_type, each.value, file)
            for each in properties
        }

    def _value(self, kind: object, custom_type: object, value: Any, file: Path) -> object:
        if kind == "class":
            return _merged(self.defaults(str(custom_type), "property"), value or {})
        if kind == "list" and isinstance(value, list):
            return [
                self._value(item.get("type"), item.get("propertytype"), item.get("value"), file)
                if isinstance(item, dict)
                else item
                for item in value
            ]
        return beside(file, str(value)) if kind == "file" and value else value


def _merged(default: object, explicit: object) -> object:
    if not isinstance(explicit, dict):
        return explicit
    known = default if isinstance(default, dict) else {}
    return known | {
        name.lower(): _merged(known.get(name.lower()), value) for name, value in explicit.items()
    }
