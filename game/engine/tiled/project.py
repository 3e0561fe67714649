"""Writes a Tiled project: its classes, drop-downs and commands. The designer's changes stay."""

import json
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from game.engine.content.parsing.reader import read_nodes
from game.engine.files import read_json, write_text
from game.engine.paths import CONFIG
from game.engine.problems import DataError
from game.engine.sim.game import Json
from game.engine.tiled.documents import ProjectDocument
from game.engine.tiled.loading import read_document
from game.engine.tiled.object_types import update_object_types

OBJECT_TYPES_FILE = "objecttypes.xml"
"""Tiled 1.8 and older find the classes of objects here, and not in the project."""
IDS_FILE = ".tiled-ids.json"
"""The ids last put in the drop-downs. They tell a deleted row from a designer's own value."""

_TYPE_NAMES = {bool: "bool", int: "int", float: "float", str: "string"}
_FIX = "fix it, or delete it to get a new one"


class DropDown(BaseModel):
    table: str


class ObjectClass(BaseModel):
    model_config = ConfigDict(extra="forbid")

    on: str = "object"
    colour: str = "#a0a0a4"
    properties: dict[str, DropDown | bool | int | float | str] = {}

    def members(self) -> list[Json]:
        return [
            {"name": name, "type": "string", "propertyType": value.table, "value": ""}
            if isinstance(value, DropDown)
            else {"name": name, "type": _TYPE_NAMES[type(value)], "value": value}
            for name, value in self.properties.items()
        ]

    def as_type(self, name: str) -> Json:
        return {
            "name": name,
            "type": "class",
            "color": self.colour,
            "drawFill": True,
            "useAs": ["object", "tile"] if self.on == "object" else [self.on],
            "members": self.members(),
        }


@dataclass(frozen=True)
class Command:
    name: str
    shortcut: str
    program: str
    prefix: str
    """The arguments before the verb. Like the program, they depend on the computer."""
    verb: str
    arguments: str
    """Tiled puts quotes around the paths that it fills into them."""
    flag: str
    """It is added even to arguments that the designer has changed."""


def read_classes(game: str) -> dict[str, ObjectClass]:
    stated = read_nodes(CONFIG / "tiled.yaml").plain().get(game, {})
    return {name: ObjectClass.model_validate(fields) for name, fields in stated.items()}


def read_project(file: Path) -> Json:
    read_document(file, ProjectDocument)  # a broken one is reported, and not written over
    return dict(read_json(file, _FIX))


def write_project(
    file: Path,
    classes: Mapping[str, ObjectClass],
    ids: Mapping[str, Sequence[str]],
    commands: Sequence[Command],
) -> None:
    earlier = read_project(file) if file.exists() else {}
    project: Json = {"folders": ["."], "extensionsPath": "extensions", **earlier}
    types, listed = project.setdefault("propertyTypes", []), project.setdefault("commands", [])
    ids_file, ours = file.with_name(IDS_FILE), {n: each.as_type(n) for n, each in classes.items()}
    for_objects = [each for each in ours.values() if "object" in each["useAs"]]
    # From 1.9 on, Tiled moves that file's classes into the project and forgets the file.
    imported = any("useAs" in (_find_class(types, each) or {}) for each in for_objects)
    if not project.get("objectTypesFile") and not imported:
        project["objectTypesFile"] = OBJECT_TYPES_FILE

    last_ids = _read_ids(ids_file)
    for table, values in ids.items():
        _update_enum(types, table, values, last_ids.get(table, ()))
    edited = {name: _update_class(types, each) for name, each in ours.items()}
    _number(types)
    for command in commands:
        _update_command(listed, command)

    if Path(project.get("objectTypesFile", "")) == Path(OBJECT_TYPES_FILE):
        pairs = ((each, edited[each["name"]]) for each in for_objects)
        update_object_types(file.with_name(OBJECT_TYPES_FILE), pairs)
    _write_if_changed(file, project)
    _write_if_changed(ids_file, ids)


def _read_ids(file: Path) -> dict[str, list[str]]:
    try:
        return TypeAdapter(dict[str, list[str]]).validate_python(read_json(file, _FIX))
    except (DataError, ValidationError):
        return {}  # then every value is kept


def _write_if_changed(file: Path, document: Mapping[str, object]) -> None:
    with suppress(DataError):
        if read_json(file, _FIX) == document:
            return
    write_text(file, json.dumps(document, indent=2, ensure_ascii=False, sort_keys=True) + "\n")


def _update_enum(
    types: list[Json], name: str, ids: Sequence[str], last_ids: Collection[str]
) -> None:
    enums = (each for each in types if each.get("type", "enum") == "enum")
    if (enum := next((each for each in enums if each["name"] == name), None)) is None:
        types.append(enum := {"name": name, "type": "enum", "storageType": "string"})
    deleted = set(last_ids).difference(ids)
    kept = (value for value in enum.get("values", []) if value not in deleted)
    # The empty choice means "none", and is Tiled's default.
    enum["values"] = list(dict.fromkeys([*kept, "", *ids]))


def _find_class(types: list[Json], ours: Json) -> Json | None:
    """In Tiled, types of one name are different types unless they share a use."""
    uses = set(ours["useAs"])
    named = (each for each in types if (each.get("type"), each["name"]) == ("class", ours["name"]))
    return next((each for each in named if uses.intersection(each.get("useAs", uses))), None)


def _update_class(types: list[Json], ours: Json) -> Json:
    if (found := _find_class(types, ours)) is None:
        types.append(found := {})
    found |= ours | found
    present = {member.get("name", "").lower() for member in found["members"]}
    found["members"] = found["members"] + [m for m in ours["members"] if m["name"] not in present]
    return found


def _number(types: list[Json]) -> None:
    taken = [each.get("id") for each in types]
    free = (number for number in count(1) if number not in taken)
    for index, each in enumerate(types):
        if not each.get("id") or each["id"] in taken[:index]:
            each["id"] = next(free)


def _update_command(listed: list[Json], ours: Command) -> None:
    if (found := next((each for each in listed if each.get("name") == ours.name), None)) is None:
        is_free = all(each.get("shortcut") != ours.shortcut for each in listed)
        listed.append(found := {"name": ours.name, "shortcut": ours.shortcut if is_free else ""})
    switches = dict.fromkeys(("enabled", "saveBeforeExecute", "showOutput"), True)
    found |= {**switches, "workingDirectory": "%mappath"} | found
    arguments = str(found.get("arguments")).partition(f"{ours.verb} ")[2] or ours.arguments
    if ours.flag not in arguments.split():
        arguments += f" {ours.flag}"
    found |= {"command": ours.program, "arguments": f"{ours.prefix}{ours.verb} {arguments}"}
