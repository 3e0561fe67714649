"""Loads the tilesets and templates that a map uses, and reads each file only once."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.engine.problems import DataError, Place, Problem, raise_errors
from game.engine.tiled.automapping import RULES_TILESET
from game.engine.tiled.documents import ObjectDocument, TemplateDocument, TilesetDocument
from game.engine.tiled.loading import read_document
from game.engine.tiled.model import Properties
from game.engine.tiled.properties import Classes
from game.engine.tiled.sources import Sources
from game.engine.tiled.tilesets import Palette, Tileset

_FORMS = {"point", "ellipse", "capsule", "text", "polyline", "polygon"}
_UNSET_WHEN_EMPTY = {"name", "kind", "width", "height", "gid"}


@dataclass(frozen=True)
class ResolvedObject:
    """An object with its template filled in."""

    document: ObjectDocument
    properties: Properties
    palette: Palette
    """The tilesets that its tile id refers to. A template has its own."""


class MapCache:
    def __init__(self, sources: Sources, classes: Classes) -> None:
        self._sources = sources
        self._classes = classes
        self._tilesets: dict[Path, Tileset] = {}
        self._templates: dict[Path, ResolvedObject] = {}
        self._reading: list[Path] = []  # the chain of templates being read, to detect a cycle

    def palette(self, entries: Iterable[TilesetDocument]) -> Palette:
        tilesets, problems = [], list[Problem]()
        for entry in entries:
            try:
                tilesets.append((entry.firstgid, self._tileset(entry)))
            except DataError as error:
                problems += error.problems
        raise_errors(problems)
        return Palette(tilesets)

    def _tileset(self, entry: TilesetDocument) -> Tileset:
        if not entry.source:
            return Tileset(entry, entry.place, self._sources, self._classes)
        if entry.source == RULES_TILESET:
            message = "only Tiled has the tileset for Automapping rules; remove it from a level"
            raise DataError.at(entry.place, message)
        path = self._sources.find(entry.place.file, entry.source, entry.place, "a tileset")
        if path not in self._tilesets:
            document = read_document(path, TilesetDocument)
            self._tilesets[path] = Tileset(document, entry.place, self._sources, self._classes)
        return self._tilesets[path]

    def resolve(
        self, item: ObjectDocument, palette: Palette, label: str, place: Place | None = None
    ) -> ResolvedObject:
        own = self._classes.explicit(item)
        if not item.template:
            return ResolvedObject(item, own, palette)
        base = self._template(item, place or item.place, label)
        given = {name: getattr(item, name) for name in item.model_fields_set | {"id", "x", "y"}}
        changes = {n: value for n, value in given.items() if value or n not in _UNSET_WHEN_EMPTY}
        if any(changes.get(form) for form in _FORMS):
            changes = {form: getattr(item, form) for form in _FORMS} | changes
        document = base.document.model_copy(update=changes)
        return ResolvedObject(
            document, {**base.properties, **own}, palette if item.gid else base.palette
        )

    def _template(self, item: ObjectDocument, place: Place, label: str) -> ResolvedObject:
        path = self._sources.find(item.place.file, item.template, place, label)
        if path in self._reading:
            cycle = " -> ".join(file.name for file in (*self._reading, path))
            message = f"{label}: its templates form a cycle ({cycle}); detach one of them"
            raise DataError.at(place, message)
        if path not in self._templates:
            self._reading.append(path)
            try:
                template = read_document(path, TemplateDocument)
                palette = self.palette([template.tileset] if template.tileset else [])
                self._templates[path] = self.resolve(template.object, palette, label, place)
            finally:
                self._reading.pop()
        return self._templates[path]
