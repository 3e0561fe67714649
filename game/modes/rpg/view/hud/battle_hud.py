"""All that is written over a battle: headings, plates, the orders, their explanation, the log."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour, Line
from game.engine.text import Name
from game.modes.rpg.sim import forecast
from game.modes.rpg.view.dialogs.results import LogDialog, write_log
from game.modes.rpg.view.effects.playback import Playback
from game.modes.rpg.view.field.figures import Figure
from game.modes.rpg.view.hud import plates
from game.modes.rpg.view.hud.orders import Orders
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen

PANEL = Area(0, 540, 1280, 180)
ORDERS = Area(8, 548, 640, 164)
EXPLANATION = Area(656, 548, 284, 164)
LOG = Area(948, 548, 324, 164)


class BattleHud:
    def __init__(
        self, screen: AdventureScreen, playback: Playback, orders: Callable[[], Orders | None]
    ) -> None:
        self._screen, self._playback, self._current_orders = screen, playback, orders
        self._texts, self._describe = screen.texts, screen.describe
        self._adventure = screen.adventure

    @property
    def _orders(self) -> Orders | None:
        return self._current_orders()

    def build(self, layer: Layer, title: Name) -> None:
        screen, playback = self._screen, self._playback
        layer.label(self._texts.name(title), (60, 17), theme.HEADING, width=360)
        round_text = partial(self._texts, "rpg.battle.round")
        layer.label(lambda: round_text(round=playback.round), (60, 39), theme.SMALL, theme.MUTED)
        layer.label(self._headline, (640, 17), theme.HEADING, theme.GOLD, "center", 420)
        layer.label(self._prompt, (640, 39), theme.SMALL, theme.MUTED, "center", 420)
        layer.box(PANEL, theme.BAR)
        layer.box(EXPLANATION, theme.WELL)
        open_log = partial(screen.dialogs.open, LogDialog(screen))
        more = Behaviour("log", open_log, None, screen.tip("battle.log_tip"), "rpg.log")
        layer.button(LOG, more, style=theme.TILE)
        layer.section(
            lambda: playback.log[-8:],
            lambda part: write_log(part, self._texts, playback.log, LOG.inset(10)),
        )
        layer.section(
            lambda: self._orders and (self._orders, self._orders.layout_key), self._build_orders
        )
        layer.section(self._explanation, self._build_explanation)
        for figure in playback.figures.values():
            self._build_figure(layer, figure)
        layer.section(
            lambda: self._orders and (self._orders, self._orders.use, self._orders.aim),
            self._build_forecasts,
        )

    def _build_figure(self, layer: Layer, figure: Figure) -> None:
        def active() -> bool:
            return self._orders is not None and self._orders.hero == figure.entity

        layer.section(
            lambda: (active(), figure.down, figure.is_gone),
            lambda part: plates.build_plate(part, self._screen, figure, active()),
        )
        layer.section(
            lambda: figure.statuses,
            partial(plates.build_statuses, screen=self._screen, figure=figure),
        )
        layer.section(
            lambda: figure.intent, partial(plates.build_intent, screen=self._screen, figure=figure)
        )

    def _build_orders(self, layer: Layer) -> None:
        if self._orders:
            self._orders.build(layer, ORDERS)
        else:
            layer.box(ORDERS, theme.WELL)
            hint = self._texts("rpg.battle.hurry", key=self._screen.host.inputs.name("rpg.confirm"))
            layer.label(
                lambda: hint if self._playback.busy and not self._screen.host.replaying else "",
                ORDERS.centre,
                theme.BODY,
                theme.MUTED,
                "center",
            )

    def _build_forecasts(self, layer: Layer) -> None:
        if not (orders := self._orders):
            return
        figures = self._playback.figures
        for hero in (figure for figure in figures.values() if figure.side == "heroes"):
            plates.build_incoming(layer, self._screen, hero, list(figures.values()))
        for aim in orders.open_aims:
            assert orders.use
            action = self._adventure.action(*orders.use)
            for target in aim.targets:
                outcome = forecast.outcome(self._adventure, orders.hero, action, target)
                plates.build_preview(
                    layer, self._screen, figures[target], outcome, aim == orders.aim
                )

    def _explanation(self) -> list[Line]:
        if not self._orders:
            return []
        if (aim := self._orders.aim) and len(aim.targets) == 1:
            return self._describe.fighter(aim.targets[0])
        pointed = next((b.behaviour.name for b in self._screen.layer.buttons() if b.hovered), None)
        return self._orders.explanation(pointed or self._screen.focus.name)

    def _build_explanation(self, layer: Layer) -> None:
        room = EXPLANATION.inset(10)
        layer.paragraphs(self._explanation(), (room.x, room.y), room.width, room.bottom + 8)

    def _headline(self) -> str:
        if acted := self._playback.caption:
            tables = self._screen.tables
            record = (tables.skills if acted.source == "skill" else tables.items)[acted.id]
            return self._texts(
                "rpg.battle.action", name=self._describe.name(acted.fighter), action=record.name
            )
        if self._orders:
            return self._texts("rpg.battle.turn", name=self._describe.name(self._orders.hero))
        return ""

    def _prompt(self) -> str:
        if not (orders := self._orders):
            return ""
        step = "choose" if not orders.aiming else "aim" if len(orders.open_aims) > 1 else "confirm"
        return self._texts(f"rpg.battle.{step}")
