"""Skills, items, fighters and map objects in words, with their real numbers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.gui import Line, Tip, theme
from game.engine.text import Name, Texts
from game.modes.rpg.content.actions import Action
from game.modes.rpg.content.schema import STATS, Item, Monster
from game.modes.rpg.content.terrain import MapObject
from game.modes.rpg.sim import battles, party, story
from game.modes.rpg.sim import events as ev
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Gear
from game.modes.rpg.sim.forecast import strength
from game.modes.rpg.view.art import MANA


@dataclass(frozen=True)
class Describer:
    texts: Texts
    adventure: Adventure

    def name(self, fighter: int) -> str:
        return self.texts.name(self.adventure.creature(fighter).name)

    def tip(self, key: str) -> Tip:
        return lambda: [Line(self.texts(key))]

    def _about(self, key: str, colour: theme.Colour = theme.PAPER, /, **values: object) -> Line:
        return Line(self.texts(f"rpg.about.{key}", **values), colour)

    def _heading(self, name: Name, text: Name = "") -> list[Line]:
        title = Line(self.texts.name(name), theme.GOLD, theme.STRONG)
        return [title, Line(self.texts.name(text), theme.MUTED)] if text else [title]

    def skill(self, key: str, user: int) -> list[Line]:
        skill = self.adventure.tables.skills[key]
        lines = [*self._heading(skill.name, skill.text), *self._effects(skill, user)]
        if skill.mp and self.adventure.fighter(user).side == "heroes":
            lines.append(self._about("cost", MANA, mp=skill.mp))
        return lines

    def item(self, key: str, compare: bool = True) -> list[Line]:
        item = self.adventure.tables.items[key]
        lines = [*self._heading(item.name, item.text), *self._uses(item)]
        return [*lines, *self._changes(key, item)] if compare else lines

    def summary(self, key: str) -> str:
        """What an item does, on one line."""
        return " · ".join(line.text for line in self._uses(self.adventure.tables.items[key]))

    def _uses(self, item: Item) -> Iterator[Line]:
        if item.use:
            fight = self.adventure.state.fight
            user = fight.queue[0] if fight and fight.queue else self.adventure.side("heroes")[0]
            yield from self._effects(item.use, user)
        for stat, amount in item.bonus:
            if amount:
                name = self.texts(f"rpg.stat.{stat}")
                yield self._about("bonus", stat=name, amount=int(amount))

    def _changes(self, key: str, item: Item) -> Iterator[Line]:
        adventure = self.adventure
        for hero in adventure.side("heroes"):
            kind, worn = adventure.fighter(hero).kind, adventure.world.get(hero, Gear).worn
            if item.slot and party.can_wear(item, kind):
                after = party.stats_with(adventure, kind, {**worn, item.slot: key})
                for stat in STATS:
                    old, new = getattr(adventure.stats(hero), stat), getattr(after, stat)
                    if old != new:
                        names = {"name": self.name(hero), "stat": self.texts(f"rpg.stat.{stat}")}
                        colour = theme.GOOD if new > old else theme.BAD
                        yield self._about("change", colour, old=old, new=new, **names)

    def _effects(self, action: Action, user: int) -> Iterator[Line]:
        adventure, tables = self.adventure, self.adventure.tables
        if damage := action.damage:
            element = tables.elements[damage.element].name if damage.element else ""
            key = "element_damage" if element else "damage"
            yield self._about(key, element=element, amount=strength(adventure, user, damage))
            if damage.drain:
                yield self._about("drain", share=damage.drain)
        if action.target == "fallen":
            yield self._about("revive")
        if action.heal and (amount := strength(adventure, user, action.heal)):
            yield self._about("heal", amount=amount)
        if action.heal and action.heal.share:
            yield self._about("heal_share", share=action.heal.share)
        if action.mana:
            yield self._about("mana", amount=strength(adventure, user, action.mana))
        if action.cure:
            names = (self.texts.name(tables.statuses[each].name) for each in action.cure.statuses)
            yield self._about("cure", status=", ".join(names))
        if status := action.status:
            yield self.status(status.id, status.rounds, strength(adventure, user, status))

    def status(self, key: str, rounds: int, points: int) -> Line:
        status = self.adventure.tables.statuses[key]
        values = {"status": status.name, "text": status.text, "rounds": rounds, "points": points}
        return self._about("status_points" if points else "status", **values)

    def stats(self, fighter: int) -> Line:
        stats = self.adventure.stats(fighter)
        return self._about("stats", attack=stats.attack, magic=stats.magic, defence=stats.defence)

    def hp_and_mp(self, hero: int) -> str:
        fighter, stats = self.adventure.fighter(hero), self.adventure.stats(hero)
        values = {"hp": fighter.hp, "max_hp": stats.hp, "mp": fighter.mp, "max_mp": stats.mp}
        return self.texts("rpg.hud.vigour", **values)

    def experience(self) -> str:
        xp, needed = self.adventure.state.xp, party.next_level_xp(self.adventure)
        return self.texts("rpg.hud.xp" if needed else "rpg.hud.top_level", xp=xp, needed=needed)

    def fighter(self, entity: int) -> list[Line]:
        creature, tables = self.adventure.creature(entity), self.adventure.tables
        text = creature.text if isinstance(creature, Monster) else ""
        lines = [*self._heading(creature.name, text), self.stats(entity)]
        for element, factor in creature.affinity.items():
            colour, name = theme.GOOD if factor > 1 else theme.BAD, tables.elements[element].name
            lines.append(self._about("affinity", colour, element=name, factor=factor))
        immunities = (tables.statuses[status].name for status in creature.immune)
        return lines + [self._about("immune", theme.BAD, status=name) for name in immunities]

    def map_object(self, obj: MapObject) -> list[Line]:
        tables, texts = self.adventure.tables, self.texts
        match obj.kind:
            case "door" if obj.id in tables.areas:
                return self._heading(texts("rpg.map.door", area=tables.areas[obj.id].name))
            case "chest" if obj.key not in self.adventure.state.cleared:
                return self._heading(texts("rpg.map.chest"))
            case "npc" if speaker := story.face_of(self.adventure, obj):
                return self._heading(speaker.name)
            case "inn":
                inn = tables.inns[obj.id]
                price = texts("rpg.map.price", price=inn.price) if inn.price else ""
                return self._heading(inn.name, price)
            case "shop":
                shop = tables.shops[obj.id]
                stock = [Line(texts.name(tables.items[key].name)) for key in shop.wares]
                return self._heading(shop.name) + stock
            case "encounter":
                encounter = tables.encounters[obj.id]
                return self._heading(encounter.name) + [
                    Line(texts("rpg.map.foe", name=tables.monsters[kind].name, count=count))
                    for kind, count in Counter(battles.line_up(self.adventure, obj.id)).items()
                ]
        return []

    def notices(self, event: object) -> Iterator[str]:
        """The lines of the notice for an event on the map."""
        tables, texts = self.adventure.tables, self.texts
        match event:
            case ev.Received(items, gold):
                for item, count in items.items():
                    key = "rpg.map.found_items" if count > 1 else "rpg.map.found_item"
                    yield texts(key, item=tables.items[item].name, count=count)
                if gold:
                    yield texts("rpg.map.found_gold", gold=gold)
            case ev.HandedOver(items, gold):
                for item, count in items.items():
                    key = "rpg.map.gave_items" if count > 1 else "rpg.map.gave_item"
                    yield texts(key, item=tables.items[item].name, count=count)
                if gold:
                    yield texts("rpg.map.gave_gold", gold=gold)
            case ev.QuestChanged(key, step, change):
                yield texts(f"rpg.quests.notice.{change}", name=tables.quests[key].name)
                if change != "done":
                    yield texts.name(tables.quests[key].steps[step].text)
            case ev.Joined(hero):
                yield texts("rpg.map.joined", name=tables.heroes[hero].name)
            case ev.Learnt(hero, skill):
                names = {"name": tables.heroes[hero].name, "skill": tables.skills[skill].name}
                yield texts("rpg.result.learnt", **names)
            case ev.Rested():
                yield texts("rpg.map.rested")
            case ev.Fled():
                yield texts("rpg.map.fled")
