"""What a file says of its own length. The decoder would play a damaged one without a word."""

import struct
import zlib
from typing import NamedTuple

from _miniaudio import ffi, lib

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
    frames: int | None = None
    """The length that the file states. It may be wrong."""
    is_cut_short: bool = False
    has_checksums: bool = False


def read_container(data: bytes, suffix: str) -> Container:
    return {".wav": _wav, ".flac": _flac, ".ogg": _ogg, ".mp3": _mp3}[suffix](data)


def _wav(data: bytes) -> Container:
    at = 12
    while at + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, at)
        at += 8 + size
        if name == b"data":
            return Container(data, None, size < _UNKNOWN_BYTES and at > len(data) + _HEADER_BYTES)
        at += size % 2
    return Container(data, None, True)


def _flac(data: bytes) -> Container:
    return Container(data, int.from_bytes(data[21:26]) % (1 << 36) or None, len(data) < 42)


def _mp3(data: bytes) -> Container:
    """The length is in the encoder's tag. Without one, the frames are counted, not decoded."""
    mp3 = ffi.new("ma_dr_mp3 *")
    if not lib.ma_dr_mp3_init_memory(mp3, data, len(data), ffi.NULL):
        return Container(data)
    frames = lib.ma_dr_mp3_get_pcm_frame_count(mp3)
    lib.ma_dr_mp3_uninit(mp3)
    return Container(data, frames or None)


def _ogg(data: bytes) -> Container:
    """The Vorbis decoder ignores the checksums, and damaged data can crash it."""
    at = frames = 0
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
            return Container(data[:at], frames, has_checksums=True)
    return Container(data[:at], frames, True)


def ogg_checksum(page: bytes) -> int:
    """It is zlib's CRC with the bits in the other order, and with its own place as zeros."""
    mirrored = (page[:22] + bytes(4) + page[26:]).translate(_MIRRORED)
    crc = zlib.crc32(mirrored, 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int.from_bytes(crc.to_bytes(4, "little").translate(_MIRRORED))
