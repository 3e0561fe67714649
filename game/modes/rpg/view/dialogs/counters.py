"""The shop and the inn. Each is open for as long as the game's phase says."""

from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour
from game.modes.rpg.content.schema import Business
from game.modes.rpg.sim import party
from game.modes.rpg.sim.components import Gear
from game.modes.rpg.view.art import emblem
from game.modes.rpg.view.item_grid import ItemGrid, Ware
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen

_KEEPER_WIDTH = 240


class Counter(Dialog):
    def __init__(self, screen: AdventureScreen) -> None:
        super().__init__(screen.dialogs)
        self.screen = screen

    def back(self) -> None:
        self.screen.dialogs.close()
        self.screen.send("leave")

    def build_front(self, layer: Layer, business: Business, width: float, height: float) -> Area:
        """The frame, the keeper and the purse. Returns the room beside them."""
        adventure, name = self.screen.adventure, self.texts.name
        room = self.frame(layer, width, height, name(business.name))
        side = room._replace(width=_KEEPER_WIDTH)
        x = side.centre[0]
        layer.box(side, theme.WELL)
        layer.picture(adventure.tables.speakers[business.keeper].sprite, (x, side.y + 92), 170)
        at = (x, side.y + 186)
        layer.label(name(business.greeting), at, align="center", width=side.width - 24, wrap=True)
        layer.picture(icon("gold"), (x - 34, side.bottom - 28), 30)
        at = (x - 12, side.bottom - 28)
        layer.label(lambda: f"{adventure.state.gold:,}", at, theme.HEADING, theme.GOLD)
        return room._replace(x=side.right + 16, width=room.width - side.width - 16)


class InnDialog(Counter):
    default_button = "rest"

    def build(self, layer: Layer) -> None:
        adventure, texts = self.screen.adventure, self.texts
        inn = adventure.tables.inns[adventure.state.inn or ""]
        room = self.build_front(layer, inn, 660, 420)
        for index, hero in enumerate(adventure.side("heroes")):
            y = room.y + index * 54
            layer.picture(adventure.creature(hero).sprite, (room.x + 28, y + 24), 54)
            layer.label(self.screen.describe.name(hero), (room.x + 62, y + 16), theme.STRONG)
            layer.label(
                self.screen.describe.vigour(hero), (room.x + 62, y + 36), colour=theme.MUTED
            )
        layer.label(texts("rpg.inn.promise"), (room.x, room.y + 174), width=room.width, wrap=True)
        rest = Behaviour("rest", self._rest, partial(self.screen.refusal, "rest"))
        text = texts("rpg.inn.rest" if inn.price else "rpg.inn.rest_free", price=inn.price)
        area = Area(room.x, room.bottom - 106, room.width, 50)
        layer.button(area, rest, text, emblem("inn"), theme.PRIMARY)
        leave = Behaviour("leave", self.back)
        layer.button(area._replace(y=room.bottom - 50), leave, texts("rpg.inn.leave"))

    def _rest(self) -> None:
        self.screen.dialogs.close()
        self.screen.send("rest")


class ShopDialog(Counter):
    default_button = "tab buy"

    def __init__(self, screen: AdventureScreen) -> None:
        super().__init__(screen)
        self._shop = screen.tables.shops[screen.adventure.state.shop or ""]
        self._verb = "buy"
        self._shelf = ItemGrid(2, 5)

    def build(self, layer: Layer) -> None:
        room = self.build_front(layer, self._shop, 1000, 480)
        for verb, tab in zip(("buy", "sell"), room._replace(height=44).columns(2, 6), strict=True):
            behaviour = Behaviour(f"tab {verb}", partial(self._turn_to, verb))
            text = self.texts(f"rpg.shop.{verb}")
            layer.button(tab, behaviour, text, style=partial(self._tab_style, verb))
        layer.section(
            lambda: (self._verb, self._shelf.page, self.screen.revision()),
            partial(self._stock, area=room._replace(y=room.y + 58, height=room.height - 58)),
        )

    def _turn_to(self, verb: str) -> None:
        self._verb, self._shelf.page = verb, 0

    def _tab_style(self, verb: str) -> theme.ButtonStyle:
        return theme.CHOSEN if verb == self._verb else theme.TILE

    def _stock(self, layer: Layer, area: Area) -> None:
        items, bag = self.screen.tables.items, self.screen.adventure.state.bag
        keys = self._shop.wares if self._verb == "buy" else [k for k in bag if items[k].price]
        self._shelf.build(layer, area, [self._ware(key) for key in keys])
        if not keys:
            layer.label(self.texts("rpg.shop.nothing"), area.centre, align="center")

    def _ware(self, key: str) -> Ware:
        screen, command = self.screen, f"{self._verb} {key}"
        item, held = screen.tables.items[key], screen.adventure.state.bag.get(key, 0)
        price = item.price if self._verb == "buy" else party.selling_price(screen.adventure, key)
        name = self.texts.name(item.name)
        title = self.texts("rpg.shop.held", item=name, count=held) if held else name
        behaviour = Behaviour(
            command,
            partial(self._buy, key) if self._verb == "buy" else partial(screen.send, command),
            partial(screen.refusal, command),
            partial(screen.describe.item, key),
        )
        return Ware(behaviour, item.icon, title, screen.describe.gist(key), price=price)

    def _buy(self, key: str) -> None:
        """New gear goes straight onto whoever has the poorest of its kind."""
        adventure, items = self.screen.adventure, self.screen.tables.items
        item = items[key]

        def worth_worn(hero: int) -> int:
            worn = adventure.world.get(hero, Gear).worn.get(item.slot or "")
            return items[worn].price if worn else -1

        heroes = adventure.side("heroes")
        fitting = [hero for hero in heroes if party.can_wear(item, adventure.fighter(hero).kind)]
        hero = min(fitting, key=worth_worn, default=None)
        if self.screen.send(f"buy {key}") and hero and worth_worn(hero) < item.price:
            self.screen.send(f"equip {key} {adventure.fighter(hero).number}")
            name = self.screen.describe.name(hero)
            self.screen.host.notifier.show(
                self.texts("rpg.shop.worn", name=name, item=item.name), theme.GOOD
            )
