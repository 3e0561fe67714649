"""A battle on screen: paints its field, plays its turns back, and takes the player's input."""

import arcade

from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.menu import Menu
from game.engine.gui.widgets import Line
from game.modes.rpg.content.terrain import STEPS
from game.modes.rpg.view.art import painting
from game.modes.rpg.view.dialogs.results import DefeatDialog, VictoryDialog
from game.modes.rpg.view.effects.playback import Playback
from game.modes.rpg.view.field import marks
from game.modes.rpg.view.field.figures import Figure
from game.modes.rpg.view.hud import plates
from game.modes.rpg.view.hud.battle_hud import PANEL, BattleHud
from game.modes.rpg.view.hud.orders import Orders
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen

RESULT_DELAY_SECONDS = 0.6
_PLAIN_BACKDROP = "sprites/rpg/backdrops/forest.png"
_SHAKEN = Area(0, 0, PANEL.width, PANEL.y).inset(8)


class BattleScreen(AdventureScreen):
    music = "rpg_battle"

    def on_show_view(self) -> None:
        fight = self.adventure.state.fight
        assert fight
        self._fight, self._encounter = fight, self.tables.encounters[fight.encounter]
        self._playback = Playback(self.host, self.match)
        self._orders: Orders | None = None
        self._decided_for = 0.0
        self._told_result = False
        self._take_orders()
        self.host.audio.event("boss" if self._encounter.boss else "rpg/encounter")
        super().on_show_view()

    def _take_orders(self) -> None:
        if not self._orders and not self._playback.busy and self.adventure.phase == "battle":
            self._orders = Orders(self, self._fight.queue[0])

    def build(self, layer: Layer) -> None:
        area = self.tables.areas.get(self.adventure.state.area)
        backdrop = self._encounter.backdrop or (area.backdrop if area else _PLAIN_BACKDROP)
        self._painting, self._brush = painting(self.host, backdrop), SpriteBatch(self.host.canvas)
        self.build_bar(layer)
        BattleHud(self, self._playback, lambda: self._orders).build(layer, self._encounter.name)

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
        brush.clear()
        if orders:
            marks.ring(self.host, brush, playback.figures[orders.hero], theme.GOLD, playback.now)
        for target in targets:
            marks.ring(self.host, brush, target, theme.BAD, playback.now)
        playback.paint(brush)
        for target in targets:
            marks.pointer(self.host, brush, target, playback.now)
        cameras = [self.canvas.camera()]
        if any(shake := playback.screen_shake.offset):  # the still picture fills the gap behind it
            cameras.append(self.canvas.camera(_SHAKEN.moved(shake), shake))
        for camera in cameras:
            self._painting.draw(camera)
            with camera.activate():
                brush.draw()

    def draw_layers(self) -> None:
        """Damage is written last, or the monsters' signs would hide it."""
        super().draw_layers()
        if not self.dialogs:
            self._brush.clear()
            self._playback.paint_numbers(self._brush)
            with self.canvas.camera().activate():
                self._brush.draw()

    # Dialogs

    def _open_result(self) -> None:
        fight = self._fight
        if not self._told_result:
            levelled = fight.rewards and fight.rewards.old_level < self.adventure.state.level
            self.host.audio.event("rpg/level_up" if levelled else str(fight.result))
        self._told_result = True
        if fight.rewards:
            self.dialogs.open(VictoryDialog(self, fight.rewards))
        elif not self.match.game.over:
            self.dialogs.open(DefeatDialog(self))
        else:
            self.dialogs.open(
                Menu(self.dialogs, self.texts(f"rpg.result.{fight.result}"), self.ways_out())
            )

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

    def pointer_moved(self, point: Point) -> None:
        if self._orders and (figure := self._figure_at(point)):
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
