"""Turns a trial with a unit, and the same trial without it, into what the unit is worth."""

from typing import NamedTuple

from game.modes.defense.content.scenario import Scenario
from game.modes.defense.trials.arena import plain_power
from game.modes.defense.trials.fight import Tally

USUAL_DRAWS = 20
"""Gold buys units of the first tier, at the price that a draw has after this many."""
WAVES_OF_INCOME = 3
"""What a unit earns in a wave counts this many times, since what it buys stays."""
WALL_HURT_SHARE = 0.25
"""Repairs are worth their price only while the wall is hurt."""


class Worth(NamedTuple):
    """In each part, 1 is the damage of a plain unit of its tier."""

    damage: float
    help: float
    """The damage that it adds to others."""
    income: float
    """Its gold, tokens and repairs."""

    @property
    def total(self) -> float:
        return self.damage + self.help + self.income


def worth_of(scenario: Scenario, power: float, tried: Tally, control: Tally, waves: int) -> Worth:
    """`power` is the tier's plain damage a second."""
    # Enemies that companions can't hurt leave no measure, so a second of each wave stands in.
    plain = max(control.plain / control.share_played, power * waves)
    damage = (tried.own / tried.share_played - control.own / control.share_played) / plain
    if min(tried.share_played, control.share_played) < 1:
        return Worth(damage, 0, 0)  # they ended at different times, so they can't be compared
    tables, economy = scenario.tables, scenario.economy
    draw_price = economy.draw_price.after(USUAL_DRAWS)
    point_price = economy.repair_price.start / max(1, economy.repair_share * scenario.stage.wall)
    repaired = tried.wall - control.wall
    gold = tried.gold - control.gold + (tried.tokens - control.tokens) * draw_price
    gold += repaired * point_price * (WALL_HURT_SHARE if repaired > 0 else 1)
    bought = gold / waves * WAVES_OF_INCOME / draw_price
    income = bought * plain_power(tables, tables.lowest_tier) / power
    return Worth(damage, (tried.others - control.others) / plain, income)
