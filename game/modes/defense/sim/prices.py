"""What things cost and pay now. Commands, the screen and bots all ask here."""

from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import TICKS_PER_SECOND

UPGRADES = ("odds", "physical", "magic")


def draw(battle: Battle) -> int:
    return battle.economy.draw_price.after(battle.state.draws)


def repair(battle: Battle) -> int:
    return battle.economy.repair_price.after(battle.state.repairs)


def repair_amount(battle: Battle) -> int:
    return max(1, round(battle.scenario.stage.wall * battle.economy.repair_share))


def upgrade(battle: Battle, what: str) -> int | None:
    """None at the highest level."""
    economy = battle.economy
    if what == "odds":
        level = battle.state.odds_level + 1
        return economy.odds[level].price if level < len(economy.odds) else None
    level = battle.state.damage_levels[what]
    return economy.upgrade_price.after(level) if level < economy.upgrade_levels else None


def sale(battle: Battle, kind: str) -> int:
    return battle.tables.tiers[battle.tables.units[kind].tier].sell


def interest(battle: Battle) -> int:
    # Rounded before it is truncated, or 10% of 70 could come out as 6.
    earned = int(round(battle.state.gold * battle.economy.interest, 6))
    return min(battle.economy.interest_limit, earned)


def call_bonus(battle: Battle) -> int:
    seconds = max(0, battle.state.next_wave_at - battle.state.tick) / TICKS_PER_SECOND
    return int(seconds * battle.economy.call_gold_per_second)


def odds(battle: Battle, levels_up: int = 0) -> dict[str, float]:
    """The chance of each tier in a draw."""
    weights = battle.economy.odds[battle.state.odds_level + levels_up].weights
    total = sum(weights.values())
    return {tier: weight / total for tier, weight in weights.items() if weight}
