"""Converts Tiled's XML to the layout of its JSON, so that one reader serves both."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.parsers import expat

from game.engine.content.parsing.json_nodes import Fields
from game.engine.problems import DataError, Place
from game.engine.tiled.documents import FIX_IN_TILED
from game.engine.tiled.limits import MAX_DEPTH

LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LISTS = {"tile": "tiles", "object": "objects", "tileset": "tilesets", "objecttype": "objecttypes"}


@dataclass(slots=True)
class _Element:
    tag: str
    attributes: dict[str, str]
    place: Place
    children: list["_Element"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)


def parse_xml(text: str, path: Path) -> Fields:
    root = _parse(path, text)
    fields = _convert(root)
    fields["type"] = root.tag
    if root.tag == "template":
        for single in ("object", "tileset"):
            if found := fields.pop(_LISTS[single], None):
                fields[single] = found[0]
    return fields


def _parse(path: Path, text: str) -> _Element:
    # This uses Expat directly, because ElementTree keeps no line numbers and expands entities.
    parser, stack = expat.ParserCreate(), [_Element("", {}, Place(path))]

    def here() -> Place:
        return Place(path, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(stack) > MAX_DEPTH:
            raise DataError.at(here(), f"nested more than {MAX_DEPTH} deep; use fewer groups")
        element = _Element(tag, attributes, here())
        stack[-1].children.append(element)
        stack.append(element)

    def refuse_declaration(*_: object) -> None:
        raise DataError.at(here(), "XML entities and defaults are refused; delete the DOCTYPE")

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: stack.pop()
    parser.CharacterDataHandler = lambda data: stack[-1].text.append(data)
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_declaration
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        place, cause = Place(path, error.lineno, error.offset + 1), expat.ErrorString(error.code)
        raise DataError.at(place, f"broken XML ({cause}); {FIX_IN_TILED}") from None
    return stack[0].children[0]


def _convert(element: _Element) -> Fields:
    fields = Fields(element.attributes, element.place)
    lists: dict[str, list[Fields]] = {}
    for child in element.children:
        match child.tag:
            case "properties":
                fields["properties"] = list(map(_property, child.children))
            case "property":  # of an object type
                lists.setdefault("properties", []).append(_property(child))
            case "image":
                fields["image"] = child.attributes.get("source", "")
                fields["transparentcolor"] = child.attributes.get("trans", "")
                fields["embedded"] = bool(child.children)
            case "data":
                fields |= _data(child)
            case "tileoffset":
                fields["tileoffset"] = _convert(child)
            case "animation":
                fields["animation"] = list(map(_convert, child.children))
            case "point" | "ellipse" | "capsule":
                fields[child.tag] = True
            case "text":
                fields["text"] = {}
            case "polyline" | "polygon":
                pairs = (pair.partition(",") for pair in child.attributes.get("points", "").split())
                fields[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
            case tag if tag in LAYER_TYPES:
                layer = _convert(child)
                layer["type"] = LAYER_TYPES[tag]
                lists.setdefault("layers", []).append(layer)
            case tag if tag in _LISTS:
                lists.setdefault(_LISTS[tag], []).append(_convert(child))
    fields |= lists
    return fields


def _data(element: _Element) -> dict[str, Any]:
    encoding = element.attributes.get("encoding", "")

    def cells(holder: _Element) -> list[str] | str:
        if not encoding:
            return [tile.attributes.get("gid", "0") for tile in holder.children]
        text = "".join(holder.text).strip()
        return text.split(",") if encoding == "csv" and text else text

    fields: dict[str, Any] = {"compression": element.attributes.get("compression", "")}
    if chunks := [child for child in element.children if child.tag == "chunk"]:
        fields["chunks"] = [Fields({**c.attributes, "data": cells(c)}, c.place) for c in chunks]
    else:
        fields["data"] = cells(element)
    return fields


def _property(element: _Element) -> Fields:
    fields = Fields(element.attributes, element.place)
    kind = fields.get("type", "string")
    text = fields.get("value", fields.get("default", "".join(element.text)))
    try:
        if kind == "class":
            members = (_property(each) for group in element.children for each in group.children)
            fields["value"] = {member.get("name", ""): member["value"] for member in members}
        elif kind == "list":
            fields["value"] = list(map(_property, element.children))
        elif kind in {"int", "object", "float"}:
            fields["value"] = (float if kind == "float" else int)(text or 0)
        else:
            fields["value"] = text in {"true", "1"} if kind == "bool" else text
    except ValueError:
        message = f"the property '{fields.get('name')}' is not a number; set it again in Tiled"
        raise DataError.at(element.place, message) from None
    return fields
