"""A scenario's abilities and buffs, compiled. abilities/compiler.py makes these from the tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.engine.content.explain_formula import Explainer
from game.engine.content.formulas import Run, bounded
from game.modes.defense.sim.stats import Change, Side, Total, power_of

# How often a formula's value may change. 0 is a constant.
FIXED, STEADY, LIVE = 1, 2, 3
"""FIXED reads only its own buff. STEADY also reads which units stand where, and the upgrades."""


class Owner(str):
    """The row that a rule or a modifier is written in. Unlike a tuple, text keeps its hash."""

    table: str
    id: str

    def __new__(cls, table: str, row_id: str) -> "Owner":
        owner = super().__new__(cls, f"{table}.{row_id}")
        owner.table, owner.id = table, row_id
        return owner

    def __reduce__(self) -> tuple[type["Owner"], tuple[str, str]]:
        return Owner, (self.table, self.id)


def rule_key(owner: Owner, number: int) -> str:
    """The name under which a holder remembers a rule's gates."""
    return f"{owner}/{number}"


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    owner: Owner
    number: int
    """Its place in its owner's `rules`, from 1."""
    order: tuple[int, ...]
    """Rules that fire together are sorted by this."""
    trigger: str
    run: Run
    of: str | None = None
    condition: Run | None = None
    explainer: Explainer | None = None
    """Tells the sandbox's log why the condition is false."""
    chance: Run | None = None
    nth: Run | None = None
    once: bool = False
    cooldown: Run | None = None
    period: int = 0
    """A timer's, in ticks."""
    phase: int | None = None
    on_battle_clock: bool = False
    aim: str | None = None
    reach: float | None = None
    """How far from its holder a cast may be aimed."""
    price: Run | None = None
    below: float | None = None
    """The share of its holder's health at which it fires."""
    radius: float | None = None
    """The radius of its first search, for the window to show."""
    own_radius: float | None = None
    """The same for its first search around its holder."""
    key: str = field(init=False)
    buff: str | None = field(init=False)
    is_gated: bool = field(init=False)

    def __post_init__(self) -> None:
        gates = self.condition, self.chance, self.nth, self.once, self.cooldown
        object.__setattr__(self, "key", rule_key(self.owner, self.number))
        object.__setattr__(self, "buff", self.owner.id if self.owner.table == "buffs" else None)
        object.__setattr__(self, "is_gated", any(gates))


@dataclass(frozen=True, slots=True, eq=False)
class Modifier:
    owner: Owner
    stat: str
    base: Run | None
    plus: Run | None
    times: Run | None
    group: str | None
    condition: Run | None
    find: Run | None
    """Gives those that it applies to. With None, that is its holder."""
    volatility: int
    radius: float | None = None
    is_aimed: bool = False
    """It is worked out for each enemy that its holder might aim at."""

    def change(self, context: Any, stacks: int) -> Change | None:
        if self.condition and not self.condition(context):
            return None
        plus = self.plus(context) if self.plus else 0.0
        times = self.times(context) if self.times else 1.0
        if stacks != 1:
            plus, times = bounded(plus * stacks), power_of(times, stacks)
        return Change(self.stat, self.base(context) if self.base else None, plus, times, self.group)


@dataclass(frozen=True, slots=True, eq=False)
class Kit:
    """The rules and modifiers of one kind of holder, or of one buff, sorted by how they are run."""

    own: Mapping[str, Sequence[Rule]] = field(default_factory=dict)
    """By trigger, the rules about what happens to the holder itself."""
    listening: Sequence[tuple[Side, Rule]] = ()
    """The rules about what happens to anyone on a side."""
    timers: Sequence[Rule] = ()
    direct: Mapping[str, Sequence[Rule]] = field(default_factory=dict)
    """By trigger, the rules that concern only their own row, such as a buff's `expire`."""
    fixed: Sequence[Modifier] = ()
    steady: Sequence[Modifier] = ()
    live: Sequence[Modifier] = ()
    aimed: Sequence[Modifier] = ()
    is_indexed: bool = field(init=False)
    """Whether the agenda has to know of it."""

    def __post_init__(self) -> None:
        parts = self.listening, self.timers, self.steady, self.live
        object.__setattr__(self, "is_indexed", any(parts))


@dataclass(frozen=True, slots=True, eq=False)
class Kind:
    """A unit's or an enemy's row, or the player."""

    side: Side
    id: str
    row: Any
    stats: Mapping[str, float]
    kit: Kit = Kit()
    tags: frozenset[str] = frozenset()
    abilities: frozenset[str] = frozenset()
    blocks: frozenset[str] = frozenset()
    """The names of its abilities' blocks, which differ with their params."""
    tier: float = 0
    boss: bool = False
    damage_type: str = "physical"
    known_stats: dict[object, tuple[Mapping[str, Total], Mapping[str, float]]] = field(
        default_factory=dict
    )
    """A cache, by the buffs that one of this kind has."""


@dataclass(frozen=True, slots=True, eq=False)
class BuffKind:
    id: str
    order: int
    max_stacks: int
    kits: Mapping[Side, Kit]


class Block(NamedTuple):
    """The `do` of an `after` or a `shoot`, which a save must be able to name."""

    owner: Owner
    run: Run
    rule: int
    """Its rule's place in its owner's `rules`, from 0."""
    action: str
    nth: int
    """How many blocks of the same action its rule has before it."""


@dataclass(frozen=True)
class Program:
    units: Mapping[str, Kind]
    enemies: Mapping[str, Kind]
    player: Kind
    buffs: Mapping[str, BuffKind]
    blocks: Mapping[str, Block]
    triggers: frozenset[str]
    """Those that any rule waits for."""
    enemies_enter: bool
    """Whether any rule may ask for an enemy's side of `enter`, which every unit must then watch."""
    ranks_targets: bool
    """Whether any modifier changes `taunting` or `priority`, which units must then weigh."""
