"""Hands the mouse, keys and pad to a screen's buttons, to its focus, or to its own hooks."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.focus import DIRECTIONS, TAB_STEPS, Focus
from game.engine.gui.host import Host
from game.engine.gui.input_target import InputTarget
from game.engine.gui.tooltip import Tooltip
from game.engine.gui.widgets import Button, Hotspot, Line
from game.engine.input.keystroke import Keystroke

if TYPE_CHECKING:
    from arcade.gui import UIMouseEvent

_NOWHERE = (-1.0, -1.0)


class Binding(NamedTuple):
    action: str
    run: Callable[[], object]


class InputRouter:
    def __init__(self, target: InputTarget, focus: Focus, tooltip: Tooltip, host: Host) -> None:
        self._target = target
        self._focus = focus
        self._tooltip = tooltip
        self._host = host
        self._inputs = host.inputs
        self._hovered: Area | None = None
        self._left_at: Point | None = None
        """Where the pointer was when the screen or dialog under it changed."""

    def scene_changed(self) -> None:
        """A tip that came up under a resting pointer would seem to be left over from before."""
        self._tooltip.hide()
        self._left_at = self._inputs.pointer

    def press(self, button: Button) -> None:
        if button.reason:
            self._host.notifier.refuse(button.reason)
        else:
            self._host.audio.event("click")
            button.behaviour.action()

    def let_go(self) -> None:
        """The screen won't hear the release of what is held, so that ends here, with no click."""
        for spot in self._target.top_layer.hotspots():
            spot.let_go()
        self._target.let_go()

    def dialog_opening(self, dialog: Dialog) -> None:
        self.let_go()
        self.scene_changed()
        for spot in self._target.top_layer.hotspots():  # nothing below stays active
            spot.hovered = False
        dialog.focus_below = self._focus.name
        self._focus.hide()
        self._focus.return_to(None)
        self._host.audio.event("unfold")

    def dialog_closed(self, dialog: Dialog) -> None:
        self.scene_changed()
        self._focus.return_to(dialog.focus_below)

    # The mouse

    def _dispatch(self, event: UIMouseEvent) -> bool:
        spots = list(self._target.top_layer.hotspots())
        return any(spot.takes(event) for spot in reversed(spots))

    def mouse_moved(self, point: Point) -> None:
        self._focus.hide()
        self._inputs.pointer, self._left_at = point, None
        self._target.pointer_moved(point)

    def mouse_pressed(self, point: Point, button: int, modifiers: int) -> None:
        from arcade.gui import UIMousePressEvent  # start-up doesn't wait for that package

        self._focus.hide()
        self._inputs.pointer = point
        self._target.top_layer.refresh()  # an earlier event of this frame may have changed it
        event = UIMousePressEvent(self, round(point[0]), round(point[1]), button, modifiers)
        if not self._dispatch(event) and not self._target.dialogs:
            self._target.pointer_pressed(point, button)

    def mouse_released(self, point: Point, button: int, modifiers: int) -> None:
        from arcade.gui import UIMouseReleaseEvent

        if any(b.pressed and b.area.contains(point) for b in self._target.top_layer.buttons()):
            self._tooltip.dismiss()
        event = UIMouseReleaseEvent(self, round(point[0]), round(point[1]), button, modifiers)
        if not self._dispatch(event):
            self._target.pointer_released(point, button)

    def hover(self) -> None:
        """Runs in every frame, since buttons also appear under a pointer that is not moving."""
        target, stop = self._target, self._focus.follow()
        pointer = self._inputs.pointer or _NOWHERE
        active: Hotspot | None = None
        for spot in target.top_layer.hotspots():
            spot.hovered = stop is None and spot.area.contains(pointer)
            spot.focused = stop is not None and spot is stop.spot
            active = spot if spot.hovered or spot.focused else active
        if isinstance(active, Button) and active.area != self._hovered:
            self._host.audio.event("hover")
        self._hovered = active.area if active else None
        is_covered = self._host.covers(target)
        if is_covered or (pointer == self._left_at and not (active and active.focused)):
            self._tooltip.hide()
        elif active:
            self._tooltip.show(self._tip_of(active), active.area)
        else:
            self._tooltip.show(*(([], PAGE) if target.dialogs else target.tip_at(pointer)))

    def _tip_of(self, spot: Hotspot) -> list[Line]:
        lines = spot.tooltip()
        if lines and isinstance(spot, Button) and (key := spot.behaviour.key):
            lines.append(Line(self._host.texts("ui.key", key=self._inputs.name(key)), theme.MUTED))
        return lines

    # Keys and the pad

    def key_pressed(self, stroke: Keystroke) -> None:
        dialogs = self._target.dialogs
        self._target.top_layer.refresh()
        if dialogs and dialogs[-1].takes_key(stroke):
            return
        if binding := self.route(partial(self._key_action, stroke)):
            binding.run()

    def key_released(self, stroke: Keystroke) -> None:
        if action := self._key_action(stroke, self._target.key_group):
            self._target.hotkey_released(action)

    def _key_action(self, stroke: Keystroke, group: str) -> str | None:
        digits_steer = not (self._target.uses_digits and self._target.in_play)
        keys, stroke = self._inputs.keys, stroke.with_twins(digits_steer)
        action = keys.action(group, stroke)
        yields = action in self._target.yielding_keys and action not in keys.own
        return None if yields and keys.action("menu", stroke) in keys.own else action

    def route(self, action_in: Callable[[str], str | None]) -> Binding | None:
        """What a key or control would do now, given its action in each group of config/keys/.

        The window's keys come first. A game's own come next, except while the focus is shown.
        """
        target, focus = self._target, self._focus
        if common := action_in("window"):
            return Binding(common, partial(self.window_key, common))
        own, menu = action_in(target.key_group), action_in("menu")
        steer = Binding(menu, partial(focus.act, menu)) if menu else None
        if steer and focus.name and (menu in DIRECTIONS or not target.focus_is_cursor):
            return steer
        for button in target.top_layer.buttons():
            if own and button.behaviour.key == own:
                return Binding(own, button.press)
        if not target.in_play:
            return steer
        if own:
            return Binding(own, partial(target.hotkey, own))
        return steer if target.focus_is_cursor or menu in TAB_STEPS else None

    def window_key(self, action: str) -> None:
        target = self._target
        focus_stays = target.focus_is_cursor and self._inputs.pad_in_use
        if action == "window.back" and target.in_play and target.cancel():
            self._host.audio.event("back")
        elif action == "window.back" and target.in_play and self._focus.name and not focus_stays:
            self._focus.hide()
        elif action == "window.back":
            self._host.audio.event("back")
            target.top.back()
        elif action == "window.help":
            target.show_help()
        elif action != "window.menu":
            self._host.window_key(action)
        elif target.dialogs:
            target.top.back()
        elif menu := next((b for b in target.layer.buttons() if b.behaviour.name == "menu"), None):
            menu.press()
        else:
            target.menu_key()
