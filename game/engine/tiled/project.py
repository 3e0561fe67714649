"""Writes the text of a Tiled project: its classes, drop-downs and commands."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from xml.etree import ElementTree

from pydantic import BaseModel, ConfigDict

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

    def members(self) -> list[dict[str, Any]]:
        return [
            {"name": name, "type": "string", "propertyType": value.table, "value": ""}
            if isinstance(value, DropDown)
            else {"name": name, "type": _TYPE_NAMES[type(value)], "value": value}
            for name, value in self.properties.items()
        ]


@dataclass(frozen=True)
class Command:
    name: str
    shortcut: str
    program: str
    arguments: str
    """Tiled puts quotes around the paths that it fills in."""


def project_text(
    earlier: Mapping[str, Any],
    classes: Mapping[str, ObjectClass],
    ids: Mapping[str, Sequence[str]],
    commands: Sequence[Command],
) -> str:
    """Keeps whatever the designer added to the earlier project."""
    types: list[dict[str, Any]] = [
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
    listed = [
        {
            "name": command.name,
            "enabled": True,
            "command": command.program,
            "arguments": command.arguments,
            "workingDirectory": "%mappath",
            "shortcut": command.shortcut,
            "saveBeforeExecute": True,
            "showOutput": True,
        }
        for command in commands
    ]
    types = _merged(earlier.get("propertyTypes", []), types)
    project = {
        "folders": ["."],
        "extensionsPath": "extensions",
        **earlier,
        "objectTypesFile": earlier.get("objectTypesFile") or OBJECT_TYPES_FILE,
        "commands": _merged(earlier.get("commands", []), listed),
        "propertyTypes": [{**each, "id": number} for number, each in enumerate(types, 1)],
    }
    return json.dumps(project, indent=2, ensure_ascii=False, sort_keys=True) + "\n"


def _merged(earlier: list[dict[str, Any]], ours: list[dict[str, Any]]) -> list[dict[str, Any]]:
    names = {each["name"] for each in ours}
    return ours + [each for each in earlier if each.get("name") not in names]


def object_types_text(earlier: str | None, classes: Mapping[str, ObjectClass]) -> str:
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
    if earlier:
        root.extend(e for e in ElementTree.fromstring(earlier) if e.get("name") not in classes)
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, "unicode") + "\n"
