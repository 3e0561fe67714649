"""Commands that spend or raise gold and tokens."""

from game.engine.sim.commands import Execute, one_of
from game.engine.sim.game import RefusedError
from game.modes.defense.sim import army, prices
from game.modes.defense.sim.abilities import deeds, harm
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.commands.arguments import unit_on
from game.modes.defense.sim.events import TokenEarned, UnitSold, Upgraded, WallRepaired
from game.modes.defense.sim.state import Sale


def require_gold(battle: Battle, price: int) -> None:
    if battle.state.gold < price:
        raise RefusedError("defense.refusal.gold", price=price, gold=battle.state.gold)


def _require_room(battle: Battle) -> None:
    if army.is_full(battle):
        raise RefusedError("defense.refusal.full")


def draw(battle: Battle) -> Execute:
    price = prices.draw(battle)
    _require_room(battle)
    require_gold(battle, price)

    def execute() -> None:
        state = battle.state
        state.gold -= price
        state.draws += 1
        deeds.count_purchase(battle, "draw_price", price)
        kind = army.random_unit(battle, "draws")
        unit = army.spawn_unit(battle, kind, army.best_free_slot(battle, kind), "draw")
        _track_luck(battle, lucky=bool(battle.tables.rank[kind]))
        battle.announce("draw", unit, unit, amount=price)

    return execute


def _track_luck(battle: Battle, lucky: bool) -> None:
    state, stats = battle.state, battle.state.stats
    chance = 1 - prices.odds(battle).get(battle.tables.lowest_tier, 0)
    stats.lucky_draws += lucky
    stats.expected_lucky_draws += chance
    stats.lucky_draws_variance += chance * (1 - chance)
    state.unlucky_draws = 0 if lucky else state.unlucky_draws + 1
    if state.unlucky_draws >= prices.draws_for_a_token(battle):
        state.unlucky_draws = 0
        state.tokens += 1
        battle.events.append(TokenEarned())
        for done, more in deeds.differences(battle, battle.player, "bad_luck_draws"):
            done.times += more < 0  # this token came early


def pick(battle: Battle, word: str) -> Execute:
    tables = battle.tables
    kind = one_of(word, tables.units)
    if kind not in tables.drawable_by_tier[tables.lowest_tier]:
        raise RefusedError("defense.refusal.not_common", tier=tables.tiers[tables.lowest_tier].name)
    if not battle.state.tokens:
        raise RefusedError("defense.refusal.no_token", draws=prices.draws_for_a_token(battle))
    _require_room(battle)

    def execute() -> None:
        battle.state.tokens -= 1
        army.spawn_unit(battle, kind, army.best_free_slot(battle, kind), "pick")

    return execute


def upgrade(battle: Battle, word: str) -> Execute:
    what = one_of(word, prices.UPGRADES)
    price = prices.upgrade(battle, what)
    if price is None:
        raise RefusedError("defense.refusal.top_level")
    require_gold(battle, price)

    def execute() -> None:
        battle.state.gold -= price
        deeds.count_purchase(battle, "upgrade_price", price)
        if what == "odds":
            battle.state.odds_level += 1
        else:
            battle.state.damage_levels[what] += 1
        battle.events.append(Upgraded(what))
        battle.agenda.steady_is_stale = True
        battle.announce("upgrade", battle.player, amount=price)

    return execute


def repair(battle: Battle) -> Execute:
    if not battle.field.has_wall:
        raise RefusedError("defense.refusal.no_wall")
    if battle.state.wall >= battle.scenario.stage.wall:
        raise RefusedError("defense.refusal.wall_whole")
    price = prices.repair(battle)
    require_gold(battle, price)

    def execute() -> None:
        battle.state.gold -= price
        battle.state.repairs += 1
        deeds.count_purchase(battle, "repair_price", price)
        battle.events.append(WallRepaired(battle.repair_wall(prices.repair_amount(battle))))

    return execute


def sell(battle: Battle, slot: str) -> Execute:
    entity, defender = unit_on(battle, slot)
    if defender.locked:
        raise RefusedError("defense.refusal.locked", unit=battle.tables.units[defender.kind].name)

    def execute() -> None:
        unit = battle.units[entity]
        gold = prices.sale(battle, unit)
        battle.state.gold += gold
        battle.events.append(UnitSold(defender.slot, gold))
        # What a rule does with a sale can't be taken back.
        length = 0 if battle.is_heard("sell", unit) else ticks(battle.economy.unsell_seconds)
        battle.state.sale = Sale(entity, gold, battle.state.tick + length) if length else None
        for done, more in () if length else deeds.differences(battle, unit, "sell_price", gold):
            done.gold += more
        battle.announce("sell", unit, unit, amount=gold)
        harm.settle(battle)  # while it still has its buffs
        if unit.present:
            battle.despawn(entity)

    return execute


def last_sale(battle: Battle) -> tuple[Actor, Sale] | None:
    """If it isn't too late to undo."""
    sale = battle.state.sale
    unit = battle.departed.get(sale.unit) if sale and battle.state.tick < sale.until else None
    return (unit, sale) if unit and sale else None


def unsell(battle: Battle) -> Execute:
    if not (last := last_sale(battle)):
        raise RefusedError("defense.refusal.no_sale")
    unit, sale = last
    _require_room(battle)
    require_gold(battle, sale.gold)

    def execute() -> None:
        battle.state.gold -= sale.gold
        battle.state.sale = None
        army.bring_back(battle, unit)

    return execute
