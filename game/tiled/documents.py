"""The parts of Tiled's JSON formats that Madang reads. Other fields are passed over."""

from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError

from game.core.files import read_json
from game.core.problems import DataError
from game.data.explain import label

MAX_SIDE = 1000

Pixels = Annotated[float, Field(ge=-1e7, le=1e7)]
TileSize = Annotated[int, Field(gt=0, le=4096)]


class Document(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


class Position(Document):
    x: Pixels = 0
    y: Pixels = 0


class Property(Document):
    name: str
    value: Any = None


class ObjectDocument(Position):
    id: int = 0
    name: str = ""
    kind: str = Field("", validation_alias=AliasChoices("class", "type"))
    width: Pixels = 0
    height: Pixels = 0
    rotation: float = 0
    visible: bool = True
    gid: int = 0
    point: bool = False
    ellipse: bool = False
    polyline: list[Position] | None = None
    polygon: list[Position] | None = None
    template: str = ""
    properties: list[Property] = []


class LayerDocument(Document):
    type: str
    name: str = ""
    visible: bool = True
    opacity: float = Field(1, ge=0, le=1)
    offsetx: Pixels = 0
    offsety: Pixels = 0
    tintcolor: str = ""
    data: list[int] | str = []
    compression: str = ""
    draworder: str = "topdown"
    objects: list[ObjectDocument] = []
    layers: list["LayerDocument"] = []


class TileDocument(Document):
    id: int
    image: str = ""
    animation: list[Any] = []
    properties: list[Property] = []


class TilesetDocument(Document):
    firstgid: int = 1
    source: str = ""
    name: str = ""
    image: str = ""
    tilewidth: TileSize = 1
    tileheight: TileSize = 1
    margin: int = Field(0, ge=0)
    spacing: int = Field(0, ge=0)
    tileoffset: Position = Position()
    objectalignment: str = "unspecified"
    transparentcolor: str = ""
    tiles: list[TileDocument] = []


class MapDocument(Document):
    orientation: str = "orthogonal"
    renderorder: str = "right-down"
    infinite: bool = False
    width: int = Field(gt=0, le=MAX_SIDE)
    height: int = Field(gt=0, le=MAX_SIDE)
    tilewidth: TileSize
    tileheight: TileSize
    properties: list[Property] = []
    tilesets: list[TilesetDocument] = []
    layers: list[LayerDocument]


D = TypeVar("D", bound=Document)


def read_document(path: Path, model: type[D]) -> D:
    if path.suffix.lower() in {".tmx", ".tsx"}:
        raise DataError.at(path, "Tiled's XML formats can't be read; use Save As and choose JSON")
    mend = "open it in Tiled and save it as JSON"
    try:
        return model.model_validate(read_json(path, mend))
    except ValidationError as error:
        first = error.errors()[0]
        where = label("the file", first["loc"]).removeprefix("the file.")
        raise DataError.at(path, f"{where}: {first['msg']}; {mend}") from None
