"""Picking units up and putting them down with the focus, in place of the mouse."""

from game.engine.audio.mixer import Audio
from game.engine.graphics.geometry import Area, Point
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.ground import FIELD
from game.modes.defense.view.field_view import FieldView

# The map scrolls while the cursor is still this many tiles from the edge.
_MARGIN = 2.5


class SlotCursor:
    """The screen's focus is the cursor, so it can also move off the field, onto the buttons."""

    def __init__(self, field: FieldView, controls: Controls, audio: Audio) -> None:
        self._field = field
        self._ground = field.ground
        self._controls = controls
        self._audio = audio

    def slots(self) -> dict[str, Point]:
        slots = enumerate(self._ground.field.slots)
        return {f"slot {number}": self._ground.camera.to_page(slot) for number, slot in slots}

    def areas(self) -> dict[str, Area]:
        side = 0.9 * self._ground.camera.tile
        visible = (item for item in self.slots().items() if FIELD.contains(item[1]))
        return {name: Area(*at, 0, 0).centred(side, side) for name, at in visible}

    def moved(self, name: str | None) -> None:
        if not (at := self.slots().get(name or "")):
            self._field.let_go()
            return
        inner = FIELD.inset(min(_MARGIN * self._ground.camera.tile, FIELD.height / 2))
        x, y = min(inner.right, max(inner.x, at[0])), min(inner.bottom, max(inner.y, at[1]))
        self._ground.camera.scroll(at[0] - x, at[1] - y)

    def press(self, point: Point) -> None:
        """The first press picks a unit up and the second puts it down, like the ends of a drag."""
        if self._field.holds_unit:
            self._field.release(point)
        elif unit := self._controls.unit_on(self._ground.slot_at(point)):
            self._field.lift(unit.slot)
            self._audio.event("select")
        else:
            self._controls.selected_slot = None
