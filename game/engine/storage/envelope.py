"""The envelope of every file that Madang keeps for a player: JSON with a format and a version."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from game.engine.files import read_json, write_text
from game.engine.problems import DataError

M = TypeVar("M", bound=BaseModel)

_FIX = "the file is damaged, so use an earlier copy"


def stored_text(format_name: str, version: int, content: BaseModel) -> str:
    document = {"format": format_name, "version": version, **content.model_dump(mode="json")}
    return json.dumps(document, separators=(",", ":")) + "\n"


def write_stored(path: Path, format_name: str, version: int, content: BaseModel) -> None:
    write_text(path, stored_text(format_name, version, content))


def read_stored(path: Path, format_name: str, version: int, model: type[M]) -> M:
    document = read_json(path, _FIX)
    if not isinstance(document, dict) or document.pop("format", None) != format_name:
        raise DataError.at(path, f"this is not a {format_name} file; check the path")
    found = document.pop("version", None)
    if isinstance(found, int) and found > version:
        raise NewerFormatError.at(
            path, f"a newer Madang wrote this ({format_name} version {found}); update Madang"
        )
    if found != version:
        raise DataError.at(path, f"'version' is {found!r}; {_FIX}")
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise damaged(path, error) from None


class NewerFormatError(DataError):
    """The file is not damaged, and must be left as it is."""


def damaged(path: Path, error: ValidationError) -> DataError:
    first = error.errors()[0]
    return DataError.at(path, f"{'.'.join(map(str, first['loc']))}: {first['msg']}; {_FIX}")
