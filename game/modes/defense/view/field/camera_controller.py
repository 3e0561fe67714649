"""How the player moves over a field that is zoomed, and whether the overlay is shown."""

from game.engine.graphics.geometry import Point
from game.modes.defense.view.field.ground import FIELD, Ground

SMALLEST_PLAYABLE_TILE = 20
KEY_STEP = 160
EDGE = 24
EDGE_SPEED = 700
"""In page units a second, while a unit is held at the field's edge."""

_SCROLLS = {"look_left": (-1, 0), "look_right": (1, 0), "look_up": (0, -1), "look_down": (0, 1)}
_ZOOMS = {"zoom_in": 1, "zoom_out": -1}


class CameraController:
    """It outlives the field's view, which is built again when the window is resized."""

    def __init__(self, ground: Ground) -> None:
        self.overlay_shown = False
        self._camera = ground.camera
        self._size = ground.field.columns, ground.field.rows, ground.camera.aspect
        self._wheel = 0.0
        self.advice_due = self._camera.tile < SMALLEST_PLAYABLE_TILE
        """A large map starts zoomed in, and the player is told once how to see all of it."""
        if self.advice_due:
            while self._camera.tile < 1.5 * SMALLEST_PLAYABLE_TILE:
                self._camera.zoom(1)
            self._camera.show(ground.field.gate)

    def look_like(self, earlier: "CameraController") -> None:
        """After a hot reload, it shows the same part of a map that has kept its size."""
        self.overlay_shown = earlier.overlay_shown
        if self._size == earlier._size:
            self.advice_due = earlier.advice_due
            self._camera.show(earlier._camera.to_map(FIELD.centre), earlier._camera.tile)

    def takes_key(self, verb: str) -> bool:
        if verb == "overlay":
            self.overlay_shown = not self.overlay_shown
        elif verb == "whole_map":
            self._camera.fit()
        elif verb in _ZOOMS:
            self._camera.zoom(_ZOOMS[verb])
        elif verb in _SCROLLS:
            self._camera.scroll(*(KEY_STEP * sign for sign in _SCROLLS[verb]))
        else:
            return False
        return True

    def turn_wheel(self, notches: float, pointer: Point) -> None:
        if FIELD.contains(pointer):
            self._wheel += notches  # a touchpad sends fractions
            steps = int(self._wheel)
            self._wheel -= steps
            self._camera.zoom(steps, pointer)

    def scroll_at_edge(self, pointer: Point, seconds: float) -> None:
        inner, step = FIELD.inset(EDGE), EDGE_SPEED * seconds
        across = (pointer[0] > inner.right) - (pointer[0] < inner.x)
        down = (pointer[1] > inner.bottom) - (pointer[1] < inner.y)
        self._camera.scroll(across * step, down * step)
