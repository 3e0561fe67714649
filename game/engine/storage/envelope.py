"""The envelope of every file that Madang keeps for a player: JSON with a format and a version."""

import json
from pathlib import Path
from typing import ClassVar, Self

from pydantic import BaseModel, ValidationError

from game.engine.files import read_json
from game.engine.problems import DataError

_FIX = "the file is damaged, so use an earlier copy"


class Stored(BaseModel):
    """The content of such a file."""

    FORMAT: ClassVar[str]
    VERSION: ClassVar[int] = 1
    """The model must also accept every earlier version."""

    def text(self) -> str:
        document = {"format": self.FORMAT, "version": self.VERSION, **self.model_dump(mode="json")}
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
        try:
            return cls.model_validate(document)
        except ValidationError as error:
            raise damaged(path, error) from None


class NewerFormatError(DataError):
    """The file is not damaged, and must be left as it is."""


def damaged(path: Path, error: ValidationError) -> DataError:
    first = error.errors()[0]
    return DataError.at(path, f"{'.'.join(map(str, first['loc']))}: {first['msg']}; {_FIX}")
