"""The focus: how keys and the pad get to whatever the mouse can point at."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.input_target import InputTarget
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Button, Hotspot
from game.engine.input.inputs import Inputs

DIRECTIONS = {"menu.left": (-1, 0), "menu.right": (1, 0), "menu.up": (0, -1), "menu.down": (0, 1)}
TAB_STEPS = {"menu.next": 1, "menu.previous": -1}
_RING = theme.BoxStyle((*theme.WHITE[:3], 0), theme.WHITE, radius=11, border_width=3)
_RING_EDGE = theme.BoxStyle((*theme.INK[:3], 0), theme.INK, radius=13, border_width=3)


class Stop(NamedTuple):
    """A place where the focus can rest, like a tab stop."""

    name: str
    area: Area
    spot: Hotspot | None = None
    """None for a landmark."""


def neighbour(stops: Sequence[Stop], current: Stop, action: str) -> Stop:
    if action in TAB_STEPS:
        return stops[(stops.index(current) + TAB_STEPS[action]) % len(stops)]
    across, down = DIRECTIONS[action]
    here = current.area

    def offsets(stop: Stop) -> tuple[float, float]:
        x, y = (stop.area.centre[axis] - here.centre[axis] for axis in (0, 1))
        return x * across + y * down, abs(x * down + y * across)

    def cost(stop: Stop) -> float:
        """A gap to the side counts most, so that the focus keeps to its row or column."""
        (ahead, aside), there = offsets(stop), stop.area
        reach = (here.height + there.height if across else here.width + there.width) / 2
        return ahead + (aside / 4 if aside < reach - 1 else 3 * aside)

    return min((stop for stop in stops if offsets(stop)[0] > 1), key=cost, default=current)


class Focus:
    """It remembers a name, since the buttons themselves are often rebuilt."""

    def __init__(self, target: InputTarget, inputs: Inputs, canvas: Canvas) -> None:
        self._inputs = inputs
        self._target = target
        self.name: str | None = None
        """None while it is hidden."""
        self._last: Stop | None = None
        self._ring = Layer(canvas)
        self._ring_at: Area | None = None

    def stops(self) -> list[Stop]:
        target, found = self._target, dict[str, Stop]()
        buttons = target.top_layer.buttons()
        for button in buttons:
            name = button.behaviour.name
            while name in found:
                name += "+"
            found[name] = Stop(name, button.area, button)
        if target.in_play or self._inputs.pad_in_use:  # a menu's keys only go to its buttons
            for spot in target.top_layer.hotspots():
                if not any(button.area.contains(spot.area.centre) for button in buttons):
                    name = "tip {:.0f} {:.0f}".format(*spot.area.centre)
                    found[name] = Stop(name, spot.area, spot)
        if not target.dialogs:
            found |= {name: Stop(name, area) for name, area in target.focus_areas().items()}
        return [stop for stop in found.values() if target.may_focus(stop.name)]

    def hide(self) -> None:
        if self.name:
            self.name = None
            if self._last and not self._last.spot:
                self._inputs.pointer = None
            self._target.focus_moved(None)

    def _rest_on(self, stop: Stop) -> None:
        """On a landmark it stands in for the pointer, so the screen shows what it would then."""
        self.name, self._last = stop.name, stop
        self._inputs.pointer = None if stop.spot else stop.area.centre

    def _move_to(self, stop: Stop) -> None:
        self._rest_on(stop)
        self._target.focus_moved(stop.name)

    def return_to(self, name: str | None) -> None:
        """Restores the focus after a dialog, unless it would take the arrow keys from a game."""
        target = self._target
        returns = target.focus_is_cursor if target.in_play else self._inputs.pad_in_use
        self.name, self._last = name if returns else None, None

    def restart(self) -> None:
        """Shows it at the first stop, wherever it was before."""
        self.hide()
        self._last = None
        self.act("menu.next")

    def act(self, action: str) -> None:
        if not (stops := self.stops()):
            return
        named = {stop.name: stop for stop in stops}
        current = named.get(self.name or "")
        if not current and not self._target.in_play:
            top = self._target.top
            start = None if action == "menu.press" else named.get(top.first_stop)
            current = start or named.get(top.default_button)
        if not current:
            if action != "menu.press" or self._target.in_play:
                self._move_to(self._first(stops))
        elif action != "menu.press":
            self._move_to(neighbour(stops, current, action))
        elif isinstance(current.spot, Button):
            current.spot.press()
        elif not current.spot:
            if self._target.in_play and not self._target.focus_is_cursor:
                self.hide()
            self._target.press_landmark(current.name, current.area.centre)

    def _first(self, stops: Sequence[Stop]) -> Stop:
        target = self._target
        if target.in_play and target.focus_is_cursor:
            stops = [stop for stop in stops if not stop.spot] or stops
        wanted = (target.top.first_stop, target.top.default_button, self._last and self._last.name)
        return next((stop for name in wanted for stop in stops if stop.name == name), stops[0])

    def follow(self) -> Stop | None:
        """Finds its stop in this frame. With a pad it stays shown on screens that need it."""
        target = self._target
        is_needed = target.focus_is_cursor or not target.in_play
        is_kept = is_needed and self._inputs.pad_in_use and target.takes_input
        if not self.name and not is_kept:
            return None
        stops = self.stops()
        stop = next((stop for stop in stops if stop.name == self.name), None)
        if not stop and stops and is_kept:
            stop = self._nearest(stops, self._last) if self.name and self._last else None
            stop = stop or self._first(stops)
        if stop:
            self._rest_on(stop)
        else:
            self.hide()
        return stop

    @staticmethod
    def _nearest(stops: Sequence[Stop], lost: Stop) -> Stop | None:
        alike = (stop for stop in stops if type(stop.spot) is type(lost.spot))
        return min(alike, key=lambda s: math.dist(s.area.centre, lost.area.centre), default=None)

    def forget_ring(self) -> None:
        self._ring.clear()
        self._ring_at = None

    def draw(self) -> None:
        if not self.name or not self._last:
            return
        if self._ring_at != (area := self._last.area):
            self.forget_ring()
            self._ring.box(area.inset(-6), _RING_EDGE)
            self._ring.box(area.inset(-4), _RING)
            self._ring_at = area
        self._ring.draw()
