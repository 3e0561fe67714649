"""Picking a place, a unit or an enemy on the field for a command, by the mouse or by a cursor."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import aspect, icon
from game.engine.gui import theme
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.field.rings import Ring, put_ring

MAX_STOPS = 100
"""The cursor visits only so many of a crowd."""
_GHOST = theme.colour("#ffffff", 170)


class Pick(NamedTuple):
    """What a press would do. All points are in tiles."""

    command: str
    at: Point
    rings: tuple[Ring, ...] = ()
    ghost: tuple[Sprite, float] | None = None
    """A picture of what would be placed, and its height."""


class Aim(ABC):
    """A command that waits for its target."""

    repeats = False
    """Whether it goes on after a press."""

    def __init__(self, name: str, title: str) -> None:
        self.name, self.title = name, title

    @abstractmethod
    def pick(self, point: Point) -> Pick | None: ...

    def stops(self) -> dict[int, Point] | None:
        """What the cursor jumps between, the likeliest first. With None, it moves tile by tile."""
        return None

    def start(self) -> Point | None:
        """Where a cursor that moves tile by tile begins."""
        return None

    def reaches(self) -> list[Ring]:
        """The rings that show wherever the pointer is."""
        return []

    @property
    def is_void(self) -> bool:
        return False


class Aimer:
    """Holds the aim, if there is one. It outlives the field's view."""

    def __init__(self, controls: Controls, ground: Ground, refuse: Callable[[str], None]) -> None:
        self.aim: Aim | None = None
        self._controls, self._ground, self._refuse = controls, ground, refuse
        self._tile = 0, 0

    def begin(self, aim: Aim) -> None:
        self.aim = aim
        x, y = aim.start() or self._ground.camera.to_map(FIELD.centre)
        self._move_to(x, y)

    def follow(self, pointer: Point) -> None:
        """The cursor goes on from where the mouse or the focus is."""
        if FIELD.contains(pointer):
            self._move_to(*self._ground.camera.to_map(pointer))

    def _move_to(self, x: float, y: float) -> None:
        field = self._ground.field
        self._tile = max(0, min(field.columns - 1, int(x))), max(0, min(field.rows - 1, int(y)))

    def focus_areas(self) -> dict[str, Area]:
        """For a cursor that moves tile by tile, these are its own tile and those around it."""
        camera, field, (column, row) = self._ground.camera, self._ground.field, self._tile
        if self.aim and (stops := self.aim.stops()) is not None:
            points = {f"aim {number}": at for number, at in stops.items()}
        else:
            points = {
                f"aim {x} {y}": (x + 0.5, y + 0.5)
                for x, y in product((column, column - 1, column + 1), (row, row - 1, row + 1))
                if 0 <= x < field.columns and 0 <= y < field.rows
            }
        side = 0.9 * camera.tile
        return {
            name: Area(*camera.to_page(at), 0, 0).centred(side, side) for name, at in points.items()
        }

    def _pick(self, pointer: Point | None) -> Pick | None:
        camera = self._ground.camera
        is_on_map = pointer and FIELD.inset(-1).contains(pointer)
        return self.aim.pick(camera.to_map(pointer)) if self.aim and pointer and is_on_map else None

    def press(self, pointer: Point) -> bool:
        """Returns whether the aim has ended. A refusal leaves it on, for another try."""
        if not (pick := self._pick(pointer)):
            self._refuse(self._controls.texts("defense.aim.nothing"))
            return False
        return self._controls.send(pick.command) and not (self.aim and self.aim.repeats)

    def paint(self, below: SpriteBatch, above: SpriteBatch, pointer: Point | None) -> None:
        ground, pick = self._ground, self._pick(pointer)
        for ring in (*(self.aim.reaches() if self.aim else ()), *(pick.rings if pick else ())):
            put_ring(below, ground, ring)
        if not pick:
            return
        x, y = ground.camera.to_world(pick.at)
        if pick.ghost:
            texture, size = ground.texture(*pick.ghost), pick.ghost[1]
            above.put(texture, x, y + 0.3 - size / 2, size * aspect(texture), size, _GHOST)
        is_refused = self._controls.match.check(pick.command) is not None
        if is_refused or not pick.ghost:
            above.put(
                ground.texture(icon("close" if is_refused else "target"), 0.6), x, y, 0.6, 0.6
            )
