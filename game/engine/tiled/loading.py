"""Reads one of Tiled's files into its document, or reports where it is damaged."""

from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from game.engine.content.parsing.json_nodes import Fields, parse_json_objects
from game.engine.files import read_text
from game.engine.problems import DataError, Place
from game.engine.tiled.documents import FIX_IN_TILED, PROJECT_SUFFIX, Document, ProjectDocument
from game.engine.tiled.xml_format import parse_xml

D = TypeVar("D", bound=Document)


def read_document(path: Path, model: type[D]) -> D:
    """Detects JSON or XML from the content, and ignores the file's suffix."""
    text = read_text(path)
    is_xml = text.lstrip().startswith("<")
    fields = parse_xml(text, path) if is_xml else parse_json_objects(text, path, FIX_IN_TILED)
    if isinstance(fields, list) and model is ProjectDocument and path.suffix != PROJECT_SUFFIX:
        fields = {"objecttypes": fields}
    wanted = model.FILE_TYPE
    if not isinstance(fields, dict) or (wanted and fields.get("type", wanted) != wanted):
        raise DataError.at(path, f"this is not a Tiled {wanted or 'project'}; check the path")
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        place, where = _locate(Place(path), fields, first["loc"])
        cause = "it is nested too deep" if first["type"] == "recursion_loop" else first["msg"]
        raise DataError.at(place, f"{where}: {cause}; {FIX_IN_TILED}") from None


def _locate(place: Place, value: Any, steps: tuple[int | str, ...]) -> tuple[Place, str]:
    """Returns the place of the innermost entry around an invalid value, and a label for it."""
    owner, key = "", "the file"
    for step in steps:
        if isinstance(value, dict) and isinstance(step, str):
            key, value = f"'{step}'", value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
            if isinstance(value, Fields) and key in {"'layers'", "'tilesets'", "'objects'"}:
                place, name = value.place, value.get("name", "")
                if key == "'objects'":
                    owner += f"object {value.get('id')}, "
                else:
                    owner = f"{key[1:-2]} '{name}', "
    return place, owner + key
