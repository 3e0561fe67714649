"""What a command caused, in order, for a view to show. Fighters are named by entity."""

from dataclasses import dataclass

from game.modes.rpg.content.terrain import Cell
from game.modes.rpg.sim.components import Source

# In battle


@dataclass(frozen=True, slots=True)
class RoundBegan:
    round: int


@dataclass(frozen=True, slots=True)
class AboutFighter:
    fighter: int


@dataclass(frozen=True, slots=True)
class Acted(AboutFighter):
    source: Source
    id: str
    targets: list[int]


@dataclass(frozen=True, slots=True)
class Hurt(AboutFighter):
    amount: int
    absorbed: int = 0
    affinity: float = 1


@dataclass(frozen=True, slots=True)
class Poisoned(AboutFighter):
    amount: int


@dataclass(frozen=True, slots=True)
class Healed(AboutFighter):
    amount: int


@dataclass(frozen=True, slots=True)
class ManaGained(AboutFighter):
    amount: int


@dataclass(frozen=True, slots=True)
class StatusGained(AboutFighter):
    status: str
    rounds: int


@dataclass(frozen=True, slots=True)
class StatusResisted(AboutFighter):
    status: str


@dataclass(frozen=True, slots=True)
class StatusEnded(AboutFighter):
    status: str


@dataclass(frozen=True, slots=True)
class TurnLost(AboutFighter):
    pass


@dataclass(frozen=True, slots=True)
class Fell(AboutFighter):
    pass


@dataclass(frozen=True, slots=True)
class Fled:
    pass


# On the map


@dataclass(frozen=True, slots=True)
class Walked:
    cells: list[Cell]


@dataclass(frozen=True, slots=True)
class Entered:
    area: str


@dataclass(frozen=True, slots=True)
class Received:
    items: dict[str, int]
    gold: int


@dataclass(frozen=True, slots=True)
class HandedOver:
    items: dict[str, int]
    gold: int


@dataclass(frozen=True, slots=True)
class QuestChanged:
    quest: str
    step: int
    change: str
    """started, moved or done."""


@dataclass(frozen=True, slots=True)
class Joined:
    hero: str


@dataclass(frozen=True, slots=True)
class Learnt:
    hero: str
    skill: str


@dataclass(frozen=True, slots=True)
class Traded:
    item: str


@dataclass(frozen=True, slots=True)
class Rested:
    pass
