"""What things cost and pay now. Commands, the screen and bots all ask here."""

from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import TICKS_PER_SECOND, ticks
from game.modes.defense.sim.components import Defender

UPGRADES = ("odds", "physical", "magic")


def whole(number: float) -> int:
    """Rounded before it is truncated, or 10% of 70 could come out as 6."""
    return int(round(number, 6))


def _price(battle: Battle, stat: str, base: int) -> int:
    return round(battle.player.adjusted(stat, base))


def draw(battle: Battle) -> int:
    return _price(battle, "draw_price", battle.economy.draw_price.after(battle.state.draws))


def draw_step(battle: Battle) -> int:
    """How much the price of a draw rises at a time."""
    price = battle.economy.draw_price
    base = price.after(battle.state.draws + price.every)
    return _price(battle, "draw_price", base) - draw(battle)


def repair(battle: Battle) -> int:
    return _price(battle, "repair_price", battle.economy.repair_price.after(battle.state.repairs))


def repair_amount(battle: Battle) -> int:
    return max(1, round(battle.scenario.stage.wall * battle.player.stats["repair_share"]))


def upgrade(battle: Battle, what: str) -> int | None:
    """None at the highest level."""
    economy = battle.economy
    if what == "odds":
        level = battle.state.odds_level + 1
        price = economy.odds[level].price if level < len(economy.odds) else None
    else:
        level = battle.state.damage_levels[what]
        price = economy.upgrade_price.after(level) if level < economy.upgrade_levels else None
    return None if price is None else _price(battle, "upgrade_price", price)


def upgrade_bonus(battle: Battle, damage_type: str) -> float:
    return battle.player.stats["upgrade_bonus"] * battle.state.damage_levels[damage_type]


def sale(battle: Battle, unit: Actor) -> int:
    if not unit.defender:
        return 0
    return whole(unit.adjusted("sell_price", battle.tables.tiers[unit.kind.row.tier].sell))


def bounty(enemy: Actor) -> int:
    """One that came without a bounty never gets one, or a boss could be farmed without end."""
    return whole(enemy.stats["bounty"]) if enemy.enemy and enemy.enemy.bounty else 0


def interest(battle: Battle, without: int = 0) -> int:
    economy, gold = battle.player.stats, max(0, battle.state.gold - without)
    return min(whole(economy["interest_limit"]), whole(gold * economy["interest"]))


def call_bonus(battle: Battle) -> int:
    seconds = max(0, battle.state.next_wave_at - battle.state.tick) / TICKS_PER_SECOND
    return int(seconds * battle.player.stats["call_gold_per_second"])


def charges_left(battle: Battle) -> int | None:
    """None if moves are not counted."""
    charges = None if battle.scenario.sandbox else battle.economy.move_charges
    return max(0, charges.most - battle.state.charges_used) if charges else None


def moves_are_free(battle: Battle) -> bool:
    charges, state = battle.economy.move_charges, battle.state
    if not charges or battle.scenario.sandbox or not battle.lane_index.entity_of:
        return True
    is_near = state.next_wave_at - state.tick <= ticks(charges.free_seconds)
    return is_near and battle.scenario.has_wave(state.wave + 1)


def move(battle: Battle, mover: Defender, displaced: Defender | None) -> int:
    """In charges. A new unit's move isn't free if it would carry a better unit along."""
    rank = battle.tables.rank
    is_placing = mover.is_new and not (displaced and rank[displaced.kind] > rank[mover.kind])
    return 0 if is_placing or moves_are_free(battle) else 1


def merge_discount(battle: Battle) -> int:
    return whole(battle.player.stats["merge_discount"])


def merge_count(battle: Battle, kind: str) -> int:
    tables = battle.tables
    return tables.tiers[tables.units[kind].tier].merge_size(merge_discount(battle))


def draws_for_a_token(battle: Battle) -> int:
    return round(battle.player.stats["bad_luck_draws"])


def odds(battle: Battle, levels_up: int = 0) -> dict[str, float]:
    """The chance of each tier in a draw."""
    weights = battle.economy.odds[battle.state.odds_level + levels_up].weights
    total = sum(weights.values())
    return {tier: weight / total for tier, weight in weights.items() if weight}
