"""The envelope of every file that Madang keeps for a player: JSON with a format and a version.

msgspec checks them, since start-up reads them, and pydantic would take ten times as long to import.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

import msgspec

from game.engine.files import read_json
from game.engine.problems import DataError

if TYPE_CHECKING:
    from pydantic import ValidationError

_FIX = "the file is damaged, so use an earlier copy"


class Stored(msgspec.Struct):
    """The content of such a file."""

    FORMAT: ClassVar[str]
    VERSION: ClassVar[int] = 1
    """The class must also accept every earlier version."""

    def content(self) -> dict[str, Any]:
        content: dict[str, Any] = msgspec.to_builtins(self, str_keys=True)
        return content

    def text(self) -> str:
        document = {"format": self.FORMAT, "version": self.VERSION, **self.content()}
        return json.dumps(document, separators=(",", ":")) + "\n"

    @classmethod
    def read(cls, path: Path) -> Self:
        document = read_json(path, _FIX, any_size=True)  # whatever Madang wrote must open
        if not isinstance(document, dict) or document.pop("format", None) != cls.FORMAT:
            raise DataError.at(path, f"this is not a {cls.FORMAT} file; check the path")
        found = document.pop("version", None)
        if isinstance(found, int) and found > cls.VERSION:
            message = f"a newer Madang wrote this ({cls.FORMAT} version {found}); update Madang"
            raise NewerFormatError.at(path, message)
        if found not in range(1, cls.VERSION + 1):
            raise DataError.at(path, f"'version' is {found!r}; {_FIX}")
        with suppress(msgspec.ValidationError, UnicodeEncodeError):  # that is a lone surrogate
            return cls.from_content(document)
        try:
            return cls.from_content(cls._respelled(path, document))
        except msgspec.ValidationError as error:  # a field is missing, or out of its range
            cause, _, field = str(error).replace("`", "").partition(" - at $.")
            raise DataError.at(path, f"{field}: {cause}; {_FIX}".removeprefix(": ")) from None

    @classmethod
    def _respelled(cls, path: Path, content: dict[str, Any]) -> dict[str, Any]:
        """pydantic also reads what people type, such as "yes", and its errors name the entry."""
        from pydantic import TypeAdapter, ValidationError

        known = {}
        for field in (each for each in msgspec.structs.fields(cls) if each.name in content):
            try:
                known[field.name] = TypeAdapter(field.type).validate_python(content[field.name])
            except ValidationError as error:
                raise damaged(path, error, field.name) from None
        return known

    @classmethod
    def from_content(cls, content: dict[str, Any]) -> Self:
        return msgspec.convert(content, cls, strict=False)


class NewerFormatError(DataError):
    """The file is not damaged, and must be left as it is."""


def damaged(path: Path, error: "ValidationError", *within: str) -> DataError:
    first = error.errors()[0]
    field = ".".join(map(str, [*within, *first["loc"]]))
    return DataError.at(path, f"{field}: {first['msg']}; {_FIX}")
