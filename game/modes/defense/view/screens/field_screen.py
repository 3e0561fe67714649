"""The part of the battle screen that shows the field, and works it by mouse, keys and pad."""

import arcade

from game.engine.graphics.geometry import Area, Point
from game.engine.gui import Host, Layer, Line, MatchScreen
from game.engine.sim.match import Match
from game.modes.defense.sim.rules import Defense
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.camera_controller import CameraController
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.field_view import FieldView

# The map scrolls while the cursor is still this many tiles from the edge.
_SCROLL_MARGIN = 2.5


class FieldScreen(MatchScreen[Defense]):
    key_group = "defense"
    focus_is_cursor = True
    uses_digits = True
    notice_x = FIELD.centre[0]

    def __init__(self, host: Host, match: Match[Defense]) -> None:
        super().__init__(host, match)
        self.scenario = match.game.battle.scenario
        self.controls = Controls(match, host.texts, host.notifier, self.show_events)
        self.ground = Ground(host.page_canvas, host.assets, host.notifier.report, self.scenario)
        self.camera_controller = CameraController(self.ground)

    def build(self, layer: Layer) -> None:
        services = self.host.inputs, self.host.audio, self.host.notifier
        self.field = FieldView(layer, self.controls, self.ground, self.camera_controller, *services)

    def update(self, seconds: float) -> None:
        self.field.update(seconds, covered=bool(self.dialogs))

    def draw_under(self) -> None:
        self.field.draw(None if self.dialogs else self.host.inputs.pointer)

    def show_events(self, events: list[object]) -> None:
        for event in events:
            self.field.effects.show(event)

    def hotkey(self, action: str) -> None:
        verb, whole = action.removeprefix("defense."), self.ground.camera.area
        can_scroll = max(whole.width - FIELD.width, whole.height - FIELD.height) >= 1
        if verb.startswith("look_") and not can_scroll:
            self.focus.act(f"menu.{verb.removeprefix('look_')}")  # the arrows move the cursor
        elif not self.camera_controller.takes_key(verb):
            self.host.notifier.refuse(self.texts("defense.notice.select_first"))

    def let_go(self) -> None:
        self.field.let_go()

    # The mouse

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
            self.camera_controller.turn_wheel(scroll_y, self.canvas.fit.to_page(x, y))

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        return self.field.tip_at(point)

    # The focus is a cursor that moves over the slots, and off the field onto the buttons.

    def landmarks(self) -> dict[str, Point]:
        slots = enumerate(self.ground.field.slots)
        return {f"slot {number}": self.ground.camera.to_page(slot) for number, slot in slots}

    def slot_area(self, slot: int, tiles: float) -> Area | None:
        """A square of this many tiles around a slot, if the slot is in view."""
        camera = self.ground.camera
        at, side = camera.to_page(self.ground.field.slots[slot]), tiles * camera.tile
        return Area(*at, 0, 0).centred(side, side) if FIELD.contains(at) else None

    def focus_areas(self) -> dict[str, Area]:
        slots = range(len(self.ground.field.slots))
        return {f"slot {slot}": area for slot in slots if (area := self.slot_area(slot, 0.9))}

    def focus_moved(self, name: str | None) -> None:
        if not (name and name.startswith("slot ")):
            self.field.let_go()
            return
        at, camera = self.landmarks()[name], self.ground.camera
        inner = FIELD.inset(min(_SCROLL_MARGIN * camera.tile, FIELD.height / 2))
        x, y = min(inner.right, max(inner.x, at[0])), min(inner.bottom, max(inner.y, at[1]))
        camera.scroll(at[0] - x, at[1] - y)

    def press_landmark(self, name: str, point: Point) -> None:
        """The first press picks a unit up and the second puts it down, like the ends of a drag."""
        if self.field.holds_unit:
            self.field.release(point)
        elif unit := self.controls.unit_on(self.ground.slot_at(point)):
            self.field.lift(unit.slot)
            self.host.audio.event("select")
        else:
            self.controls.selected_slot = None
