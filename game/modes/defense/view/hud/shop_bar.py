"""The bar below the field: everything that gold and tokens buy, and the recipe book."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, Line, Live, PagedCells, Tip, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.gui.widgets import Button
from game.modes.defense.sim import army, prices
from game.modes.defense.view.controls import Controls

_BAR = Area(0, 612, 1008, 108)
_ODDS_ROWS, _SMALL_ODDS_ROWS = 3, 5


class ShopBar:
    def __init__(
        self,
        layer: Layer,
        controls: Controls,
        key_name: Callable[[str], str],
        open_tokens: Callable[[], None],
        open_book: Callable[[], None],
    ) -> None:
        self._layer = layer
        self._controls = controls
        self._key_name = key_name
        self._texts = controls.texts
        self._battle = controls.battle
        draw, chances, tiles = row(_BAR.padded(8, 8, 0, 8), 176, 150, FILL, gap=6)
        has_wall = self._battle.field.has_wall
        token, odds, physical, magic, *repair, book = tiles.columns(5 + has_wall, 6)
        layer.box(_BAR, theme.BAR)
        self._draw_button(draw)
        layer.section(lambda: self._battle.state.odds_level, partial(self._odds, area=chances))
        self._token(token, open_tokens)
        self._upgrade(odds, "odds", self._odds_tip)
        self._upgrade(physical, "physical", tip_of(partial(self._damage_tip, "physical")))
        self._upgrade(magic, "magic", tip_of(partial(self._damage_tip, "magic")))
        if has_wall:
            self._repair(*repair)
        self._book(book, open_book)

    def _button(self, area: Area, behaviour: Behaviour, style: theme.ButtonStyle) -> Button:
        """A button with the name of its key in the corner."""
        key = self._key_name(behaviour.key or "")
        self._layer.text(_top_line(area), key, theme.SMALL, theme.MUTED)
        return self._layer.button(area, behaviour, style=style)

    def _tile(
        self,
        area: Area,
        behaviour: Behaviour,
        title: Live[str],
        price: Callable[[], int | None] | None = None,
        style: theme.ButtonStyle = theme.PLAIN,
    ) -> Area:
        """Returns its footer, which is free if it has no price."""
        layer, button = self._layer, self._button(area, behaviour, style)
        picture, caption, footer = column(area.padded(4, 7, 4), 34, 24, 16)
        button.pictures.append(layer.picture(icon(behaviour.name), picture.centre, 34))
        layer.text(caption, title, theme.SMALL, button.text_colour, "center")
        if price:
            self._price(footer, price, partial(button.text_colour, theme.GOLD))
        return footer

    def _price(
        self, footer: Area, price: Callable[[], int | None], colour: Live[theme.Colour]
    ) -> None:
        left, right = row(footer.padded(left=footer.width / 2 - 29), 18, 54, gap=3)
        coin = self._layer.picture(icon("gold"), left.centre, 18)

        def text() -> str:
            coin.visible = price() is not None
            return self._texts("defense.shop.top") if price() is None else f"{price():,}"

        self._layer.text(right, text, theme.STRONG, colour)

    def _draw_button(self, area: Area) -> None:
        layer, texts, battle = self._layer, self._texts, self._battle
        tip = tip_of(self._draw_tip)
        behaviour = self._controls.behaviour("draw", "draw", tip, "draw")
        button = self._button(area, behaviour, theme.PRIMARY)
        picture, details = row(area.padded(left=6), 80, 83)
        title, footer = column(details.padded(top=14), 29, 26)
        coin, price = row(footer, 22, FILL, gap=5)
        button.pictures.append(layer.picture(icon("draw"), picture.moved((0, -4)).centre, 56))
        layer.text(title, texts("defense.shop.draw"), theme.HEADING, button.text_colour)
        layer.picture(icon("gold"), coin.centre, coin.width)
        gold = partial(button.text_colour, theme.GOLD)
        layer.text(price, lambda: f"{prices.draw(battle):,}", theme.HEADING, gold)
        note, full = area.padded(4, area.height - 22, 4, 4), texts("defense.shop.full")
        layer.text(note, lambda: full * army.is_full(battle), theme.SMALL, theme.GOLD, "center")

    def _draw_tip(self) -> str:
        step, every = prices.draw_step(self._battle), self._battle.economy.draw_price.every
        key = "draw_flat" if not step else "draw_tip" if every == 1 else "draw_steps"
        left = every - self._battle.state.draws % every
        return self._texts(f"defense.shop.{key}", step=step, every=every, left=left)

    def _odds(self, layer: Layer, area: Area) -> None:
        """A long list takes the title's place, in smaller type."""

        def put(part: Layer, line: Area, tier_id: str) -> None:
            tier = self._controls.tables.tiers[tier_id]
            name, colour = self._texts.name(tier.name), theme.colour(tier.colour)
            chance = part.text(
                line.padded(left=56), _percent(odds[tier_id]), style, colour, "right"
            )
            part.text(line.padded(right=max(44, chance.width + 4)), name, style, colour)

        odds, title = prices.odds(self._battle), self._texts("defense.shop.chances")
        layer.box(area, theme.WELL)
        if len(odds) <= _ODDS_ROWS:
            top, _, *lines = column(area.padded(10, 6, 10), 18, 2.5, *[19] * _ODDS_ROWS)
            layer.text(top, title, theme.SMALL, theme.MUTED)
            style = theme.STRONG
        else:
            lines, style = (
                column(area.padded(10, 3, 10, 4), *[FILL] * _SMALL_ODDS_ROWS),
                theme.SMALL,
            )
            layer.hotspot(area._replace(height=lines[-1].y - area.y), tip_of(title))
        PagedCells("odds", self._texts, lines).fill(layer, list(odds), put)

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

    def _damage_tip(self, damage_type: str) -> str:
        word = self._texts(f"defense.word.{damage_type}")
        bonus = self._battle.player.stats["upgrade_bonus"]
        now = prices.upgrade_bonus(self._battle, damage_type)
        return self._texts("defense.shop.damage_tip", type=word, bonus=bonus, now=now)

    def _upgrade(self, area: Area, what: str, tip: Tip) -> None:
        state = self._battle.state

        def level() -> str:
            count = state.odds_level if what == "odds" else state.damage_levels[what]
            return f"+{count}" if count else ""

        behaviour = self._controls.behaviour(what, f"upgrade {what}", tip, what)
        price = partial(prices.upgrade, self._battle, what)
        self._tile(area, behaviour, self._texts(f"defense.shop.{what}"), price)
        self._layer.text(_top_line(area), level, theme.STRONG, theme.GOOD, "right")

    def _repair(self, area: Area) -> None:
        texts, battle = self._texts, self._battle
        tip = tip_of(lambda: texts("defense.shop.repair_tip", amount=prices.repair_amount(battle)))
        behaviour = self._controls.behaviour("repair", "repair", tip, "repair")
        self._tile(area, behaviour, texts("defense.shop.repair"), partial(prices.repair, battle))

    def _token(self, area: Area, open_tokens: Callable[[], None]) -> None:
        state, tables, texts = self._battle.state, self._controls.tables, self._texts
        draws = partial(prices.draws_for_a_token, self._battle)

        def title() -> str:
            return texts("defense.shop.token", count=state.tokens)

        def tip() -> str:
            return texts("defense.shop.token_tip", draws=draws(), run=state.unlucky_draws)

        commons = tables.drawable_by_tier[tables.lowest_tier] or list(tables.units)
        refusal = partial(self._controls.refusal, f"pick {commons[0]}")
        behaviour = Behaviour("token", open_tokens, refusal, tip_of(tip), "defense.token")
        meter = self._tile(area, behaviour, title, style=theme.READY).padded(10, 3, 10, 4)
        self._layer.bar(meter, lambda: state.unlucky_draws / draws(), theme.GOOD)

    def _book(self, area: Area, open_book: Callable[[], None]) -> None:
        tip = tip_of(self._texts("defense.shop.book_tip"))
        behaviour = Behaviour("book", open_book, tip=tip, key="defense.book")
        footer = self._tile(area, behaviour, self._texts("defense.shop.book"))
        pill = footer.centred(footer.width - 20, 20)

        def badge(layer: Layer) -> None:
            if ready := self._controls.combinations("combine"):
                layer.box(pill, theme.BADGE)
                text = self._texts("defense.shop.ready", count=len(ready))
                layer.text(pill.inset(4), text, theme.SMALL, theme.WHITE, "center")

        self._layer.section(self._controls.army_key, badge)


def _top_line(button: Area) -> Area:
    return button.inset(8)._replace(height=10)


def _percent(share: float) -> str:
    return f"{share * 100:.3g}%"
