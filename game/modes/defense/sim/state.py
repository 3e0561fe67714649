"""The part of a battle that belongs to no entity."""

from dataclasses import dataclass, field
from typing import Annotated

from game.engine.sim.snapshot import stored_as
from game.modes.defense.sim.events import Limit


@dataclass(slots=True)
class BattleStats:
    """Totals for the damage meter and the result screen."""

    damage_by_unit: dict[str, float] = field(default_factory=dict)
    wall_damage_by_enemy: dict[str, int] = field(default_factory=dict)
    units_made: dict[str, int] = field(default_factory=dict)
    kills: int = 0
    lucky_draws: int = 0
    """Draws above the lowest tier; the next two are what the odds promised for that count."""
    expected_lucky_draws: float = 0
    lucky_draws_variance: float = 0


@dataclass(slots=True)
class Deeds:
    """What one ability of the player's has done."""

    times: int = 0
    damage: float = 0
    """From its own rules, the buffs that they give, and the enemies that they add to a shot."""
    added: float = 0
    """Its share of the damage that it has raised, or if negative, the damage that it has cost."""
    gold: int = 0
    saved: int = 0
    """The gold that it has taken off prices."""
    repaired: int = 0
    wounds: int = 0
    """The health that it has cost the wall."""
    tokens: int = 0
    units: int = 0
    shots: int = 0
    """Those at further targets."""
    tiles: float = 0
    """How far it has pushed enemies back."""


@dataclass(slots=True)
class Cut:
    """Rules that were stopped at one of the limits in limits.py. Each is named only once."""

    reason: Limit
    owners: list[str]


@dataclass(slots=True)
class Sale:
    """The last sale, while it can be undone."""

    unit: int
    gold: int
    """What it paid, and the interest on that since."""
    until: int


@dataclass(slots=True)
class State:
    gold: int
    wall: int
    lowest_wall: int
    next_wave_at: int
    tick: int = 0
    spare_microseconds: int = 0
    """Time waited that doesn't yet make a tick, so that splitting a wait changes nothing."""
    wave: int = 0
    draws: int = 0
    unlucky_draws: int = 0
    tokens: int = 0
    repairs: int = 0
    odds_level: int = 0
    damage_levels: dict[str, int] = field(default_factory=lambda: {"physical": 0, "magic": 0})
    goal: str | None = None
    charges_used: int = 0
    """The move charges that waves have not given back yet."""
    sale: Sale | None = None
    most_enemies: int = 0
    """The most that have been alive at once, if the stage has a `lose_at`."""
    over: bool = False
    won: bool = False
    modifiers_at: int = 0
    """The tick in which live modifiers are next worked out."""
    cuts: list[Cut] = field(default_factory=list)
    stats: Annotated[BattleStats, stored_as("ledger")] = field(default_factory=BattleStats)
