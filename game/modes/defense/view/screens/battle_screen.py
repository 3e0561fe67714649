"""A battle on screen: runs its clock, and holds the field, the bars and the dialogs together."""

from typing import TYPE_CHECKING

import arcade

from game.engine.graphics.geometry import Area, Point
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer
from game.engine.gui.match_screen import MatchScreen
from game.engine.gui.widgets import Line
from game.engine.sim.match import Match
from game.modes.defense.achievements import Achievements
from game.modes.defense.sim.clock import MICROSECONDS_PER_TICK
from game.modes.defense.sim.commands.waiting import wait_command
from game.modes.defense.sim.events import UnitArrived
from game.modes.defense.sim.rules import Defense
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.dialogs.almanac import reopen_almanac
from game.modes.defense.view.dialogs.book_dialog import BookDialog
from game.modes.defense.view.dialogs.result_dialog import ResultDialog
from game.modes.defense.view.dialogs.token_dialog import TokenDialog
from game.modes.defense.view.field.camera_controller import CameraController
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.field_view import FieldView
from game.modes.defense.view.hud.banners import build_banners
from game.modes.defense.view.hud.shop_bar import ShopBar
from game.modes.defense.view.hud.side_panel import SidePanel, ranked_combinations
from game.modes.defense.view.hud.top_bar import build_top_bar
from game.modes.defense.view.screens.battle_menus import BattleMenus
from game.modes.defense.view.screens.slot_cursor import SlotCursor

if TYPE_CHECKING:
    from game.modes.defense.view.screens.navigation import Navigator

# The last blow is seen before the result covers it.
RESULT_DELAY_SECONDS = 1.0


