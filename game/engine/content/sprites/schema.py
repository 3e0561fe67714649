"""The field type of a figure's picture, which is a path or a sheet."""

from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    ValidationInfo,
    model_validator,
)

from game.engine.content.rows import Picture, Row, RowContext, file_of
from game.engine.pictures.formats import (
    EXPORT_SUFFIX,
    MAX_FRAMES,
    MAX_PICTURE_SIDE,
    READABLE_SUFFIXES,
)


def _numbers(fix: str, fewest: int, most: int) -> BeforeValidator:
    """Makes a tuple of a list, so that a sheet can be the key of its textures."""

    def check(value: Any) -> tuple[Any, ...]:
        if not (isinstance(value, list | tuple) and fewest <= len(value) <= most):
            raise ValueError(fix)
        return tuple(value)

    return BeforeValidator(check)


_File = Annotated[
    str, file_of(*READABLE_SUFFIXES, EXPORT_SUFFIX, shown=".png, .gif, .json or other picture")
]
_Frames = Annotated[
    tuple[Annotated[int, Field(ge=0)], ...],
    _numbers(f"list 1 to {MAX_FRAMES:,} frames by number, such as [0, 1, 2, 3]", 1, MAX_FRAMES),
]
_Size = Annotated[
    tuple[Annotated[int, Field(ge=1, le=MAX_PICTURE_SIDE)], ...],
    _numbers("write one frame's width and height in pixels, such as [96, 128]", 2, 2),
]


class SheetClip(Row):
    frames: _Frames
    """Its frames in order, counted from 0 in reading order."""
    fps: Annotated[float, Field(ge=0.1, le=120)] | None = None
    """Frames per second. Without it, frames keep the times that their file gives, or else 10."""


class AttackClip(SheetClip):
    blow: Annotated[int, Field(ge=0)] | None = None
    """How many of its frames come before the attack lands. Without it, half of them do."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.blow and self.blow >= len(self.frames):
            raise ValueError(
                f"no frame is left for the blow; make 'blow' at most {len(self.frames) - 1}"
            )
        return self


class SheetClips(Row):
    idle: SheetClip | None = None
    """It loops while the figure stands. Its first frame is the portrait."""
    walk: SheetClip | None = None
    """It loops while the figure moves."""
    attack: AttackClip | None = None
    """It plays once for each attack."""
    hurt: SheetClip | None = None
    """It plays once after a hit."""
    die: SheetClip | None = None
    """It plays once, and stays on its last frame."""


class Sheet(Row):
    """A picture that holds the frames of several clips."""

    model_config = ConfigDict(json_schema_extra={"x-starts-anew-with": "file"})

    file: _File
    """A picture, or the JSON that Aseprite exports with one."""
    frame: _Size | None = None
    """The width and height of one frame in pixels, by which the picture is cut as a grid."""
    clips: SheetClips | None = None
    """Which frames make each clip. Without any, all the frames loop."""
    scale: Annotated[float, Field(ge=0.25, le=4)] = 1
    """Enlarges its frames on a field, a map or in a battle, keeping its feet in place."""
    portrait: Picture | None = None
    """A still picture that cards and lists show in place of the first frame."""


def _form(value: Any) -> str:
    return "[sheet]" if isinstance(value, dict | Sheet) else "[path]"


def _noted(value: str | Sheet, info: ValidationInfo) -> str | Sheet:
    if isinstance(info.context, RowContext):
        info.context.sprites.append(value)
    return value


Sprite = Annotated[
    Annotated[_File, Tag("[path]")] | Annotated[Sheet, Tag("[sheet]")],
    Discriminator(_form),
    AfterValidator(_noted),
]
