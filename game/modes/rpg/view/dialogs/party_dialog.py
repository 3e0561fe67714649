"""The heroes, what they wear and know, and the bag. What is picked is used on the chosen hero."""

from functools import partial
from typing import get_args

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour, Line
from game.modes.rpg.content.schema import MAX_PARTY, Slot
from game.modes.rpg.sim import party
from game.modes.rpg.sim.components import Gear, Source
from game.modes.rpg.view.art import MANA, emblem, health_colour
from game.modes.rpg.view.item_grid import ItemGrid, Ware, put_ware
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen

_SLOT_ICONS = {"weapon": "sword", "armour": "vest", "charm": "charm"}


class PartyDialog(Dialog):
    screen: AdventureScreen
    default_button = "hero 1"

    def __init__(self, screen: AdventureScreen) -> None:
        super().__init__(screen.dialogs)
        self.screen = screen
        self._adventure = screen.adventure
        self._chosen = screen.adventure.side("heroes")[0]
        self._bag = ItemGrid(3, 5)

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 1160, 668, self.texts("rpg.hud.party"), close_key="rpg.bag")
        level = self.texts("rpg.hud.level", level=self._adventure.state.level)
        xp = self.screen.describe.experience()
        layer.label(level, (room.x + 200, room.y - 30), theme.HEADING)
        layer.label(xp, (room.x + 310, room.y - 29), colour=theme.MUTED)
        layer.section(
            lambda: (self._chosen, self._bag.page, self.screen.revision()),
            partial(self._contents, room=room),
        )

    def _contents(self, layer: Layer, room: Area) -> None:
        cards = room._replace(height=262).columns(MAX_PARTY, 12)
        for hero, card in zip(self._adventure.side("heroes"), cards, strict=False):
            self._card(layer, hero, card)
        name, top = self.screen.describe.name(self._chosen), room.y + 306
        skills = cards[0]._replace(y=top, height=room.bottom - top)
        bag = skills._replace(x=cards[1].x, width=room.right - cards[1].x)
        for key, area in (("skills", skills), ("bag", bag)):
            title = self.texts(f"rpg.party.{key}", name=name)
            layer.label(title, (area.x, top - 20), theme.HEADING, theme.GOLD, width=area.width)
        known = self._adventure.tables.heroes[self._adventure.fighter(self._chosen).kind].skills
        ItemGrid(2, max(5, (len(known) + 1) // 2)).build(
            layer, skills, [self._known_skill(key, level) for key, level in known.items()]
        )
        wares = [*self._remedies(), *map(self._item, self._adventure.state.bag)]
        self._bag.build(layer, bag, wares)
        if not wares:
            layer.label(self.texts("rpg.party.empty"), bag.centre, align="center")

    def _card(self, layer: Layer, hero: int, card: Area) -> None:
        adventure, describe = self._adventure, self.screen.describe
        fighter, stats = adventure.fighter(hero), adventure.stats(hero)
        head = card._replace(height=136)
        choose = Behaviour(f"hero {fighter.number}", partial(setattr, self, "_chosen", hero))
        layer.button(head, choose, style=theme.CARD_CHOSEN if hero == self._chosen else theme.TILE)
        layer.picture(adventure.creature(hero).sprite, (head.x + 60, head.centre[1]), 120)
        x, width = head.x + 120, head.width - 132
        colour = theme.GOLD if hero == self._chosen else theme.PAPER
        layer.label(describe.name(hero), (x, head.y + 24), theme.HEADING, colour, width=width)
        layer.label(describe.vigour(hero), (x, head.y + 52), width=width)
        share = fighter.hp / stats.hp
        layer.bar(Area(x, head.y + 66, width, 12), share, health_colour(share))
        layer.bar(Area(x, head.y + 81, width, 9), fighter.mp / max(1, stats.mp), MANA)
        layer.label(describe.stats(hero).text, (x, head.y + 110), theme.SMALL, width=width)
        for index, slot in enumerate(get_args(Slot)):
            cell = Area(card.x, head.bottom + 6 + index * 40, card.width, 36)
            put_ware(layer, cell, self._slot(hero, slot))

    def _slot(self, hero: int, slot: str) -> Ware:
        command = f"unequip {slot} {self._adventure.fighter(hero).number}"
        if not (key := self._adventure.world.get(hero, Gear).worn.get(slot)):
            text = self.texts(f"rpg.party.{slot}")
            return Ware(self.screen.behaviour(command), emblem(_SLOT_ICONS[slot]), text)
        item = self._adventure.tables.items[key]
        tip = [
            *self.screen.describe.item(key, compare=False),
            Line(self.texts("rpg.party.take_off")),
        ]
        return Ware(self.screen.behaviour(command, tip.copy), item.icon, self.texts.name(item.name))

    def _known_skill(self, key: str, level: int) -> Ware:
        """Only to be read about."""
        skill, learnt = self._adventure.tables.skills[key], level <= self._adventure.state.level
        later = self.texts("rpg.party.learnt_at", level=level)
        behaviour = Behaviour(
            f"about {key}",
            lambda: None,
            lambda: None if learnt else later,
            partial(self.screen.describe.skill, key, self._chosen),
        )
        cost = self.texts("rpg.hud.mp", mp=skill.mp) if skill.mp else ""
        note, colour = (cost, MANA) if learnt else (later, theme.MUTED)
        return Ware(behaviour, skill.icon, self.texts.name(skill.name), note, colour, theme.TILE)

    def _command(self, source: Source, key: str) -> str:
        number = self._adventure.fighter(self._chosen).number
        aimed = self._adventure.action(source, key).takes_target
        return f"{source} {key} {number}" if aimed else f"{source} {key}"

    def _remedies(self) -> list[Ware]:
        adventure, wares = self._adventure, {}
        for hero in adventure.side("heroes"):
            for key in party.known_skills(adventure, hero):
                if (skill := adventure.tables.skills[key]).heal and not skill.hostile:
                    tip = partial(self.screen.describe.skill, key, hero)
                    behaviour = self.screen.behaviour(self._command("skill", key), tip)
                    cost = self.texts("rpg.hud.mp", mp=skill.mp)
                    wares[key] = Ware(
                        behaviour, skill.icon, self.texts.name(skill.name), cost, MANA
                    )
        return list(wares.values())

    def _item(self, key: str) -> Ware:
        item, number = (
            self._adventure.tables.items[key],
            self._adventure.fighter(self._chosen).number,
        )
        if item.use:
            command = self._command("item", key)
        else:
            command = f"equip {key} {number}" if item.slot else f"item {key}"
        behaviour = self.screen.behaviour(command, partial(self.screen.describe.item, key))
        count = self.texts("rpg.count", count=self._adventure.state.bag[key])
        return Ware(behaviour, item.icon, self.texts.name(item.name), count)
