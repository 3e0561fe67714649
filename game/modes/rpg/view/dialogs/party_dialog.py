"""The heroes, their gear and skills, and the bag. A clicked item is used on the chosen hero."""

from functools import partial
from typing import get_args

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, DialogStack, Layer, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.rpg.content.schema import MAX_PARTY, SkillChoice, Slot
from game.modes.rpg.sim import party
from game.modes.rpg.sim.components import Gear, Source
from game.modes.rpg.view.art import MANA, health_colour, rpg_icon
from game.modes.rpg.view.controller import Controller
from game.modes.rpg.view.dialogs.adventure_dialog import AdventureDialog
from game.modes.rpg.view.dialogs.skill_choice_dialog import offer_skills
from game.modes.rpg.view.item_grid import ItemButton, ItemGrid

_SLOT_ICONS = {"weapon": "sword", "armour": "vest", "charm": "charm"}


class PartyDialog(AdventureDialog):
    default_button = "hero 1"

    def __init__(self, dialogs: DialogStack, controller: Controller) -> None:
        super().__init__(dialogs, controller)
        self._chosen = self.adventure.side("heroes")[0]
        self._skills = ItemGrid(self.texts, 2, 6, "more skills")
        self._bag = ItemGrid(self.texts, 3, 5)

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 1160, 668, self.texts("rpg.hud.party"), close_key="rpg.bag")
        level = self.texts("rpg.hud.level", level=self.adventure.state.level)
        layer.label(level, (room.x + 200, room.y - 30), theme.HEADING)  # beside the title
        layer.label(self.describe.experience(), (room.x + 310, room.y - 29), colour=theme.MUTED)
        layer.section(
            lambda: (self._chosen, self._skills.page, self._bag.page, self.controller.revision()),
            partial(self._build_contents, room=room),
        )

    def _build_contents(self, layer: Layer, room: Area) -> None:
        heroes, headings, lists = column(room, 266, 40, FILL)
        cards, name = heroes.columns(MAX_PARTY, 12), self.describe.name(self._chosen)
        for hero, card in zip(self.adventure.side("heroes"), cards, strict=False):
            self._build_card(layer, hero, card)
        widths = cards[0].width, FILL
        for key, area in zip(("skills", "bag"), row(headings, *widths, gap=12), strict=True):
            title = self.texts(f"rpg.party.{key}", name=name)
            layer.text(area, title, theme.HEADING, theme.GOLD)
        skill_list, bag = row(lists, *widths, gap=12)
        self._skills.build(layer, skill_list, self._skill_buttons())
        usable = [*self._healing_buttons(), *map(self._item_button, self.adventure.state.bag)]
        self._bag.build(layer, bag, usable)
        if not usable:
            layer.text(bag, self.texts("rpg.party.empty"), align="center")

    def _build_card(self, layer: Layer, hero: int, card: Area) -> None:
        fighter, stats = self.adventure.fighter(hero), self.adventure.stats(hero)
        head, gear = column(card, 136, FILL, gap=6)
        portrait, lines = row(head.padded(right=12), 120, FILL)
        name, points, bars, other_stats = column(lines.padded(top=10), 28, 28, 24, 40)
        hp_bar, mp_bar = column(bars, 12, 9, gap=3)
        chosen, health = hero == self._chosen, fighter.hp / stats.hp
        choose = Behaviour(f"hero {fighter.number}", partial(setattr, self, "_chosen", hero))
        layer.button(head, choose, style=theme.CARD_CHOSEN if chosen else theme.TILE)
        layer.picture(self.adventure.creature(hero).sprite, portrait.centre, 120)
        colour = theme.GOLD if chosen else theme.PAPER
        layer.text(name, self.describe.name(hero), theme.HEADING, colour)
        if any(offer.hero == hero for offer in party.offers(self.adventure)):
            layer.picture(rpg_icon("fork"), (name.right - 12, name.centre[1]), 30)
        layer.text(points, self.describe.hp_and_mp(hero))
        layer.bar(hp_bar, health, health_colour(health))
        layer.bar(mp_bar, fighter.mp / max(1, stats.mp), MANA)
        layer.text(other_stats, self.describe.stats(hero).text, theme.SMALL)
        for slot, cell in zip(get_args(Slot), grid(gear, 1, 36, gap=4), strict=False):
            self._slot_button(hero, slot).put(layer, cell)

    def _slot_button(self, hero: int, slot: str) -> ItemButton:
        command = f"unequip {slot} {self.adventure.fighter(hero).number}"
        if not (key := self.adventure.world.get(hero, Gear).worn.get(slot)):
            text = self.texts(f"rpg.party.{slot}")
            return ItemButton(self.controller.behaviour(command), rpg_icon(_SLOT_ICONS[slot]), text)
        tip = tip_of(*self.describe.item(key, compare=False), self.texts("rpg.party.take_off"))
        item, behaviour = self.tables.items[key], self.controller.behaviour(command, tip)
        return ItemButton(behaviour, item.icon, self.texts.name(item.name))

    def _skill_buttons(self) -> list[ItemButton]:
        """The open choices come first, so that they are never on a later page. Then by level."""
        hero, offers = party.row_of(self.adventure, self._chosen), party.offers(self.adventure)
        first = []
        rest = [(level, self._skill_button(key, level)) for key, level in hero.skills.items()]
        for choice in hero.offered_choices:
            if key := party.picked(self.adventure, self._chosen, choice):
                rest.append((choice.level, self._skill_button(key, choice.level)))
            elif (self._chosen, choice) in offers:
                first.append(self._choice_button(choice))
            else:
                rest.append((choice.level, self._choice_button(choice)))
        return first + [button for _, button in sorted(rest, key=lambda pair: pair[0])]

    def _choice_button(self, choice: SkillChoice) -> ItemButton:
        texts, hero, is_open = self.texts, self._chosen, choice.level <= self.adventure.state.level
        locked = None if is_open else texts("rpg.party.learnt_at", level=choice.level)
        behaviour = Behaviour(
            f"choice {choice.skills[0]}",
            partial(offer_skills, self.dialogs, self.controller, [party.Offer(hero, choice)]),
            lambda: locked,
            lambda: [line for key in choice.skills for line in self.describe.skill(key, hero)],
        )
        note = locked or texts("rpg.hud.level", level=choice.level)
        title = texts("rpg.learn.choose")
        return ItemButton(behaviour, rpg_icon("fork"), title, note, style=theme.READY)

    def _skill_button(self, key: str, level: int) -> ItemButton:
        """It only shows a tooltip."""
        skill, learnt = self.tables.skills[key], level <= self.adventure.state.level
        locked = None if learnt else self.texts("rpg.party.learnt_at", level=level)
        tip = partial(self.describe.skill, key, self._chosen)
        behaviour = Behaviour(f"about {key}", lambda: None, lambda: locked, tip)
        cost = self.texts("rpg.hud.mp", mp=skill.mp) if skill.mp else ""
        name, colour = self.texts.name(skill.name), MANA if learnt else theme.MUTED
        return ItemButton(behaviour, skill.icon, name, locked or cost, colour, theme.TILE)

    def _command(self, source: Source, key: str) -> str:
        number = self.adventure.fighter(self._chosen).number
        aimed = self.adventure.action(source, key).takes_target
        return f"{source} {key} {number}" if aimed else f"{source} {key}"

    def _healing_buttons(self) -> list[ItemButton]:
        buttons = {}
        for hero in self.adventure.side("heroes"):
            for key in party.known_skills(self.adventure, hero):
                if (skill := self.tables.skills[key]).heal and not skill.hostile:
                    tip = partial(self.describe.skill, key, hero)
                    behaviour = self.controller.behaviour(self._command("skill", key), tip)
                    name, cost = self.texts.name(skill.name), self.texts("rpg.hud.mp", mp=skill.mp)
                    buttons[key] = ItemButton(behaviour, skill.icon, name, cost, MANA)
        return list(buttons.values())

    def _item_button(self, key: str) -> ItemButton:
        item, number = self.tables.items[key], self.adventure.fighter(self._chosen).number
        if item.use:
            command = self._command("item", key)
        else:
            command = f"equip {key} {number}" if item.slot else f"item {key}"
        behaviour = self.controller.behaviour(command, partial(self.describe.item, key))
        count = self.texts("rpg.count", count=self.adventure.state.bag[key])
        return ItemButton(behaviour, item.icon, self.texts.name(item.name), count)
