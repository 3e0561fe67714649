"""Reads the names in a zip. Windows writes them in its own code page, and doesn't say which."""

import struct
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from zipfile import ZipInfo

_NAME_IS_UTF8 = 0x800
_UNICODE_PATH_FIELD = 0x7075
_KOREAN, _WESTERN = "cp949", "cp850"
_OTHERS = (
    "cp437",
    "cp852",
    "cp857",
    "cp866",
    "cp737",
    "cp874",
    "cp932",
    "cp936",
    "cp950",
    "cp1252",
)


def read_names(entries: Sequence[ZipInfo]) -> list[list[str]]:
    """For each entry, every name that it may have, with the likeliest first."""
    stated = [_stated_name(entry) for entry in entries]
    unknown = [_raw(entry) for entry, name in zip(entries, stated, strict=True) if name is None]
    likeliest = _KOREAN if any(map(_is_korean, unknown)) else _WESTERN
    # macOS writes UTF-8 without saying so.
    encodings = ("utf-8", likeliest, _KOREAN, _WESTERN, *_OTHERS)
    return [
        [_tidied(name)] if name is not None else _readings(_raw(entry), encodings)
        for entry, name in zip(entries, stated, strict=True)
    ]


def _raw(entry: ZipInfo) -> bytes:
    return entry.orig_filename.encode("cp437")


def _stated_name(entry: ZipInfo) -> str | None:
    if entry.flag_bits & _NAME_IS_UTF8 or entry.orig_filename.isascii():
        return _unicode_path(entry) or entry.filename
    return _unicode_path(entry)


def _unicode_path(entry: ZipInfo) -> str | None:
    """Info-ZIP, WinRAR and 7-Zip may add it. zipfile reads it only from Python 3.12."""
    raw = entry.orig_filename.encode("utf-8" if entry.flag_bits & _NAME_IS_UTF8 else "cp437")
    start = struct.pack("<BI", 1, zlib.crc32(raw))  # else the file has been renamed since
    for kind, data in _extra_fields(entry.extra):
        if kind == _UNICODE_PATH_FIELD and data.startswith(start):
            with suppress(UnicodeError):
                return data.removeprefix(start).decode() or None
    return None


def _extra_fields(extra: bytes) -> Iterator[tuple[int, bytes]]:
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        yield kind, extra[4 : 4 + size]
        extra = extra[4 + size :]


def _is_korean(raw: bytes) -> bool:
    """Accented letters also decode as CP949, but to syllables that are too rare for EUC-KR."""
    with suppress(UnicodeError):
        syllables = (char for char in raw.decode(_KOREAN) if "가" <= char <= "힣")
        return any(len(syllable.encode("euc-kr")) == 2 for syllable in syllables)
    return False


def _readings(raw: bytes, encodings: Sequence[str]) -> list[str]:
    names = []
    for encoding in encodings:
        with suppress(UnicodeError):
            names.append(_tidied(raw.decode(encoding)))
    return list(dict.fromkeys(names))


def _tidied(name: str) -> str:
    return unicodedata.normalize("NFC", name).replace("\\", "/")
