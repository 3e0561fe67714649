"""Picking units up and putting them down with the focus, in place of the mouse."""

from typing import TYPE_CHECKING

from game.engine.graphics.geometry import Area, Point
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.hud.top_bar import SPEEDS

if TYPE_CHECKING:
    from game.modes.defense.view.screens.battle_screen import BattleScreen

# The map scrolls while the cursor is still this many tiles from the edge.
_MARGIN = 2.5


class SlotCursor:
    """The screen's focus is the cursor, so it also walks off the field, onto the buttons."""

    def __init__(self, screen: "BattleScreen", ground: Ground) -> None:
        self._screen = screen
        self._ground = ground

    def areas(self) -> dict[str, Area]:
        side = 0.9 * self._ground.camera.tile
        return {
            name: Area(x - side / 2, y - side / 2, side, side)
            for name, (x, y) in self._screen.landmarks().items()
            if FIELD.contains((x, y)) and name.startswith("slot ")
        }

    def moved(self, name: str | None) -> None:
        if not (name and name.startswith("slot ")):
            self._screen.field.let_go()
            return
        at = self._screen.landmarks()[name]
        inner = FIELD.inset(min(_MARGIN * self._ground.camera.tile, FIELD.height / 2))
        x, y = min(inner.right, max(inner.x, at[0])), min(inner.bottom, max(inner.y, at[1]))
        self._ground.camera.scroll(at[0] - x, at[1] - y)

    def press(self, point: Point) -> None:
        """The first press takes a unit and the second puts it down, as the two ends of a drag."""
        field, controls = self._screen.field, self._screen.controls
        if field.holds_unit:
            field.release(point)
        elif unit := controls.unit_on(self._ground.slot_at(point)):
            field.lift(unit.slot)
            self._screen.host.audio.event("select")
        else:
            controls.selected_slot = None

    def takes_key(self, verb: str) -> bool:
        """The arrows scroll a zoomed map. With the whole of it in view, they call the cursor."""
        whole, pacer = self._ground.camera.area, self._screen.controls.pacer
        if verb == "faster":
            pacer.speed = SPEEDS[(SPEEDS.index(pacer.speed) + 1) % len(SPEEDS)]
            self._screen.host.audio.event("click")
        elif (
            verb.startswith("look_")
            and max(whole.width - FIELD.width, whole.height - FIELD.height) < 1
        ):
            self._screen.focus.act(f"menu.{verb.removeprefix('look_')}")
        else:
            return False
        return True
