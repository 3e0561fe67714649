"""Choosing the next battle, by its map, boss, twist and reward."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, Line, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.defense.expedition.state import Route
from game.modes.defense.view.expedition.offer_dialog import OfferDialog, cards
from game.modes.defense.view.field.thumbnail import Thumbnail

_ENEMY_CELLS, _ENEMY_SIDE = 10, 32


@dataclass(eq=False)
class RouteOffer(OfferDialog):
    thumbnail: Callable[[Route], Thumbnail]

    def heading(self) -> tuple[str, str]:
        battles, done = self.company.charter.row.battles, len(self.company.run.records)
        key = "last" if done + 1 == len(battles) else "next" if done else "first"
        about = self.texts("expedition.route.about", waves=len(battles[done].health))
        gold = self.company.run.gold + self.company.controls.battle.economy.starting_gold
        about += " " + self.texts("expedition.route.purse", gold=gold)
        return self.texts(f"expedition.route.{key}"), about

    def build_options(self, layer: Layer, area: Area) -> None:
        options = self.options
        for (command, option), card in zip(options.items(), cards(area, len(options)), strict=True):
            assert option.route
            self.card(layer, card, command)
            self._route(layer, card.inset(10), option.route)

    def build_buttons(self, layer: Layer, area: Area) -> None:
        held, take = row(area, FILL, 260, gap=12)
        self.put_held(layer, held)
        self.take_button(layer, take, self.texts("expedition.route.march"), "play")

    def _route(self, layer: Layer, area: Area, route: Route) -> None:
        company, texts = self.company, self.texts
        top, name, boss, twist, reward = column(area, 164, 30, 58, FILL, 88, gap=4)
        frame, enemies = row(top, FILL, 2 * _ENEMY_SIDE, gap=4)
        self.thumbnail(route).put(layer, frame)
        layer.text(name, company.place_name(route.place), theme.HEADING, theme.GOLD, "center")
        self._enemies(layer, enemies, route)
        foe = company.controls.tables.enemies[route.boss]
        advice = [Line(texts.name(foe.advice), theme.MUTED)] if foe.advice else []
        title = Line(texts("expedition.route.boss", name=foe.name), theme.BAD, theme.STRONG)
        self._line(layer, boss, foe.sprite, [title, *advice])
        if route.twist:
            describe = company.controls.describe
            self._line(layer, twist, describe.twist_icon(route.twist), describe.twist(route.twist))
        if len(company.run.records) + 1 < len(company.charter.row.battles):
            self._reward(layer, reward, route)

    def _enemies(self, layer: Layer, area: Area, route: Route) -> None:
        describe = self.company.controls.describe
        kinds = list(dict.fromkeys(self.company.charter.tables.places[route.place].enemies))
        for kind, cell in zip(kinds[:_ENEMY_CELLS], grid(area, 2, _ENEMY_SIDE, 0), strict=False):
            layer.picture(describe.enemy_portrait(kind).sprite, cell.centre, _ENEMY_SIDE)

    def _reward(self, layer: Layer, area: Area, route: Route) -> None:
        texts, words = self.texts, self.company.words
        layer.box(area, theme.PLAQUE)
        gold = texts("expedition.route.gold", gold=route.gold)
        picture: Sprite
        prizes, picture, about = [gold] * bool(route.gold or not route.relic), icon("gold"), []
        if route.relic:
            name, _, picture = words.relic(route.relic)
            prizes, about = [name, *prizes], words.effect(route.relic)
        title = texts("expedition.route.reward", prizes=" + ".join(prizes))
        self._line(layer, area.inset(4), picture, [Line(title, theme.GOOD, theme.STRONG), *about])

    def _line(self, layer: Layer, area: Area, picture: Sprite, lines: list[Line]) -> None:
        left, right = row(area, 46, FILL, gap=6)
        layer.picture(picture, (left.centre[0], left.y + 24), 42)
        layer.paragraphs(right.padded(top=2 if lines[1:] else 14), lines)
