"""Updates objecttypes.xml, where Tiled 1.8 and older keep the classes of objects."""

import json
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.engine.files import read_text, write_text
from game.engine.sim.game import Json
from game.engine.tiled.documents import ProjectDocument
from game.engine.tiled.loading import read_document

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


def update_object_types(file: Path, classes: Iterable[tuple[Json, Json]]) -> None:
    """Takes each class as the game defines it, and as the project has it.

    The file wins in Tiled, so a change made only in the project is copied here.
    """
    root = _read(file) if file.exists() else Element("objecttypes")
    before = ElementTree.tostring(root)
    for original, edited in classes:
        _update_class(root, original, edited)
    if ElementTree.tostring(root) != before:
        ElementTree.indent(root)
        write_text(file, _DECLARATION + ElementTree.tostring(root, "unicode") + "\n")


def _read(file: Path) -> Element:
    read_document(file, ProjectDocument)  # a broken one is reported, and not written over
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    return ElementTree.fromstring(read_text(file), parser)


def _update_class(root: Element, original: Json, edited: Json) -> None:
    name = original["name"]
    element = next((each for each in reversed(root) if each.get("name") == name), None)
    if element is None:
        element = ElementTree.SubElement(root, "objecttype", name=name)
    if element.get("color", original["color"]) == original["color"]:
        element.set("color", str(edited["color"]))
    untouched = list(map(_attributes, original["members"]))
    present = {each.get("name", "").lower(): each for each in element}
    for member in map(_attributes, edited["members"]):
        if (child := present.get(member["name"].lower())) is None:
            ElementTree.SubElement(element, "property", member)
        elif {"default": "", **child.attrib} in untouched and member not in untouched:
            child.attrib = member


def _attributes(member: Json) -> dict[str, str]:
    keys = (key for key in ("name", "type", "propertyType") if key in member)
    attributes = {"name": ""} | {key.lower(): str(member[key]) for key in keys}
    value = member.get("value", "")
    if isinstance(value, dict | list):  # this format holds only plain values
        return attributes
    return attributes | {"default": value if isinstance(value, str) else json.dumps(value)}
