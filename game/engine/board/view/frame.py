"""What the systems of a table are given each time they run."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.graphics.geometry import Point
from game.engine.sim.world import World


class Key(NamedTuple):
    action: str
    """From config/keys/, without its group."""


class Typed(NamedTuple):
    text: str


class Pointed(NamedTuple):
    at: Point


class Dragged(NamedTuple):
    """The button went down and came up, perhaps in the same place."""

    start: Point
    end: Point


Input = Key | Typed | Pointed | Dragged


@dataclass
class Frame:
    world: World
    seconds: float = 0
    input: Input | None = None
    commands: list[str] = field(default_factory=list)
    """What the input asked for."""
