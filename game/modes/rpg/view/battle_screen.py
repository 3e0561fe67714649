"""A battle on screen: the field above, and below it the orders, their explanation and the log."""

from functools import partial

import arcade

from game.modes.rpg import forecast
from game.modes.rpg.terrain import STEPS
from game.modes.rpg.view import marks, plates
from game.modes.rpg.view.art import painting
from game.modes.rpg.view.figures import Figure
from game.modes.rpg.view.match_screen import MatchScreen
from game.modes.rpg.view.orders import Orders
from game.modes.rpg.view.playback import Playback
from game.modes.rpg.view.results import DefeatDialog, LogDialog, VictoryDialog, write_log
from game.ui import theme
from game.ui.brush import Brush
from game.ui.geometry import PAGE, Area, Point
from game.ui.layer import Layer
from game.ui.menu import Menu
from game.ui.widgets import Behaviour, Line

PANEL = Area(0, 540, 1280, 180)
ORDERS = Area(8, 548, 640, 164)
EXPLANATION = Area(656, 548, 284, 164)
LOG = Area(948, 548, 324, 164)
RESULT_DELAY_SECONDS = 0.6
_PLAIN_BACKDROP = "sprites/rpg/backdrops/forest.png"


class BattleScreen(MatchScreen):
    music = "rpg_battle"

    def on_show_view(self) -> None:
        fight = self.adventure.state.fight
        assert fight
        self._fight, self._encounter = fight, self.tables.encounters[fight.encounter]
        self._playback = Playback(self.window, self.match)
        self._orders: Orders | None = None
        self._decided_for = 0.0
        self._told_result = False
        self._take_orders()
        self.window.audio.event("boss" if self._encounter.boss else "rpg/encounter")
        super().on_show_view()

    def _take_orders(self) -> None:
        if not self._orders and not self._playback.busy and self.adventure.phase == "battle":
            self._orders = Orders(self, self._fight.queue[0])

    # Building

    def build(self, layer: Layer) -> None:
        playback, area = self._playback, self.tables.areas.get(self.adventure.state.area)
        backdrop = self._encounter.backdrop or (area.backdrop if area else _PLAIN_BACKDROP)
        self._painting, self._brush = painting(self.window, backdrop), Brush(self.window)
        self.build_bar(layer)
        layer.label(self.texts.name(self._encounter.name), (60, 17), theme.HEADING, width=360)
        round_text = partial(self.texts, "rpg.battle.round")
        layer.label(lambda: round_text(round=playback.round), (60, 39), theme.SMALL, theme.MUTED)
        layer.label(self._headline, (640, 17), theme.HEADING, theme.GOLD, "center", 420)
        layer.label(self._prompt, (640, 39), theme.SMALL, theme.MUTED, "center", 420)
        layer.box(PANEL, theme.BAR)
        layer.box(EXPLANATION, theme.WELL)
        more = Behaviour("log", self._open_log, None, self.tip("battle.log_tip"), "rpg.log")
        layer.button(LOG, more, style=theme.TILE)
        layer.section(
            lambda: playback.log[-8:],
            lambda part: write_log(part, self.texts, playback.log, LOG.inset(10)),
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
            lambda part: plates.build_plate(part, self, figure, active()),
        )
        layer.section(
            lambda: figure.statuses, partial(plates.build_statuses, screen=self, figure=figure)
        )
        layer.section(
            lambda: figure.intent, partial(plates.build_intent, screen=self, figure=figure)
        )

    def _build_orders(self, layer: Layer) -> None:
        if self._orders:
            self._orders.build(layer, ORDERS)
        else:
            layer.box(ORDERS, theme.WELL)
            hint = self.texts("rpg.battle.hurry", key=self.window.keys.name("rpg.confirm"))
            layer.label(
                lambda: hint if self._playback.busy and not self.window.replay else "",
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
            plates.build_incoming(layer, self, hero, list(figures.values()))
        for aim in orders.open_aims:
            assert orders.use
            action = self.adventure.action(*orders.use)
            for target in aim.targets:
                outcome = forecast.outcome(self.adventure, orders.hero, action, target)
                plates.build_preview(layer, self, figures[target], outcome, aim == orders.aim)

    def _explanation(self) -> list[Line]:
        if not self._orders:
            return []
        if (aim := self._orders.aim) and len(aim.targets) == 1:
            return self.describe.fighter(aim.targets[0])
        pointed = next((b.behaviour.name for b in self.layer.buttons() if b.hovered), None)
        return self._orders.explanation(pointed or self.focus.name)

    def _build_explanation(self, layer: Layer) -> None:
        room = EXPLANATION.inset(10)
        layer.paragraphs(self._explanation(), (room.x, room.y), room.width, room.bottom + 8)

    def _headline(self) -> str:
        if acted := self._playback.caption:
            record = (self.tables.skills if acted.source == "skill" else self.tables.items)[
                acted.id
            ]
            return self.texts(
                "rpg.battle.action", name=self.describe.name(acted.fighter), action=record.name
            )
        if self._orders:
            return self.texts("rpg.battle.turn", name=self.describe.name(self._orders.hero))
        return ""

    def _prompt(self) -> str:
        if not (orders := self._orders):
            return ""
        step = "choose" if not orders.aiming else "aim" if len(orders.open_aims) > 1 else "confirm"
        return self.texts(f"rpg.battle.{step}")

    # Frames

    def show(self, events: list[object]) -> None:
        if self.adventure.state.fight is not self._fight:  # a retry, with new monsters
            self.navigator.show_match(self.match)
            return
        self._orders = None
        self._playback.add(events)

    def perform(self, command: str) -> None:
        self._playback.finish()
        super().perform(command)

    def update(self, seconds: float) -> None:
        seconds *= self.navigator.speed
        if not (self.dialogs and self._playback.busy):
            self._playback.update(seconds)
        self._take_orders()
        if self._fight.result and not self._playback.busy and not self.dialogs:
            self._decided_for += seconds
            if self._decided_for >= RESULT_DELAY_SECONDS and not self._told_result:
                self._open_result()

    def draw_under(self) -> None:
        brush, playback, orders = self._brush, self._playback, self._orders
        aimed = orders.aim.targets if orders and orders.aim else ()
        targets = [playback.figures[entity] for entity in aimed]
        self._painting.draw()
        brush.clear()
        if orders:
            marks.ring(self.window, brush, playback.figures[orders.hero], theme.GOLD, playback.now)
        for target in targets:
            marks.ring(self.window, brush, target, theme.BAD, playback.now)
        playback.paint(brush)
        for target in targets:
            marks.pointer(self.window, brush, target, playback.now)
        brush.draw()
        playback.tremor.shake(Area(0, 0, PANEL.width, PANEL.y).inset(8))

    def draw_layers(self) -> None:
        """Damage is written last, or the monsters' signs would hide it."""
        super().draw_layers()
        if not self.dialogs:
            self._brush.clear()
            self._playback.paint_numbers(self._brush)
            self._brush.draw()

    # Dialogs

    def _open_log(self) -> None:
        self.open_dialog(LogDialog(self))

    def _open_result(self) -> None:
        fight = self._fight
        if not self._told_result:
            levelled = fight.spoils and fight.spoils.old_level < self.adventure.state.level
            self.window.audio.event("rpg/level_up" if levelled else str(fight.result))
        self._told_result = True
        if fight.spoils:
            self.open_dialog(VictoryDialog(self, fight.spoils))
        elif not self.match.game.over:
            self.open_dialog(DefeatDialog(self))
        else:
            self.open_dialog(Menu(self, self.texts(f"rpg.result.{fight.result}"), self.ways_out()))

    # Input. Any of it cuts a playback short, and brings back a result that was put aside.

    def _orders_awaited(self) -> Orders | None:
        if self._playback.busy:
            self._playback.finish()
            self._take_orders()
            return None
        if self._fight.result:
            self._open_result()
        return self._orders

    def _figure_at(self, point: Point) -> Figure | None:
        def covers(figure: Figure) -> bool:
            areas = () if figure.is_gone else (figure.body, plates.plate_of(figure))
            return any(area.contains(point) for area in areas)

        return next(filter(covers, self._playback.figures.values()), None)

    def hotkey(self, action: str) -> None:
        verb = action.removeprefix("rpg.")
        if not (orders := self._orders_awaited()):
            return
        if verb in STEPS:
            orders.move(verb)
        elif verb == "confirm":
            orders.confirm()
        elif verb.startswith("target_"):
            orders.strike(lambda entity: verb == f"target_{self.adventure.fighter(entity).number}")

    def pointer_pressed(self, point: Point, button: int) -> None:
        if not (orders := self._orders_awaited()):
            return
        if button != arcade.MOUSE_BUTTON_LEFT:
            orders.cancel()
        elif figure := self._figure_at(point):
            orders.strike(lambda entity: entity == figure.entity)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        super().on_mouse_motion(x, y, dx, dy)
        if self._orders and (figure := self._figure_at(self.window.fit.to_page(x, y))):
            self._orders.point_at(figure.entity)

    def back(self) -> None:
        if not (self._orders and self._orders.cancel()):
            self.open_menu()

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        figure = self._figure_at(point)
        if not figure or not self._orders or self._orders.aiming:
            return [], PAGE
        # Above its intent, which the player needs to see while choosing.
        return self.describe.fighter(figure.entity), figure.body._replace(y=figure.head - 58)

    def landmarks(self) -> dict[str, Point]:
        figures = self._playback.figures.values()
        return {f"{figure.side} {figure.number}": figure.body.centre for figure in figures}
