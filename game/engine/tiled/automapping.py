"""Tells a map of Tiled's Automapping rules from a level."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.engine.problems import DataError
from game.engine.tiled.documents import LayerDocument, MapDocument
from game.engine.tiled.loading import read_document

RULES_TILESET = ":/automap-tiles.tsx"
"""It is built into Tiled, and is no file."""

_RULE_TILES = re.compile(r"(input|output)[^_]*_.*|regions(.*(input|output))?", re.IGNORECASE)
_RULE_OBJECTS = re.compile(r"output[^_]*_.*|rule_options|//.*", re.IGNORECASE)


def holds_rules(document: MapDocument) -> bool:
    """A level may name its tile layers in any way, so its objects settle a doubt."""
    layers = list(_all_layers(document.layers))
    others = (layer for layer in layers if not _RULE_OBJECTS.fullmatch(layer.name))
    if any(item.kind or item.template or item.gid for layer in others for item in layer.objects):
        return False
    if any(tileset.source == RULES_TILESET for tileset in document.tilesets):
        return True
    return any(each.type == "tilelayer" and _RULE_TILES.fullmatch(each.name) for each in layers)


def is_rule_map(path: Path) -> bool:
    try:
        return holds_rules(read_document(path, MapDocument))
    except DataError:
        return False  # reading it as a level reports the error


def _all_layers(layers: Sequence[LayerDocument]) -> Iterator[LayerDocument]:
    for layer in layers:
        yield layer
        yield from _all_layers(layer.layers)
