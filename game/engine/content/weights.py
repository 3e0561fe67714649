"""Trained weights: named integer arrays, in a file format that can't run code.

A file is one line of JSON that lists the arrays, and then one zstd frame that holds them in that
order. Each array is stored as byte planes, lowest first, because that compresses far better.
"""

import json
import sys
from array import array
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import zstandard

from game.engine.paths import RESOURCES
from game.engine.problems import DataError

FORMAT = {"format": "madang-weights", "version": 1}
Weights = dict[str, "array[int]"]


def weights_file(name: str) -> Path:
    return RESOURCES / "weights" / f"{name}.weights"


@cache
def shipped_weights(name: str) -> Weights:
    """Reads the file once in each process. The result is shared, so don't change it."""
    return read_weights(weights_file(name))


def _plane_order(size: int) -> range:
    return range(size) if sys.byteorder == "little" else range(size - 1, -1, -1)


def write_weights(file: Path, arrays: Mapping[str, "array[int]"]) -> None:
    """Use the type codes b, B, h, H, i or I, whose sizes are the same on every platform."""
    listing = {name: [values.typecode, len(values)] for name, values in arrays.items()}
    planes = [
        values.tobytes()[plane :: values.itemsize]
        for values in arrays.values()
        for plane in _plane_order(values.itemsize)
    ]
    packed = zstandard.ZstdCompressor(level=19, write_checksum=True).compress(b"".join(planes))
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(json.dumps(FORMAT | {"arrays": listing}).encode() + b"\n" + packed)


def read_weights(file: Path) -> Weights:
    try:
        first_line, _, packed = file.read_bytes().partition(b"\n")
        header = json.loads(first_line)
        if not FORMAT.items() <= header.items():
            raise ValueError
        return _unpack(header["arrays"], memoryview(zstandard.decompress(packed)))
    except (OSError, ValueError, TypeError, LookupError, AttributeError, zstandard.ZstdError):
        message = "these trained weights are missing or damaged; install Madang again"
        raise DataError.at(file, message) from None


def _unpack(listing: Mapping[str, tuple[str, int]], planes: memoryview) -> Weights:
    arrays: Weights = {}
    for name, (typecode, count) in listing.items():
        values = arrays[name] = array(typecode)
        joined = bytearray(count * values.itemsize)
        for plane in _plane_order(values.itemsize):
            if len(planes) < count:
                raise ValueError
            joined[plane :: values.itemsize], planes = planes[:count].tobytes(), planes[count:]
        values.frombytes(joined)
    return arrays
