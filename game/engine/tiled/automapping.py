"""Tells a map of Tiled's Automapping rules from a level."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from game.engine.file_names import name_key
from game.engine.files import read_text
from game.engine.problems import DataError
from game.engine.tiled.documents import LayerDocument, MapDocument
from game.engine.tiled.loading import read_document

RULES_TILESET = ":/automap-tiles.tsx"
"""It is built into Tiled, and is no file."""

_RULES_LIST = "rules.txt"
_INPUT = re.compile(r"input[^_]*_.*", re.IGNORECASE)
_OUTPUT = re.compile(r"output[^_]*_.*", re.IGNORECASE)
_NOTES = re.compile(r"rule_options|//.*", re.IGNORECASE)


def holds_rules(document: MapDocument) -> bool:
    """A level may name its layers in any way, so its objects count for more than those names."""
    layers = [layer for layer in _all_layers(document.layers) if not _NOTES.fullmatch(layer.name)]
    outputs = [layer for layer in layers if _OUTPUT.fullmatch(layer.name)]
    if any(_has_game_objects(layer) for layer in layers if not _OUTPUT.fullmatch(layer.name)):
        return False
    has_rules = bool(outputs) and any(_INPUT.fullmatch(layer.name) for layer in layers)
    if any(map(_has_game_objects, outputs)):  # a rule may place a chest
        return has_rules and _is_listed(document.place.file)
    return has_rules or _is_listed(document.place.file)


def is_rule_map(path: Path) -> bool:
    try:
        return holds_rules(read_document(path, MapDocument))
    except DataError:
        return False  # reading it as a level reports the error


def _has_game_objects(layer: LayerDocument) -> bool:
    """A template or a tile may give an object its class."""
    return any(item.kind or item.template or item.gid for item in layer.objects)


def _is_listed(path: Path) -> bool:
    """Whether a rules.txt in the map's folder or above it names the map."""
    path = path.resolve()
    for folder in path.parents:
        with suppress(DataError):  # most folders have none
            lines = read_text(folder / _RULES_LIST).splitlines()
            names = {posixpath.normpath(name_key(line.strip())) for line in lines}
            if name_key(path.relative_to(folder).as_posix()) in names:
                return True
    return False


def _all_layers(layers: Sequence[LayerDocument]) -> Iterator[LayerDocument]:
    for layer in layers:
        yield layer
        yield from _all_layers(layer.layers)
