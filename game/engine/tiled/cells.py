"""Decodes the cells of tile layers, in every encoding that Tiled writes."""

import base64
import struct
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import zstandard

from game.engine.problems import DataError
from game.engine.tiled.documents import Chunk, LayerDocument, MapDocument
from game.engine.tiled.limits import MAX_CELLS, MAX_STAMPS
from game.engine.tiled.tilesets import ID_BITS

_COMPRESSIONS = ("", "zlib", "gzip", "zstd")
_EITHER_HEADER = 47  # the wbits with which zlib detects a zlib or a gzip header


class PaintedCell(NamedTuple):
    row: int
    column: int
    value: int
    """A tile id and its flip flags."""


def read_cells(document: MapDocument, layers: Iterable[LayerDocument]) -> list[list[PaintedCell]]:
    """Returns each layer's painted cells. Each limit is checked before the memory is used."""
    chunks = [(layer, _chunks(document, layer)) for layer in layers]
    if sum(chunk.width * chunk.height for _, each in chunks for chunk in each) > MAX_CELLS:
        message = f"the layers have over {MAX_CELLS:,} cells; merge layers or shrink the map"
        raise DataError.at(document.place, message)
    decoded, painted = [], 0
    for layer, each in chunks:
        decoded.append([(chunk, _values(layer, chunk)) for chunk in each])
        painted += sum(len(values) - values.count(0) for _, values in decoded[-1])
        if painted > MAX_STAMPS:
            message = f"the map has over {MAX_STAMPS:,} painted tiles; merge layers or shrink it"
            raise DataError.at(layer.place, message)
    return list(map(_painted, decoded))


def _painted(chunks: Iterable[tuple[Chunk, Sequence[int]]]) -> list[PaintedCell]:
    return [
        PaintedCell(chunk.y + index // chunk.width, chunk.x + index % chunk.width, value)
        for chunk, values in chunks
        for index, value in enumerate(values)
        if value & ID_BITS
    ]


def _chunks(document: MapDocument, layer: LayerDocument) -> list[Chunk]:
    """A layer of a finite map is one chunk."""
    if layer.type != "tilelayer":
        return []
    if layer.chunks or (document.infinite and not layer.data):
        return layer.chunks
    width, height = layer.width or document.width, layer.height or document.height
    return [Chunk.model_construct(x=0, y=0, width=width, height=height, data=layer.data)]


def _values(layer: LayerDocument, chunk: Chunk) -> Sequence[int]:
    count, values = chunk.width * chunk.height, chunk.data
    if not isinstance(values, str):
        if len(values) == count:
            return values
    elif layer.compression not in _COMPRESSIONS:
        message = f"layer '{layer.name}' uses '{layer.compression}'; set its format to CSV"
        raise DataError.at(layer.place, message)
    else:
        with suppress(ValueError, zlib.error, zstandard.ZstdError, struct.error):
            raw = _decompress(base64.b64decode(values), layer.compression, 4 * count + 1)
            return struct.unpack(f"<{count}I", raw)
    message = f"layer '{layer.name}' doesn't hold {count} cells; save the map again in Tiled"
    raise DataError.at(layer.place, message)


def _decompress(raw: bytes, compression: str, limit: int) -> bytes:
    """Stops after `limit` bytes, whatever the data would expand to."""
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(raw).read(limit)
    return zlib.decompressobj(_EITHER_HEADER).decompress(raw, limit) if compression else raw
