"""The parts of Tiled's formats that Madang reads, from Tiled 1.0 on. The rest is ignored."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    InstanceOf,
    model_validator,
)

from game.engine.content.parsing.json_nodes import Fields
from game.engine.problems import Place
from game.engine.tiled.model import Colour

PROJECT_SUFFIX = ".tiled-project"
FIX_IN_TILED = "open it in Tiled and save it again, or restore an earlier copy"


def _colour(text: object) -> Colour | None:
    """Tiled writes #rrggbb or #aarrggbb, and in XML sometimes no #."""
    if not text:
        return None
    digits = str(text).removeprefix("#")
    try:
        alpha, red, green, blue = bytes.fromhex(digits if len(digits) == 8 else f"ff{digits}")
    except ValueError:
        raise ValueError("a colour is written #rrggbb") from None
    return red, green, blue, alpha


Pixels = Annotated[float, Field(ge=-1e7, le=1e7)]
Count = Annotated[int, Field(ge=0, le=2**31)]
TileSize = Annotated[int, Field(gt=0, le=8192)]
Share = Annotated[float, Field(ge=0, le=1)]
GlobalId = Annotated[int, Field(ge=0, lt=2**32)]
Cells = Annotated[list[GlobalId], Field(fail_fast=True)] | str
OptionalColour = Annotated[Colour | None, BeforeValidator(_colour)]
Alignment = Literal[
    "unspecified",
    "topleft", "top", "topright",
    "left", "center", "right",
    "bottomleft", "bottom", "bottomright",
]  # fmt: skip


class Document(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)
    FILE_TYPE: ClassVar[str | None] = None  # the `type` of a file that is one such document


class Position(Document):
    x: Pixels = 0
    y: Pixels = 0


class Property(Document):
    name: str = ""
    type: str = "string"
    custom_type: str = Field("", validation_alias=AliasChoices("propertytype", "propertyType"))
    value: Any = None


class Entry(Document):
    """Something that has a place in a file, and may have a class and properties."""

    place: InstanceOf[Place]
    name: str = ""
    kind: str = Field("", validation_alias="class")
    properties: list[Property] = []

    @model_validator(mode="before")
    @classmethod
    def _prepare(cls, fields: Any) -> Any:
        if not isinstance(fields, Fields):
            return fields
        prepared = {**fields, "place": fields.place}
        if isinstance(values := fields.get("properties"), dict):  # before Tiled 1.2
            types = _as_dict(fields.get("propertytypes"))
            prepared["properties"] = [
                {"name": name, "type": types.get(name, "string"), "value": value}
                for name, value in values.items()
            ]
        return cls._upgrade(prepared)

    @classmethod
    def _upgrade(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Converts what older versions of Tiled wrote differently."""
        return fields


class _WithClass(Entry):
    @classmethod
    def _upgrade(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Only Tiled 1.9 calls the class of an object or a tile `class`."""
        return fields | {"class": fields.get("class") or fields.get("type") or ""}


class ObjectDocument(_WithClass, Position):
    id: int = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    opacity: Share = 1
    visible: bool = True
    gid: GlobalId = 0
    point: bool = False
    ellipse: bool = False
    capsule: bool = False
    text: dict[str, Any] | None = None
    polyline: list[Position] | None = None
    polygon: list[Position] | None = None
    template: str = ""


class Chunk(Document):
    x: int = Field(0, ge=-(2**31), le=2**31)
    y: int = Field(0, ge=-(2**31), le=2**31)
    width: Count
    height: Count
    data: Cells = []


class _WithImage(Entry):
    image: str = ""
    transparentcolor: OptionalColour = None
    embedded: bool = False
    """The picture is inside the XML file."""


class LayerDocument(_WithImage, Position):
    type: str
    visible: bool = True
    opacity: Share = 1
    offsetx: Pixels = 0
    offsety: Pixels = 0
    parallaxx: float = 1
    parallaxy: float = 1
    tintcolor: OptionalColour = None
    mode: str = "normal"
    width: Count = 0
    height: Count = 0
    data: Cells = []
    chunks: list[Chunk] = []
    compression: str = ""
    draworder: str = "topdown"
    objects: list[ObjectDocument] = []
    repeatx: bool = False
    repeaty: bool = False
    layers: list["LayerDocument"] = []


class Frame(Document):
    tileid: Count
    duration: Count


class TileDocument(_WithClass, _WithImage):
    id: Count
    x: Count = 0
    y: Count = 0
    width: Count = 0
    height: Count = 0
    animation: list[Frame] = []


class TilesetDocument(_WithImage):
    FILE_TYPE = "tileset"
    firstgid: int = Field(1, gt=0)
    source: str = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    margin: Count = 0
    spacing: Count = 0
    tileoffset: Position = Position()
    objectalignment: Alignment = "unspecified"
    tilerendersize: Literal["tile", "grid"] = "tile"
    fillmode: Literal["stretch", "preserve-aspect-fit"] = "stretch"
    tiles: list[TileDocument] = []

    @classmethod
    def _upgrade(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Before Tiled 1.2, tiles and their properties were dictionaries by id."""
        if isinstance(fields.get("tiles"), list):
            return fields
        tiles, values, types = (
            _as_dict(fields.get(key)) for key in ("tiles", "tileproperties", "tilepropertytypes")
        )
        listed = []
        for key in tiles | values:
            own = {"id": key, "properties": values.get(key, []), "propertytypes": types.get(key)}
            listed.append(Fields(_as_dict(tiles.get(key)) | own, fields["place"]))
        return fields | {"tiles": listed}


class TemplateDocument(Document):
    FILE_TYPE = "template"
    object: ObjectDocument
    tileset: TilesetDocument | None = None


class MapDocument(Entry):
    FILE_TYPE = "map"
    orientation: str = "orthogonal"
    renderorder: Literal["right-down", "right-up", "left-down", "left-up"] = "right-down"
    infinite: bool = False
    width: Count
    height: Count
    tilewidth: TileSize
    tileheight: TileSize
    backgroundcolor: OptionalColour = None
    tilesets: list[TilesetDocument] = []
    layers: list[LayerDocument] = []


class TypeDocument(Document):
    """A class or an enum."""

    name: str
    type: str = "class"
    uses: list[str] | None = Field(None, validation_alias="useAs")
    """What may have the class. None means anything."""
    values: list[str] = []
    members: list[Property] = Field([], validation_alias=AliasChoices("members", "properties"))


class ProjectDocument(Document):
    """A project, or the file of object types that projects named before Tiled 1.9."""

    types: list[TypeDocument] = Field(
        [], validation_alias=AliasChoices("propertyTypes", "objecttypes")
    )
    commands: list[dict[str, Any]] = []
    object_types_file: str = Field("", validation_alias="objectTypesFile")


def _as_dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
