"""Tells whether a mod's schemas and Tiled project were written by this copy of Madang."""

from importlib.metadata import version
from pathlib import Path

from game.engine.files import read_json
from game.engine.problems import DataError
from game.engine.programs import own_command

PROJECT_FILE = "madang.tiled-project"
PLAY_COMMAND = "Play in Madang"


def schema_stamp() -> dict[str, str]:
    """It goes into the schema of mod.yaml."""
    return {"$comment": f"Written by Madang {version('madang')}"}


def are_outdated(folder: Path) -> bool:
    """A mod that has neither is not, since it may be only played."""
    schema, project = _read(folder / "schemas/mod.schema.json"), _read(folder / PROJECT_FILE)
    if isinstance(schema, dict) and schema | schema_stamp() != schema:
        return True
    match project:
        case {"commands": list(commands)}:
            listed = (each for each in commands if isinstance(each, dict))
            programs = (each.get("command") for each in listed if each.get("name") == PLAY_COMMAND)
            return any(program != own_command()[0] for program in programs)
    return False


def _read(file: Path) -> object:
    try:
        return read_json(file, "") if file.is_file() else None
    except (DataError, OSError):  # the command that writes it again says what is wrong
        return None
