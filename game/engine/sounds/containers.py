"""What a file says of its form and length. The decoder would play a damaged one without a word."""

import struct
import zlib
from typing import NamedTuple

_HEADER_BYTES = 100  # some programs count a WAV's header as part of the sound
_UNKNOWN_BYTES = 1 << 30  # a program that records to a pipe writes the largest length instead
_OGG_PAGE = struct.Struct("<4sxBq8xIB")  # its mark, flags, position, checksum and segments
_LAST_PAGE = 4
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class SoundError(Exception):
    """Its text is the error and its fix, worded to follow the file's name."""


class Container(NamedTuple):
    data: bytes
    """The part that may be given to the decoder."""
    channels: int
    rate: int
    """Either is 0 if the header is damaged."""
    frames: int | None = None
    """The length that the file states. It may be wrong."""
    is_cut_short: bool = False
    has_checksums: bool = False


def read_container(data: bytes, suffix: str) -> Container:
    return {".wav": _wav, ".flac": _flac, ".ogg": _ogg, ".mp3": _mp3}[suffix](data)


def _number(data: bytes, at: int, size: int) -> int:
    return int.from_bytes(data[at : at + size], "little")


def _wav(data: bytes) -> Container:
    at, channels, rate = 12, 0, 0
    while at + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, at)
        if name == b"fmt ":
            channels, rate = _number(data, at + 10, 2), _number(data, at + 12, 4)
        at += 8 + size
        if name == b"data":
            is_cut_short = size < _UNKNOWN_BYTES and at > len(data) + _HEADER_BYTES
            return Container(data, channels, rate, None, is_cut_short)
        at += size % 2
    return Container(data, channels, rate, None, True)


def _flac(data: bytes) -> Container:
    """Its first block has 20 bits of rate, 3 of channels, 5 of depth and 36 of length."""
    bits = int.from_bytes(data[18:26])
    return Container(data, (bits >> 41) % 8 + 1, bits >> 44, bits % 2**36 or None, len(data) < 42)


def _mp3(data: bytes) -> Container:
    """The length is in the encoder's tag. Without one, the frames are counted, not decoded."""
    from game.engine.sounds.streams import mp3_facts

    channels, rate, frames = mp3_facts(data)
    return Container(data, channels, rate, frames or None)


def _ogg(data: bytes) -> Container:
    """The Vorbis decoder ignores the checksums, and damaged data can crash it."""
    at = frames = 0
    channels, rate = _number(data, 39, 1), _number(data, 40, 4)
    while (table := at + _OGG_PAGE.size) <= len(data):
        mark, flags, position, checksum, segments = _OGG_PAGE.unpack_from(data, at)
        end = table + segments + sum(data[table : table + segments])
        if mark == b"OggS" and end > len(data):
            break
        if mark != b"OggS" or ogg_checksum(data[at:end]) != checksum:
            raise SoundError("is damaged; export it again")
        at, frames = end, max(frames, position)
        if flags & _LAST_PAGE:
            if data.startswith(b"OggS", at):
                raise SoundError("is several Ogg files joined together; export it as one")
            return Container(data[:at], channels, rate, frames, has_checksums=True)
    return Container(data[:at], channels, rate, frames, True)


def ogg_checksum(page: bytes) -> int:
    """It is zlib's CRC with the bits in the other order, and with its own place as zeros."""
    mirrored = (page[:22] + bytes(4) + page[26:]).translate(_MIRRORED)
    crc = zlib.crc32(mirrored, 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int.from_bytes(crc.to_bytes(4, "little").translate(_MIRRORED))
