"""Writes a Tiled project: its classes, drop-downs and commands."""

import json
from pathlib import Path
from xml.etree import ElementTree

from pydantic import BaseModel, ConfigDict

from game.engine.content.parsing.reader import read_nodes
from game.engine.files import read_json, read_text, write_text
from game.engine.paths import CONFIG
from game.engine.sim.game import Json
from game.engine.tiled.documents import ProjectDocument
from game.engine.tiled.loading import read_document

OBJECT_TYPES_FILE = "objecttypes.xml"
"""Tiled 1.8 and older find the classes of objects here, and not in the project."""

_TYPE_NAMES = {bool: "bool", int: "int", str: "string"}


class DropDown(BaseModel):
    table: str


class ObjectClass(BaseModel):
    model_config = ConfigDict(extra="forbid")

    on: str = "object"
    colour: str = "#a0a0a4"
    properties: dict[str, DropDown | bool | int | str] = {}

    def members(self) -> list[Json]:
        return [
            {"name": name, "type": "string", "propertyType": value.table, "value": ""}
            if isinstance(value, DropDown)
            else {"name": name, "type": _TYPE_NAMES[type(value)], "value": value}
            for name, value in self.properties.items()
        ]


def read_classes(game: str) -> dict[str, ObjectClass]:
    stated = read_nodes(CONFIG / "tiled.yaml").plain().get(game, {})
    return {name: ObjectClass.model_validate(fields) for name, fields in stated.items()}


def command(name: str, shortcut: str, program: str, arguments: str) -> Json:
    """Tiled puts quotes around the paths that it fills into the arguments."""
    return {
        "name": name,
        "enabled": True,
        "command": program,
        "arguments": arguments,
        "workingDirectory": "%mappath",
        "shortcut": shortcut,
        "saveBeforeExecute": True,
        "showOutput": True,
    }


def read_project(file: Path) -> Json:
    read_document(file, ProjectDocument)  # a broken one is reported, and not written over
    return dict(read_json(file, "fix it, or delete it to get a new one"))


def write_project(
    file: Path, classes: dict[str, ObjectClass], ids: dict[str, list[str]], commands: list[Json]
) -> None:
    """Writes the project and its object types, and keeps whatever the designer added to them."""
    earlier = read_project(file) if file.exists() else {}
    types_file = file.with_name(OBJECT_TYPES_FILE)
    object_types = _object_types_text(types_file, classes)
    types: list[Json] = [
        # The empty choice means "none", and is Tiled's default.
        {"name": table, "type": "enum", "storageType": "string", "values": ["", *values]}
        for table, values in ids.items()
    ]
    types += (
        {
            "name": name,
            "type": "class",
            "color": each.colour,
            "drawFill": True,
            "useAs": ["object", "tile"] if each.on == "object" else [each.on],
            "members": each.members(),
        }
        for name, each in classes.items()
    )
    types = _merged(earlier.get("propertyTypes", []), types)
    project = {
        "folders": ["."],
        "extensionsPath": "extensions",
        **earlier,
        "objectTypesFile": earlier.get("objectTypesFile") or OBJECT_TYPES_FILE,
        "commands": _merged(earlier.get("commands", []), commands),
        "propertyTypes": [{**each, "id": number} for number, each in enumerate(types, 1)],
    }
    write_text(file, json.dumps(project, indent=2, ensure_ascii=False, sort_keys=True) + "\n")
    write_text(types_file, object_types)


def _merged(earlier: list[Json], ours: list[Json]) -> list[Json]:
    names = {each["name"] for each in ours}
    return ours + [each for each in earlier if each.get("name") not in names]


def _object_types_text(file: Path, classes: dict[str, ObjectClass]) -> str:
    root = ElementTree.Element("objecttypes")
    for name, each in classes.items():
        if each.on != "object":
            continue
        element = ElementTree.SubElement(root, "objecttype", name=name, color=each.colour)
        for member in each.members():
            default = member.pop("value")
            attributes = {key.lower(): value for key, value in member.items()}
            text = default if isinstance(default, str) else json.dumps(default)
            ElementTree.SubElement(element, "property", attributes, default=text)
    if file.exists():
        read_document(file, ProjectDocument)  # it reports a broken one
        earlier = ElementTree.fromstring(read_text(file))
        root.extend(each for each in earlier if each.get("name") not in classes)
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, "unicode") + "\n"
