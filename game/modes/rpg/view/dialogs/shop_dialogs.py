"""The shop and the inn. Each is open for as long as the game is in its phase."""

from dataclasses import replace
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, DialogStack, Layer, Line, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.rpg.content.schema import Business
from game.modes.rpg.sim import party
from game.modes.rpg.sim.components import Gear
from game.modes.rpg.view.art import rpg_icon
from game.modes.rpg.view.controller import Controller
from game.modes.rpg.view.dialogs.adventure_dialog import AdventureDialog
from game.modes.rpg.view.item_grid import ItemButton, ItemGrid


class BusinessDialog(AdventureDialog):
    def back(self) -> None:
        self.close_with("leave")

    def close_with(self, command: str) -> None:
        self.dialogs.close()
        self.controller.send(command)

    def build_frame(self, layer: Layer, business: Business, width: float, height: float) -> Area:
        """Adds the frame, the shopkeeper and the party's gold, and returns the area beside them."""
        name, state = self.texts.name, self.adventure.state
        side, rest = row(self.frame(layer, width, height, name(business.name)), 240, FILL, gap=16)
        portrait, greeting, gold = column(side.padded(left=12, right=12), 184, FILL, 56, gap=2)
        coin, amount = row(gold.padded(left=52), 44, FILL)
        layer.box(side, theme.WELL)
        layer.picture(self.tables.speakers[business.keeper].sprite, portrait.centre, 170)
        layer.paragraphs(greeting, [Line(name(business.greeting), style=theme.BODY)], "center")
        layer.picture(icon("gold"), coin.centre, 30)
        layer.text(amount, lambda: f"{state.gold:,}", theme.HEADING, theme.GOLD)
        return rest


class InnDialog(BusinessDialog):
    default_button = "rest"

    def build(self, layer: Layer) -> None:
        inn, texts = self.tables.inns[self.adventure.state.inn or ""], self.texts
        room = self.build_frame(layer, inn, 660, 420)
        heroes, promise, rest, leave = column(room, 168, FILL, 50, 50, gap=6)
        for hero, cell in zip(self.adventure.side("heroes"), grid(heroes, 1, 48, 6), strict=False):
            portrait, lines = row(cell, 56, FILL, gap=6)
            name, points = column(lines.padded(top=6), 20, 20)
            layer.picture(self.adventure.creature(hero).sprite, portrait.centre, 54)
            layer.text(name, self.describe.name(hero), theme.STRONG)
            layer.text(points, self.describe.hp_and_mp(hero), colour=theme.MUTED)
        layer.text(promise, texts("rpg.inn.promise"), wrap=True)
        refusal = partial(self.controller.refusal, "rest")
        behaviour = Behaviour("rest", partial(self.close_with, "rest"), refusal)
        text = texts("rpg.inn.rest" if inn.price else "rpg.inn.rest_free", price=inn.price)
        layer.button(rest, behaviour, text, rpg_icon("inn"), theme.PRIMARY)
        layer.button(leave, Behaviour("leave", self.back), texts("rpg.inn.leave"))


class ShopDialog(BusinessDialog):
    default_button = "tab buy"

    def __init__(self, dialogs: DialogStack, controller: Controller) -> None:
        super().__init__(dialogs, controller)
        self._shop = self.tables.shops[self.adventure.state.shop or ""]
        self._verb = "buy"
        self._grid = ItemGrid(self.texts, 2, 5)

    def build(self, layer: Layer) -> None:
        tabs, items = column(self.build_frame(layer, self._shop, 1000, 480), 44, FILL, gap=14)
        for verb, tab in zip(("buy", "sell"), tabs.columns(2, 6), strict=True):
            behaviour = Behaviour(f"tab {verb}", partial(self._select_tab, verb))
            text = self.texts(f"rpg.shop.{verb}")
            layer.button(tab, behaviour, text, style=partial(self._tab_style, verb))
        layer.section(
            lambda: (self._verb, self._grid.page, self.controller.revision()),
            partial(self._build_items, area=items),
        )

    def _select_tab(self, verb: str) -> None:
        self._verb, self._grid.page = verb, 0

    def _tab_style(self, verb: str) -> theme.ButtonStyle:
        return theme.CHOSEN if verb == self._verb else theme.TILE

    def _build_items(self, layer: Layer, area: Area) -> None:
        items, bag = self.tables.items, self.adventure.state.bag
        keys = self._shop.wares if self._verb == "buy" else [k for k in bag if items[k].price]
        self._grid.build(layer, area, [self._item_button(key) for key in keys])
        if not keys:
            layer.text(area, self.texts("rpg.shop.nothing"), align="center")

    def _item_button(self, key: str) -> ItemButton:
        item, held = self.tables.items[key], self.adventure.state.bag.get(key, 0)
        price = item.price if self._verb == "buy" else party.selling_price(self.adventure, key)
        name, command = self.texts.name(item.name), f"{self._verb} {key}"
        title = self.texts("rpg.shop.held", item=name, count=held) if held else name
        behaviour = self.controller.behaviour(command, partial(self.describe.item, key))
        notes = [self.describe.summary(key)]
        if self._verb == "buy":
            behaviour = replace(behaviour, action=partial(self._buy, key))
            notes.append(self._wearers(key))
        note = " · ".join(filter(None, notes))
        return ItemButton(behaviour, item.icon, title, note, price=price)

    def _fitting(self, key: str) -> list[int]:
        adventure, item = self.adventure, self.tables.items[key]
        heroes = adventure.side("heroes")
        return [hero for hero in heroes if party.can_wear(item, adventure.fighter(hero).kind)]

    def _wearers(self, key: str) -> str:
        """Who wears it already, so that nobody buys a second by mistake. Or else who alone can."""
        adventure, fitting = self.adventure, self._fitting(key)
        wearing = [hero for hero in fitting if key in adventure.world.get(hero, Gear).worn.values()]
        if not wearing and len(fitting) in (0, len(adventure.side("heroes"))):
            return ""
        names = ", ".join(map(self.describe.name, wearing or fitting))
        return self.texts("rpg.shop.worn_by" if wearing else "rpg.shop.only_for", names=names)

    def _buy(self, key: str) -> None:
        """New gear goes straight onto the hero who wears the cheapest item in its slot."""
        adventure, item = self.adventure, self.tables.items[key]

        def price_worn(hero: int) -> int:
            worn = adventure.world.get(hero, Gear).worn.get(item.slot or "")
            return self.tables.items[worn].price if worn else -1

        hero = min(self._fitting(key), key=price_worn, default=None)
        if self.controller.send(f"buy {key}") and hero and price_worn(hero) < item.price:
            self.controller.send(f"equip {key} {adventure.fighter(hero).number}")
            notice = self.texts("rpg.shop.worn", name=self.describe.name(hero), item=item.name)
            self.controller.notifier.show(notice, theme.GOOD)
