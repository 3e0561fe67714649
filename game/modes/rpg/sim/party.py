"""The heroes outside a turn: their stats, equipment, skills and inventory."""

from collections.abc import Mapping
from typing import NamedTuple

from game.modes.rpg.content.schema import STATS, Hero, Item, SkillChoice
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Fallen, Fighter, Gear, Picks, Stats
from game.modes.rpg.sim.events import Learnt, Received


class Offer(NamedTuple):
    """A choice of skills that a hero has reached, and has yet to make."""

    hero: int
    choice: SkillChoice


def stats_with(adventure: Adventure, kind: str, worn: Mapping[str, str]) -> Stats:
    hero, gained = adventure.tables.heroes[kind], adventure.state.level - 1
    bonuses = [adventure.tables.items[item].bonus for item in worn.values()]
    return Stats(
        *(
            getattr(hero, stat)
            + int(getattr(hero.growth, stat) * gained)
            + sum(int(getattr(bonus, stat)) for bonus in bonuses)
            for stat in STATS
        )
    )


def add_hero(adventure: Adventure, kind: str) -> None:
    stats, number = stats_with(adventure, kind, {}), len(adventure.side("heroes")) + 1
    adventure.world.spawn(Fighter(kind, "heroes", number, stats.hp, stats.mp), stats, Gear())


def update_stats(adventure: Adventure, hero: int) -> None:
    """Call it after a change of gear or level. It never heals, so swapping gear can't."""
    fighter = adventure.fighter(hero)
    stats = stats_with(adventure, fighter.kind, adventure.world.get(hero, Gear).worn)
    adventure.world.add(hero, stats)
    fighter.hp, fighter.mp = min(fighter.hp, stats.hp), min(fighter.mp, stats.mp)


def set_hp_mp(adventure: Adventure, hero: int, hp: int, mp: int) -> None:
    fighter = adventure.fighter(hero)
    fighter.hp, fighter.mp = hp, mp
    adventure.world.remove(hero, Fallen)


def restore_all(adventure: Adventure) -> None:
    for hero in adventure.side("heroes"):
        set_hp_mp(adventure, hero, adventure.stats(hero).hp, adventure.stats(hero).mp)


def recover(adventure: Adventure) -> None:
    share = adventure.tables.campaign.recovery
    for hero in adventure.side("heroes"):
        fighter, stats = adventure.fighter(hero), adventure.stats(hero)
        fighter.hp = min(stats.hp, fighter.hp + int(share * stats.hp))
        fighter.mp = min(stats.mp, fighter.mp + int(share * stats.mp))


def gain_xp(adventure: Adventure, xp: int) -> None:
    """The party shares one level, and a new one restores everybody."""
    state = adventure.state
    state.xp += xp
    level = 1 + sum(state.xp >= needed for needed in adventure.tables.campaign.level_xp)
    if level > state.level:
        state.level = level
        for hero in adventure.side("heroes"):
            update_stats(adventure, hero)
        restore_all(adventure)


def next_level_xp(adventure: Adventure) -> int | None:
    needed = adventure.tables.campaign.level_xp[adventure.state.level - 1 :]
    return needed[0] if needed else None


def row_of(adventure: Adventure, hero: int) -> Hero:
    return adventure.tables.heroes[adventure.fighter(hero).kind]


def known_skills(adventure: Adventure, hero: int) -> list[str]:
    row = row_of(adventure, hero)
    learnt = [skill for skill, level in row.skills.items() if level <= adventure.state.level]
    picks = (picked(adventure, hero, choice) for choice in row.offered_choices)
    return [*learnt, *filter(None, picks)]


def picked(adventure: Adventure, hero: int, choice: SkillChoice) -> str | None:
    """A pick counts only while the tables offer it, so a hot reload may open a choice again."""
    picks = adventure.world.find(hero, Picks)
    if not picks or choice.level > adventure.state.level:
        return None
    return next((skill for skill in reversed(picks.skills) if skill in choice.skills), None)


def offers(adventure: Adventure) -> list[Offer]:
    return [
        Offer(hero, choice)
        for hero in adventure.side("heroes")
        for choice in row_of(adventure, hero).offered_choices
        if choice.level <= adventure.state.level and not picked(adventure, hero, choice)
    ]


def learn(adventure: Adventure, hero: int, skill: str) -> None:
    earlier = adventure.world.find(hero, Picks)
    adventure.world.add(hero, Picks([*(earlier.skills if earlier else ()), skill]))
    adventure.events.append(Learnt(adventure.fighter(hero).kind, skill))


def can_wear(item: Item, kind: str) -> bool:
    return item.slot is not None and (not item.worn_by or kind in item.worn_by)


def selling_price(adventure: Adventure, item: str) -> int:
    return int(adventure.tables.items[item].price * adventure.tables.campaign.sell_share)


def add_item(adventure: Adventure, item: str, count: int = 1) -> None:
    """A negative count removes items."""
    bag = adventure.state.bag
    bag[item] = bag.get(item, 0) + count
    if not bag[item]:
        del bag[item]


def receive(adventure: Adventure, items: dict[str, int], gold: int) -> None:
    adventure.state.gold += gold
    for item, count in items.items():
        add_item(adventure, item, count)
    if items or gold:
        adventure.events.append(Received(items, gold))
