"""The part of a game that belongs to no entity."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from game.engine.sim.snapshot import stored_as
from game.engine.text import Message
from game.modes.rpg.content.terrain import Cell

Phase = Literal["explore", "talk", "shop", "inn", "battle", "victory", "defeat", "over"]


@dataclass(slots=True)
class Talk:
    dialogue: str
    again: bool = False
    line: int = 0


@dataclass(slots=True)
class Rewards:
    xp: int
    gold: int
    old_level: int


@dataclass(slots=True)
class Fight:
    encounter: str
    object_key: Annotated[str, stored_as("thing")]
    """The key of its map object. It is empty for a standalone battle."""
    hp_mp_before: Annotated[list[tuple[int, int]], stored_as("vigour_before")]
    """Each hero's HP and MP. A retry starts from these and `bag_before`."""
    bag_before: dict[str, int]
    round: int = 0
    queue: list[int] = field(default_factory=list)
    """Who has yet to act in this round. It is the turn of the first."""
    result: Literal["victory", "defeat"] | None = None
    rewards: Annotated[Rewards | None, stored_as("spoils")] = None
    log: list[Message] = field(default_factory=list)


@dataclass(slots=True)
class State:
    area: str = ""
    at: Cell = (0, 0)
    facing: str = "down"
    respawn_point: Annotated[tuple[str, Cell], stored_as("haven")] = ("", (0, 0))
    """Where the party wakes after a defeat."""
    gold: int = 0
    xp: int = 0
    level: int = 1
    bag: dict[str, int] = field(default_factory=dict)
    visited: list[str] = field(default_factory=list)
    heard: list[str] = field(default_factory=list)
    cleared: list[str] = field(default_factory=list)
    """The keys of opened chests, spent triggers, and battles that were won."""
    talks: list[Talk] = field(default_factory=list)
    challenge: str | None = None
    """The key of the encounter that begins when the talking ends."""
    shop: str | None = None
    inn: str | None = None
    fight: Fight | None = None
    goal_reached: bool = False
    flags: dict[str, int] = field(default_factory=dict)
