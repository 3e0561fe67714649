"""The bar below the field: everything that gold and tokens buy, and the recipe book."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer, Live
from game.engine.gui.widgets import Behaviour, Button, Line
from game.modes.defense.sim import prices
from game.modes.defense.sim.observation import possible_combinations
from game.modes.defense.sim.systems.support import upgrade_bonus
from game.modes.defense.view.controls import Controls

_ODDS_ROWS = 3


class ShopBar:
    def __init__(
        self,
        layer: Layer,
        controls: Controls,
        open_tokens: Callable[[], None],
        open_book: Callable[[], None],
    ) -> None:
        self._layer = layer
        self._controls = controls
        self._texts = controls.texts
        self._battle = controls.battle
        layer.box(Area(0, 612, 1008, 108), theme.BAR)
        self._draw(Area(8, 620, 176, 92))
        layer.section(lambda: self._battle.state.odds_level, self._odds)
        token, odds, physical, magic, repair, book = Area(346, 620, 662, 92).columns(6, 6)
        self._token(token, open_tokens)
        self._upgrade(odds, "odds", self._odds_tip)
        self._upgrade(physical, "physical", partial(self._damage_tip, "physical"))
        self._upgrade(magic, "magic", partial(self._damage_tip, "magic"))
        self._repair(repair)
        self._book(book, open_book)

    def _tile(
        self,
        area: Area,
        behaviour: Behaviour,
        title: Live[str],
        style: Live[theme.ButtonStyle] = theme.PLAIN,
    ) -> Button:
        layer, x = self._layer, area.centre[0]
        button = layer.button(area, behaviour, style=style)
        button.pictures.append(layer.picture(icon(behaviour.name), (x, area.y + 24), 34))
        layer.label(
            title, (x, area.y + 53), theme.SMALL, button.text_colour, "center", area.width - 8
        )
        self._key_hint(area, behaviour)
        return button

    def _key_hint(self, area: Area, behaviour: Behaviour) -> None:
        key = self._controls.host.inputs.name(behaviour.key or "")
        self._layer.label(key, (area.x + 8, area.y + 13), theme.SMALL, theme.MUTED)

    def _price(self, button: Button, price: Callable[[], int | None]) -> None:
        x, y = button.area.centre[0], button.area.y + 73
        coin = self._layer.picture(icon("gold"), (x - 20, y), 18)

        def text() -> str:
            coin.visible = price() is not None
            return self._texts("defense.shop.top") if price() is None else f"{price():,}"

        colour = partial(button.text_colour, theme.GOLD)
        self._layer.label(text, (x - 8, y), theme.STRONG, colour, width=54)

    def _draw(self, area: Area) -> None:
        layer, texts = self._layer, self._texts
        tip = [Line(texts("defense.shop.draw_tip", step=self._battle.economy.draw_price.step))]
        behaviour = self._controls.behaviour("draw", "draw", tip.copy, "draw")
        button = layer.button(area, behaviour, style=theme.PRIMARY)
        button.pictures.append(layer.picture(icon("draw"), (area.x + 46, area.centre[1]), 60))
        x = area.x + 86
        layer.label(
            texts("defense.shop.draw"),
            (x, area.y + 31),
            theme.HEADING,
            button.text_colour,
            width=82,
        )
        layer.picture(icon("gold"), (x + 11, area.y + 60), 22)
        layer.label(
            lambda: f"{prices.draw(self._battle):,}",
            (x + 27, area.y + 60),
            theme.HEADING,
            partial(button.text_colour, theme.GOLD),
            width=56,
        )
        self._key_hint(area, behaviour)

    def _odds(self, layer: Layer) -> None:
        area = Area(190, 620, 150, 92)
        layer.box(area, theme.WELL)
        layer.label(
            self._texts("defense.shop.chances"),
            (area.x + 10, area.y + 15),
            theme.SMALL,
            theme.MUTED,
        )
        odds = prices.odds(self._battle)
        step = 57 / max(_ODDS_ROWS, len(odds))
        for row, (tier_id, chance) in enumerate(odds.items()):
            tier, y = self._controls.tables.tiers[tier_id], area.y + 36 + row * step
            colour = theme.colour(tier.colour)
            layer.label(
                self._texts.name(tier.name), (area.x + 10, y), theme.STRONG, colour, width=86
            )
            layer.label(_percent(chance), (area.right - 10, y), theme.STRONG, colour, "right")

    def _odds_tip(self) -> list[Line]:
        lines = [Line(self._texts("defense.shop.odds_tip"))]
        if prices.upgrade(self._battle, "odds") is not None:
            before = prices.odds(self._battle)
            for tier_id, chance in prices.odds(self._battle, levels_up=1).items():
                tier = self._controls.tables.tiers[tier_id]
                change = {"old": _percent(before.get(tier_id, 0)), "new": _percent(chance)}
                text = self._texts("defense.shop.odds_change", tier=tier.name, **change)
                lines.append(Line(text, theme.colour(tier.colour)))
        return lines

    def _damage_tip(self, damage_type: str) -> list[Line]:
        text = self._texts(
            "defense.shop.damage_tip",
            type=self._texts(f"defense.word.{damage_type}"),
            bonus=self._battle.economy.upgrade_bonus,
            now=upgrade_bonus(self._battle, damage_type),
        )
        return [Line(text)]

    def _upgrade(self, area: Area, what: str, tip: Callable[[], list[Line]]) -> None:
        state = self._battle.state

        def level() -> str:
            count = state.odds_level if what == "odds" else state.damage_levels[what]
            return f"+{count}" if count else ""

        behaviour = self._controls.behaviour(what, f"upgrade {what}", tip, what)
        button = self._tile(area, behaviour, self._texts(f"defense.shop.{what}"))
        self._layer.label(level, (area.right - 8, area.y + 13), theme.STRONG, theme.GOOD, "right")
        self._price(button, partial(prices.upgrade, self._battle, what))

    def _repair(self, area: Area) -> None:
        tip = [
            Line(self._texts("defense.shop.repair_tip", amount=prices.repair_amount(self._battle)))
        ]
        behaviour = self._controls.behaviour("repair", "repair", tip.copy, "repair")
        button = self._tile(area, behaviour, self._texts("defense.shop.repair"))
        self._price(button, partial(prices.repair, self._battle))

    def _token(self, area: Area, open_tokens: Callable[[], None]) -> None:
        state, tables, texts = self._battle.state, self._controls.tables, self._texts
        draws = self._battle.economy.bad_luck_draws
        commons = tables.units_by_tier[tables.lowest_tier] or list(tables.units)
        behaviour = Behaviour(
            "token",
            open_tokens,
            refusal=partial(self._controls.refusal, f"pick {commons[0]}"),
            tip=lambda: [
                Line(texts("defense.shop.token_tip", draws=draws, run=state.unlucky_draws))
            ],
            key="defense.token",
        )
        self._tile(
            area, behaviour, lambda: texts("defense.shop.token", count=state.tokens), theme.READY
        )
        meter = Area(area.x + 14, area.y + 68, area.width - 28, 9)
        self._layer.bar(meter, lambda: state.unlucky_draws / draws, theme.GOOD)

    def _book(self, area: Area, open_book: Callable[[], None]) -> None:
        tip = [Line(self._texts("defense.shop.book_tip"))]
        behaviour = Behaviour("book", open_book, tip=tip.copy, key="defense.book")
        self._tile(area, behaviour, self._texts("defense.shop.book"))

        def badge(layer: Layer) -> None:
            ready = sum(c.startswith("combine") for c in possible_combinations(self._battle))
            if ready:
                pill = Area(area.x + 14, area.y + 63, area.width - 28, 20)
                layer.box(pill, theme.BADGE)
                text = self._texts("defense.shop.ready", count=ready)
                layer.label(text, pill.centre, theme.SMALL, theme.WHITE, "center", pill.width - 8)

        self._layer.section(self._controls.army_key, badge)


def _percent(share: float) -> str:
    return f"{share * 100:.3g}%"
