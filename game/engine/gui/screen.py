"""A screen and the dialogs over it: building them, and handing them the mouse and keys."""

from functools import partial
from typing import TYPE_CHECKING, Any

import arcade
from arcade.gui import UIEvent, UIMouseMovementEvent, UIMousePressEvent, UIMouseReleaseEvent

from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.focus import Focus
from game.engine.gui.layer import Layer
from game.engine.gui.notices import Tooltip
from game.engine.gui.routing import route
from game.engine.gui.widgets import Button, Hotspot, Line
from game.engine.sim.match import Match

if TYPE_CHECKING:
    from game.app.window import Window

_NOWHERE = (-1.0, -1.0)
_LANDMARK_SIDE = 52


class Screen(arcade.View):
    """Keeps no sprites of its own across `build`, which runs again when the window is resized."""

    window: "Window"
    match: Match[Any] | None = None
    """The match that it shows."""
    default_button = ""
    key_group = "menu"
    """Its hotkeys, in config/keys/."""
    focus_is_cursor = False
    """Whether it is played with the focus, so that its hotkeys work while that is shown."""
    notice_x = PAGE.centre[0]

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self.texts = window.texts
        self.dialogs: list[Dialog] = []
        self.layer = Layer(window)
        self.tooltip = Tooltip(window)
        self._dialog_layer = Layer(window)
        self.focus = Focus(self)
        self._hovered: Area | None = None

    # What a screen may fill in

    def build(self, layer: Layer) -> None:
        raise NotImplementedError

    @property
    def music(self) -> str | None:
        """The name of a file in resources/music/. With None, the last screen's goes on."""
        return None

    def update(self, seconds: float) -> None:
        """For animations: the time is already multiplied by the player's animation speed."""

    def draw_under(self) -> None:
        pass

    def back(self) -> None:
        self.window.go_home()

    def show_help(self) -> None:
        pass

    def notice_top(self) -> float:
        return 64

    def hotkey(self, action: str) -> None:
        """For a key that no button on screen claims."""

    def hotkey_released(self, action: str) -> None:
        pass

    def pointer_pressed(self, point: Point, button: int) -> None:
        pass

    def pointer_released(self, point: Point, button: int) -> None:
        pass

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        return [], PAGE

    def landmarks(self) -> dict[str, Point]:
        """Where the things are that can be clicked but are not buttons, by name."""
        return {}

    def focus_areas(self) -> dict[str, Area]:
        """Where the focus stops, besides buttons and tooltips."""
        side = _LANDMARK_SIDE
        return {name: Area(*at, 0, 0).centred(side, side) for name, at in self.landmarks().items()}

    def may_focus(self, name: str) -> bool:
        return True

    def focus_moved(self, name: str | None) -> None:
        pass

    def press_landmark(self, name: str, point: Point) -> None:
        if self.in_play:
            self.focus.hide()
        self.pointer_pressed(point, arcade.MOUSE_BUTTON_LEFT)
        self.pointer_released(point, arcade.MOUSE_BUTTON_LEFT)

    def save_point(self) -> object:
        """Its match is saved whenever this changes, and when the screen is left."""
        return len(self.match.history) if self.match else None

    def reread(self) -> None:
        """A data file was saved, and it has no match. Read what it shows, or raise DataError."""

    def show_again(self) -> None:
        """Its match has changed under it, by a reload."""
        if self.match:
            self.window.games[self.match.rules.game_id].view.resume(self.window, self.match)
        else:
            self.rebuild()

    def perform(self, command: str) -> None:
        """Show the next command of a replay. While `window.replay` is set, nothing else may act."""
        if self.match and not self.match.check(command):
            self.match.send(command)
            self.show_again()

    def between_steps(self, fraction: float) -> None:
        """How far a replay has come toward its next command."""

    # Building

    def on_show_view(self) -> None:
        self.rebuild()

    def on_hide_view(self) -> None:
        self.layer.clear()
        self._dialog_layer.clear()
        self.focus.forget_ring()

    def rebuild(self) -> None:
        self.focus.forget_ring()
        self.layer.clear()
        self.tooltip.show([], PAGE)
        self.build(self.layer)
        self._build_dialog()

    def open_dialog(self, dialog: Dialog) -> None:
        self._tell(UIMouseMovementEvent(self, -1, -1, 0, 0))  # nothing below stays lit
        dialog.focus_below = self.focus.name
        self.focus.hide()
        self.dialogs.append(dialog)
        self.window.audio.event("unfold")
        self.focus.return_to(None)
        self._build_dialog()

    def close_dialog(self) -> None:
        self.focus.return_to(self.dialogs.pop().focus_below)
        self._build_dialog()

    def _build_dialog(self) -> None:
        self._dialog_layer.clear()
        if self.dialogs:
            self._dialog_layer.fill(self.window.whole_area, theme.VEIL)
            self.dialogs[-1].build(self._dialog_layer)

    @property
    def top_layer(self) -> Layer:
        return self._dialog_layer if self.dialogs else self.layer

    @property
    def top(self) -> "Dialog | Screen":
        return self.dialogs[-1] if self.dialogs else self

    @property
    def in_play(self) -> bool:
        """Whether the directions belong to a game, and not to a menu."""
        return self.key_group != "menu" and not self.dialogs

    # Frames

    def on_update(self, delta_time: float) -> None:
        self.update(delta_time * self.window.settings.animation_speed)

    def on_draw(self) -> None:
        self.refresh_layers()
        self.clear()
        self.draw_under()
        self.draw_layers()

    def refresh_layers(self) -> None:
        self.follow_pointer()
        self.layer.refresh()
        self._dialog_layer.refresh()

    def draw_layers(self) -> None:
        self.layer.draw()
        if self.dialogs:
            self._dialog_layer.draw()
        self.focus.draw()
        if self is self.window.input_screen:
            self.window.notice.draw((self.notice_x, self.notice_top()))
        self.tooltip.draw()

    def follow_pointer(self) -> None:
        """In every frame and not on motion, since buttons also appear under a still pointer."""
        stop = self.focus.follow()
        pointer = self.window.pointer or _NOWHERE
        lit: Hotspot | None = None
        for spot in self.top_layer.hotspots():
            spot.hovered = stop is None and spot.area.contains(pointer)
            spot.focused = stop is not None and spot is stop.spot
            lit = spot if spot.hovered or spot.focused else lit
        if isinstance(lit, Button) and lit.area != self._hovered:
            self.window.audio.event("hover")
        self._hovered = lit.area if lit else None
        if lit:
            self.tooltip.show(lit.tooltip(), lit.area)
        else:
            self.tooltip.show(*(([], PAGE) if self.dialogs else self.tip_at(pointer)))

    # Input

    def _tell(self, event: UIEvent) -> bool:
        spots = list(self.top_layer.hotspots())
        return any(spot.dispatch_ui_event(event) for spot in reversed(spots))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.focus.hide()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.focus.hide()
        self.top_layer.refresh()  # an earlier event of this frame may have changed the buttons
        point = self.window.pointer = self.window.fit.to_page(x, y)
        event = UIMousePressEvent(self, round(point[0]), round(point[1]), button, modifiers)
        if not self._tell(event) and not self.dialogs:
            self.pointer_pressed(point, button)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        point = self.window.fit.to_page(x, y)
        event = UIMouseReleaseEvent(self, round(point[0]), round(point[1]), button, modifiers)
        if not self._tell(event):
            self.pointer_released(point, button)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.top_layer.refresh()
        if self.dialogs and self.dialogs[-1].takes_key(symbol):
            return
        if order := route(self, partial(self.window.keys.action, symbol=symbol)):
            order.carry_out()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if action := self.window.keys.action(self.key_group, symbol):
            self.hotkey_released(action)

    def common_key(self, action: str) -> None:
        is_kept = self.focus_is_cursor and self.window.pad.in_use
        if action == "window.back" and self.in_play and self.focus.name and not is_kept:
            self.focus.hide()
        elif action == "window.back":
            self.window.audio.event("back")
            self.top.back()
        elif action == "window.help":
            self.show_help()
        elif action == "window.menu":
            self.toggle_menu()
        else:
            self.window.common_key(action)

    def toggle_menu(self) -> None:
        menu = next((b for b in self.layer.buttons() if b.behaviour.name == "menu"), None)
        if menu and not self.dialogs:
            menu.press()
        elif self.dialogs or self.match:
            self.top.back()
        else:
            self.window.open_settings()
