"""Shops, inns and equipment."""

from typing import get_args

from game.engine.sim.commands import Execute, one_of
from game.engine.sim.game import RefusedError
from game.modes.rpg.content.schema import Slot
from game.modes.rpg.sim import party
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.commands.arguments import fighter_numbered, held_item
from game.modes.rpg.sim.components import Gear
from game.modes.rpg.sim.events import Rested, Traded


def _require_gold(adventure: Adventure, price: int) -> None:
    if adventure.state.gold < price:
        raise RefusedError("rpg.refusal.gold", price=price, gold=adventure.state.gold)


def _trade(adventure: Adventure, item: str, count: int, gold: int) -> Execute:
    def execute() -> None:
        adventure.state.gold += gold
        party.add_item(adventure, item, count)
        adventure.events.append(Traded(item))

    return execute


def buy(adventure: Adventure, word: str) -> Execute:
    key = one_of(word, adventure.tables.shops[adventure.state.shop or ""].wares)
    price = adventure.tables.items[key].price
    _require_gold(adventure, price)
    return _trade(adventure, key, 1, -price)


def sell(adventure: Adventure, word: str) -> Execute:
    key = held_item(adventure, word)
    if not adventure.tables.items[key].price:
        raise RefusedError("rpg.refusal.priceless", item=adventure.tables.items[key].name)
    return _trade(adventure, key, -1, party.selling_price(adventure, key))


def rest(adventure: Adventure) -> Execute:
    state = adventure.state
    price = adventure.tables.inns[state.inn or ""].price
    _require_gold(adventure, price)

    def execute() -> None:
        state.gold -= price
        state.inn, state.respawn_point = None, (state.area, state.at)
        party.restore_all(adventure)
        adventure.events.append(Rested())

    return execute


def leave(adventure: Adventure) -> Execute:
    def execute() -> None:
        adventure.state.shop = adventure.state.inn = None

    return execute


def equip(adventure: Adventure, word: str, number: str) -> Execute:
    key, hero = held_item(adventure, word), fighter_numbered(adventure, "heroes", number)
    item = adventure.tables.items[key]
    if not item.slot or not party.can_wear(item, adventure.fighter(hero).kind):
        name = adventure.creature(hero).name
        raise RefusedError("rpg.refusal.cant_wear", name=name, item=item.name)
    return _change(adventure, hero, item.slot, key)


def unequip(adventure: Adventure, word: str, number: str) -> Execute:
    slot, hero = one_of(word, get_args(Slot)), fighter_numbered(adventure, "heroes", number)
    if slot not in adventure.world.get(hero, Gear).worn:
        raise RefusedError("rpg.refusal.wears_none", name=adventure.creature(hero).name)
    return _change(adventure, hero, slot, None)


def _change(adventure: Adventure, hero: int, slot: str, item: str | None) -> Execute:
    def execute() -> None:
        worn = adventure.world.get(hero, Gear).worn
        if slot in worn:
            party.add_item(adventure, worn.pop(slot))
        if item:
            party.add_item(adventure, item, -1)
            worn[slot] = item
        party.update_stats(adventure, hero)

    return execute
