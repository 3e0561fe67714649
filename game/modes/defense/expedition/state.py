"""The part of an expedition that lasts from battle to battle."""

from dataclasses import dataclass, field
from typing import Literal

from game.modes.defense.sim.state import Deeds

OfferKind = Literal["route", "relic", "veterans", "shop", "event"]


@dataclass(slots=True)
class Route:
    """A battle, as it is shown before it is chosen."""

    place: str
    boss: str
    twist: str | None
    gold: int
    relic: str | None
    """With `gold`, its reward."""


@dataclass(slots=True)
class Option:
    """One line of an offer."""

    kind: Literal["battle", "relic", "veteran", "mend", "answer", "leave"]
    id: str = ""
    """A place, a relic or a unit. For an answer, its event."""
    price: int = 0
    route: Route | None = None


@dataclass(slots=True)
class Offer:
    kind: OfferKind
    options: list[Option]


@dataclass(slots=True)
class Record:
    """A battle that is over."""

    route: Route
    waves: int
    """How many were survived."""
    ticks: int
    army: list[str]
    damage: dict[str, float]
    kills: int = 0
    wounds: int = 0
    """The damage that enemies did to the wall."""
    relics: int | None = None
    """How many of the run's relics it had. Those that came later never act in it."""


@dataclass(slots=True)
class Run:
    route: Route
    """The present battle or the last. Before the first, the one that shows behind the offer."""
    wall: int
    gold: int = 0
    """These two count between battles. In one, the battle has its own."""
    is_fighting: bool = False
    relics: list[str] = field(default_factory=list)
    veterans: list[str] = field(default_factory=list)
    offer: Offer | None = None
    coming: list[OfferKind] = field(default_factory=list)
    """Offers that wait their turn. Each is dealt only then, so that it fits what is held."""
    relic_offers: int = 0
    """How many this battle's waves have earned."""
    events_met: list[str] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    deeds: dict[str, Deeds] = field(default_factory=dict)
    """What each ability of the player's has done."""
    over: bool = False
    won: bool = False
