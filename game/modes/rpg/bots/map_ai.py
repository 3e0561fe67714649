"""Chooses every command outside battle: it explores, equips, shops and rests."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from game.engine.sim.game import Json
from game.modes.rpg.bots.talk_ai import TalkAi
from game.modes.rpg.content.schema import Item, Tables
from game.modes.rpg.sim.party import can_wear

# Shares of full HP and MP.
WORN_OUT = 0.6
FIT_FOR_A_BOSS = 0.95
WOUNDED = 0.55
SUPPLIES = 2
"""How many of each usable item it likes to carry."""


@dataclass(frozen=True)
class MapAi:
    """It remembers nothing, so it can give a hint in anybody's game."""

    tables: Tables
    state: Json
    answers: Collection[str] = ()

    def choose(self) -> str:
        legal: list[str] = self.state["legal"]
        return next((command for command in self._preferences() if command in legal), legal[0])

    def _preferences(self) -> Iterator[str]:
        """In order of preference; the first that is legal is taken."""
        talk = TalkAi(self.tables, self.state, self.answers)
        if self.state["choices"]:
            yield talk.answer()
        yield from ("next", "rest", "retry")
        yield from self._upgrades()
        if self.state["shop"]:
            yield from (f"buy {ware}" for ware in self._wanted(self.state["shop"]))
        yield "leave"
        yield from (_go(obj) for obj in self._near("npc", "trigger", "chest") if not obj["done"])
        yield from (_go(shop) for shop in self._near("shop") if any(self._wanted(shop["id"])))
        encounters = self.tables.encounters
        enemies = sorted(self._near("encounter"), key=lambda enemy: encounters[enemy["id"]].boss)
        boss_ahead = not enemies or encounters[enemies[0]["id"]].boss
        if self._fitness() < (FIT_FOR_A_BOSS if boss_ahead else WORN_OUT):
            inns, gold = self._near("inn"), self.state["gold"]
            yield from (_go(inn) for inn in inns if self.tables.inns[inn["id"]].price <= gold)
        yield from self._first_aid()
        yield from map(_go, enemies)
        yield from map(_go, self._doors_onward())
        # Some have to be asked more than once.
        talkers = self._near("npc", "trigger")
        yield from (_go(obj) for obj in talkers if talk.changes_a_flag(obj["id"]))

    def _near(self, *kinds: str) -> list[Json]:
        objects = (
            each for each in self.state["things"] if each["usable"] and each["kind"] in kinds
        )
        return sorted(objects, key=lambda obj: obj["steps"])

    def _fitness(self) -> float:
        heroes = self.state["heroes"]
        mana = sum(hero["mp"] + 1 for hero in heroes) / sum(hero["max_mp"] + 1 for hero in heroes)
        return float(min(mana, *(hero["hp"] / hero["max_hp"] for hero in heroes)))

    def _first_aid(self) -> Iterator[str]:
        for source in ("skill", "item"):
            for command, preview in self.state["previews"].items():
                for outcome in preview["outcomes"] if source in preview else ():
                    hero = self.state["heroes"][outcome["number"] - 1]
                    if outcome["heal"] and hero["hp"] < WOUNDED * hero["max_hp"]:
                        yield command

    def _gain(self, item: Item, hero: Json) -> float:
        def score(worn: Item) -> float:
            bonus = worn.bonus
            power = bonus.magic if hero["magic"] > hero["attack"] else bonus.attack
            return power + bonus.defence + bonus.hp / 6 + bonus.mp / 2

        if not can_wear(item, hero["id"]):
            return 0
        old = hero["gear"].get(item.slot)
        return score(item) - (score(self.tables.items[old]) if old else 0)

    def _upgrades(self) -> Iterator[str]:
        for key in self.state["bag"]:
            gains = [self._gain(self.tables.items[key], hero) for hero in self.state["heroes"]]
            if max(gains) > 0:
                yield f"equip {key} {gains.index(max(gains)) + 1}"

    def _wanted(self, shop: str) -> Iterator[str]:
        """Gear that helps, then supplies; it saves enough gold for two rests."""
        spare = self.state["gold"] - 2 * max(inn.price for inn in self.tables.inns.values())
        wares = {key: self.tables.items[key] for key in self.tables.shops[shop].wares}
        wares = {key: item for key, item in wares.items() if item.price <= spare}
        for key, item in wares.items():
            if any(self._gain(item, hero) > 0 for hero in self.state["heroes"]):
                yield key
        for key, item in wares.items():
            if item.use and self.state["bag"].get(key, 0) < SUPPLIES:
                yield key

    def _doors_onward(self) -> Iterator[Json]:
        """Towards the nearest area that is new; failing that, one with something left to do."""
        explored, here = self.state["explored"], self.state["area"]
        first_doors: dict[str, Json] = {}
        frontier = deque((door["id"], door) for door in self._near("door"))
        while frontier:
            area, door = frontier.popleft()
            if area != here and area not in first_doors:
                first_doors[area] = door
                frontier.extend(
                    (onward, door) for onward in explored.get(area, {}).get("exits", ())
                )
        yield from (door for area, door in first_doors.items() if area not in explored)
        known = [(explored[area], door) for area, door in first_doors.items() if area in explored]
        yield from (door for left, door in known if left["encounters"] or left["strangers"])
        yield from (door for left, door in known if left["chests"])


def _go(obj: Json) -> str:
    return "go {} {}".format(*obj["at"])