class BattleScreen(MatchScreen[Defense]):
    key_group = "defense"
    focus_is_cursor = True
    notice_x = FIELD.centre[0]

    def __init__(self, host: Host, match: Match[Defense], navigator: "Navigator") -> None:
        super().__init__(host, match)
        self.controls = Controls(host, match, self.show_events)
        self._scenario = match.game.battle.scenario
        self.navigator = navigator
        self._achievements = Achievements(host.records, self._scenario.tables)
        self.is_withheld = self._achievements.withholds(match)
        """Whether it sets no record. Asked now, since a match stops counting as it ends."""
        self._ground = Ground(host.canvas, host.assets, host.notifier.report, self._scenario)
        self._camera_controller = CameraController(self._ground)
        self._cursor = SlotCursor(self, self._ground)
        self._over_for = 0.0
        self.menus = BattleMenus(self)
        self._lost_focus = False
        # A loaded game waits for its player.
        self.controls.pacer.paused = bool(match.history) and not host.replaying

    @property
    def music(self) -> str:
        return "defense" if self.controls.boss is None else "defense_boss"

    def save_point(self) -> object:
        return self.controls.battle.state.wave

    def twin(self) -> "BattleScreen":
        """A new screen for the same match."""
        return BattleScreen(self.host, self.match, self.navigator)

    def show_again(self) -> None:
        again = self.twin()
        again.controls.pacer, again.is_withheld = self.controls.pacer, self.is_withheld
        again._camera_controller.overlay_shown = self._camera_controller.overlay_shown
        self.host.show_view(again)
        reopen_almanac(self, again, again.controls.tables)

    def perform(self, command: str) -> None:
        self.controls.send(command)

    def between_steps(self, fraction: float) -> None:
        self.controls.pacer.fraction = fraction

    def build(self, layer: Layer) -> None:
        host = self.host
        self.field = FieldView(
            layer,
            self.controls,
            self._ground,
            self._camera_controller,
            host.inputs,
            host.audio,
            host.notifier,
        )
        build_top_bar(layer, self.controls, self.field.effects, self.menus.open_menu)
        ShopBar(layer, self.controls, self._open_tokens, self.open_book)
        SidePanel(layer, self.controls)
        build_banners(layer, self.controls)

    def draw_under(self) -> None:
        self.field.draw(None if self.dialogs else self.host.inputs.pointer)

    def on_update(self, delta_time: float) -> None:
        """The battle runs on real time; only its sparks follow the animation speed."""
        animated = delta_time * self.host.settings.animation_speed
        self.field.update(animated, covered=bool(self.dialogs))
        if isinstance(self.top, ResultDialog):
            self.top.age += animated
        self.advance(delta_time)

    def on_deactivate(self) -> None:
        self._lost_focus = True

    def on_activate(self) -> None:
        self._lost_focus = False  # a window may lose and regain it at once as it opens

    def advance(self, seconds: float) -> None:
        if self._lost_focus and not self.host.replaying:
            self._lost_focus, self.controls.pacer.paused = False, True
            self.field.let_go()
        if self.dialogs:
            self.field.let_go()
        elif self.match.game.over:
            self._over_for += seconds
            if self._over_for >= RESULT_DELAY_SECONDS:
                self.menus.open_result()
        elif not self.host.replaying and (due := self.controls.pacer.ticks_due(seconds)):
            self.controls.send(wait_command(due * MICROSECONDS_PER_TICK))

    def show_events(self, events: list[object]) -> None:
        for event in events:
            self.field.effects.show(event)
        for event in events:
            if isinstance(event, UnitArrived) and event.by == "combine":
                self._achievements.discover(event.kind)
        if self.match.game.over:
            self.keep_record()
            self.host.audio.event("victory" if self.match.game.won else "defeat")

    def keep_record(self) -> None:
        if not self.is_withheld:
            self._achievements.record(self.controls.battle)

    # Input

    def pointer_pressed(self, point: Point, button: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.field.press(point)
        else:
            self.field.let_go()
            self.controls.selected_slot = None

    def pointer_released(self, point: Point, button: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.field.release(point)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if not self.dialogs:
            self._camera_controller.turn_wheel(scroll_y, self.host.canvas.fit.to_page(x, y))

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        return self.field.tip_at(point)

    def landmarks(self) -> dict[str, Point]:
        slots = enumerate(self._ground.field.slots)
        return {f"slot {number}": self._ground.camera.to_page(slot) for number, slot in slots}

    def focus_areas(self) -> dict[str, Area]:
        return self._cursor.areas()

    def focus_moved(self, name: str | None) -> None:
        self._cursor.moved(name)

    def press_landmark(self, name: str, point: Point) -> None:
        self._cursor.press(point)

    def hotkey(self, action: str) -> None:
        verb, unit = action.removeprefix("defense."), self.controls.selected
        if self._cursor.takes_key(verb) or self._camera_controller.takes_key(verb):
            return
        if verb == "almanac":
            self.menus.open_almanac()
            return
        if verb not in {"combine", "merge"}:
            self.host.notifier.refuse(self.texts("defense.notice.select_first"))
            return
        commands = [c for c in ranked_combinations(self.controls) if c.split()[0] == verb]
        if unit and verb == "merge" and f"merge {unit.kind}" in commands and not unit.locked:
            self.controls.send(f"merge {unit.kind} {unit.slot}")
        elif commands:
            self.controls.send(commands[0])
        else:
            self.host.notifier.refuse(self.texts(f"defense.notice.nothing_to_{verb}"))

    def back(self) -> None:
        self.field.let_go()
        if self.controls.selected:
            self.controls.selected_slot = None
        else:
            self.menus.open_menu()

    # Dialogs. The battle stands still while one is open.

    def _open_tokens(self) -> None:
        self.dialogs.open(TokenDialog(self, self.controls))

    def open_book(self) -> None:
        controls = self.controls
        ready = (c.split()[1] for c in ranked_combinations(controls) if c.startswith("combine"))
        makeable = next((controls.tables.recipes[recipe].result for recipe in ready), None)
        chosen = controls.selected.kind if controls.selected else None
        self.dialogs.open(
            BookDialog(self, controls, chosen or controls.battle.state.goal or makeable)
        )
