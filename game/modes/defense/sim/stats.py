"""The numbers that modifiers change, and how several changes add up."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from game.engine.content.formulas import bounded
from game.modes.defense.content.measures import MAX_GOLD

Side = Literal["units", "enemies", "player", "places"]
UNITS: Side = "units"
ENEMIES: Side = "enemies"
PLAYER: Side = "player"
PLACES: Side = "places"

SLOWEST_ATTACKS = 0.01
"""An `attack_speed` above 0 counts as at least this."""
_HUGE = 1e50


class Stat(NamedTuple):
    sides: tuple[Side, ...]
    base: Callable[[Any], float] | None
    """Reads it from a unit's, an enemy's or an economy's row. With None, the rules supply it."""
    low: float = 0
    high: float = _HUGE
    is_flag: bool = False
    """A flag is on while it is above 0."""


def _flag(sides: tuple[Side, ...], base: Callable[[Any], float] = lambda _: 0) -> Stat:
    return Stat(sides, base, -_HUGE, _HUGE, is_flag=True)


def _economy(name: str, low: float = 0, high: float = MAX_GOLD) -> Stat:
    return Stat((PLAYER,), attrgetter(name), low, high)


_BOTH = UNITS, ENEMIES
STATS: dict[str, Stat] = {
    "damage": Stat(_BOTH, attrgetter("damage")),
    "attack_speed": Stat(_BOTH, lambda _: 1, high=1000),
    "stunned": _flag(_BOTH),
    "range": Stat((UNITS,), attrgetter("range"), high=1000),
    "min_range": Stat((UNITS,), lambda _: 0, high=1000),
    "priority": Stat((UNITS,), lambda _: 1),
    "targets": Stat((UNITS,), lambda _: 1, high=50),
    "hits_flying": _flag((UNITS,), attrgetter("hits_flying")),
    "hits_hidden": _flag((UNITS,)),
    "sell_price": Stat((UNITS,), None, high=MAX_GOLD),
    "max_health": Stat((ENEMIES,), None, low=1e-9),
    "speed": Stat((ENEMIES,), attrgetter("speed"), high=1000),
    "armour": Stat((ENEMIES,), attrgetter("armour"), -1000, 1),
    "ward": Stat((ENEMIES,), attrgetter("ward"), -1000, 1),
    "tenacity": Stat((ENEMIES,), attrgetter("tenacity"), high=1),
    "damage_taken": Stat((ENEMIES,), lambda _: 1, high=1e6),
    "bounty": Stat((ENEMIES,), attrgetter("bounty"), high=2 * MAX_GOLD),
    "flying": _flag((ENEMIES,), attrgetter("flying")),
    "hidden": _flag((ENEMIES,)),
    "taunting": _flag((ENEMIES,)),
    "draw_price": Stat((PLAYER,), None, 1, _HUGE),
    "upgrade_price": Stat((PLAYER,), None, 0, _HUGE),
    "repair_price": Stat((PLAYER,), None, 1, _HUGE),
    "upgrade_bonus": _economy("upgrade_bonus", high=1e6),
    "repair_share": _economy("repair_share", high=1),
    "wave_gold": _economy("wave_gold"),
    "wave_gold_step": _economy("wave_gold_step"),
    "interest": _economy("interest", high=1),
    "interest_limit": _economy("interest_limit"),
    "call_gold_per_second": _economy("call_gold_per_second"),
    "bad_luck_draws": _economy("bad_luck_draws", low=1),
    "move_seconds": _economy("move_seconds", high=3600),
    "fury": _economy("fury", 0.01, 10),
    "merge_discount": Stat((PLAYER,), lambda _: 0, -10, 10),
    "wall_damage_taken": Stat((PLAYER,), lambda _: 1, high=1e6),
}


def base_stats(side: Side, row: object) -> dict[str, float]:
    """The stats of other sides are 0, so that a formula may read any stat of anyone."""
    return {
        name: float(stat.base(row)) if stat.base and side in stat.sides else 0.0
        for name, stat in STATS.items()
    }


class Change(NamedTuple):
    """What one modifier does to one holder's stat."""

    stat: str
    base: float | None
    plus: float
    times: float
    group: str | None = None


Total = tuple[float | None, float, float]
"""The base, if it is replaced, the sum of all `plus`, and the product of all `times`."""


def add_up(changes: Iterable[Change]) -> dict[str, Total]:
    totals: dict[str, Total] = {}
    strongest: dict[tuple[str, str], Change] = {}
    for change in changes:
        if change.group is None:
            _add(totals, change)
            continue
        rival = strongest.setdefault((change.stat, change.group), change)
        if _strength(change) > _strength(rival):
            strongest[change.stat, change.group] = change
    for change in strongest.values():
        _add(totals, change)
    return totals


def _strength(change: Change) -> tuple[float, float]:
    return abs(change.times - 1), abs(change.plus)


def _add(totals: dict[str, Total], change: Change) -> None:
    stat, base, plus, times, _ = change
    if old := totals.get(stat):
        base = old[0] if base is None else base
        plus, times = bounded(old[1] + plus), bounded(old[2] * times)
    totals[stat] = base, plus, times


def apply_total(stat: str, own_base: float, total: Total) -> float:
    (base, plus, times), (_, _, low, high, _) = total, STATS[stat]
    value = ((own_base if base is None else base) + plus) * times
    return low if value < low else high if value > high else value


def power_of(factor: float, count: int) -> float:
    """Not **, whose last digit differs between platforms."""
    result = 1.0
    while count:
        if count & 1:
            result = bounded(result * factor)
        factor, count = bounded(factor * factor), count >> 1
    return result
