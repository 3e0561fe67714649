"""The part of the battle screen that shows the field, and works it by mouse, keys and pad."""

import arcade

from game.engine.graphics.geometry import Area, Point
from game.engine.gui import Host, Layer, Line, MatchScreen
from game.engine.sim.match import Match
from game.modes.defense.sim.events import UnitArrived, UnitMoved
from game.modes.defense.sim.rules import Defense
from game.modes.defense.view.aiming import Aim, Aimer
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.camera_controller import CameraController
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.field_view import FieldView
from game.modes.defense.view.hud.army_news import ArmyNews
from game.modes.defense.view.hud.cast_bar import CAST_KEYS

# The map scrolls while the cursor is still this many tiles from the edge.
_SCROLL_MARGIN = 2.5


class FieldScreen(MatchScreen[Defense]):
    key_group = "defense"
    focus_is_cursor = True
    uses_digits = True
    # Settings that were stored before these had keys may steer the cursor with the same letters.
    yielding_keys = (
        *CAST_KEYS,
        "defense.more_casts",
        "defense.palette",
        "defense.close_hint",
        "defense.pause_log",
        "defense.waves",
        "defense.unsell",
        "defense.relics",
    )
    notice_x = FIELD.centre[0]

    _frames = 0

    def __init__(self, host: Host, match: Match[Defense]) -> None:
        super().__init__(host, match)
        self.scenario = match.game.battle.scenario
        self.controls = Controls(match, host.texts, host.notifier, self.show_events)
        self.ground = Ground(host.page_canvas, host.assets, host.notifier.report, self.scenario)
        self.camera_controller = CameraController(self.ground)
        self.aimer = Aimer(self.controls, self.ground, host.notifier.refuse)
        self._news = ArmyNews(self.controls, host.audio, host.notifier)
        self._focus_before_aim: str | None = None
        self._aims_by_cursor = False

    def build(self, layer: Layer) -> None:
        services = self.host.inputs, self.host.audio, self.host.notifier
        parts = self.controls, self.ground, self.camera_controller, self.aimer
        self.field = FieldView(layer, *parts, *services)

    def update(self, seconds: float) -> None:
        if self.aimer.aim and not self.dialogs:
            self._update_aim(self.aimer.aim)
        self.field.update(seconds, covered=bool(self.dialogs))

    def draw_under(self) -> None:
        """If opening the screen takes long, the HUD, the map and the figures get a frame each."""
        self._frames += 1
        if self._frames <= 2:
            if not self.canvas.is_late:
                with self.ground.camera.world(self.canvas).activate():
                    self.ground.view.draw()
            if self.canvas.is_late:
                return
            self._frames = 2
        self.field.draw(None if self.dialogs else self.host.inputs.pointer)

    def show_events(self, events: list[object]) -> None:
        for event in events:
            if isinstance(event, UnitArrived) and event.by == "unsell":
                event = UnitMoved(event.slot)  # it is no news, so it has no fanfare
            self.field.effects.show(event)
        self._news.show(events, self.field.effects.particles)

    def hotkey(self, action: str) -> None:
        verb, whole = action.removeprefix("defense."), self.ground.camera.area
        can_scroll = max(whole.width - FIELD.width, whole.height - FIELD.height) >= 1
        if verb.startswith("look_") and (not can_scroll or self.aimer.aim):
            self.focus.act(f"menu.{verb.removeprefix('look_')}")  # the arrows move the cursor
        elif not self.camera_controller.takes_key(verb):
            self.host.notifier.refuse(self.texts("defense.notice.select_first"))

    def let_go(self) -> None:
        self.field.let_go()

    # Aiming

    def begin_aim(self, aim: Aim) -> None:
        """The cursor appears at the likeliest target, unless the mouse is on the field."""
        self.cancel()
        pointer, self._focus_before_aim = self.host.inputs.pointer, self.focus.name
        self.field.let_go()
        self.aimer.begin(aim)
        if self.focus.name or not (pointer and FIELD.contains(pointer)):
            self._aims_by_cursor = True
            self.focus.restart()
        else:
            self._aims_by_cursor = False
            self.aimer.follow(pointer)

    def _update_aim(self, aim: Aim) -> None:
        """The cursor's enemy may walk out of view or die, and the first may be yet to come."""
        if aim.is_void:
            self.cancel()
        elif self._aims_by_cursor:
            areas = self.aimer.focus_areas()
            if area := areas.get(self.focus.name or ""):
                self._scroll_to(area.centre)
            elif areas and not (aim.repeats or self.host.inputs.pad_in_use):
                self.focus.restart()  # a pad's cursor finds the nearest by itself

    def toggle_aim(self, aim: Aim) -> None:
        if self.aimer.aim and self.aimer.aim.name == aim.name:
            self.cancel()
        else:
            self.begin_aim(aim)

    def cancel(self) -> bool:
        if not self.aimer.aim:
            return False
        self.aimer.aim = None
        if self.focus.name:
            self.focus.hide()
            self.focus.return_to(self._focus_before_aim)
        return True

    def _press_aim(self, point: Point) -> None:
        if self.aimer.press(point):
            self.cancel()

    # The mouse

    def pointer_moved(self, point: Point) -> None:
        self._aims_by_cursor = False
        self.aimer.follow(point)

    def pointer_pressed(self, point: Point, button: int) -> None:
        self._aims_by_cursor = False
        if button == arcade.MOUSE_BUTTON_LEFT and not self.aimer.aim:
            self.field.press(point)
        elif button == arcade.MOUSE_BUTTON_LEFT:
            if FIELD.contains(point):
                self._press_aim(point)
        elif not self.cancel():
            self.field.let_go()
            self.controls.selected_slot = None

    def pointer_released(self, point: Point, button: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.field.release(point)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if not self.dialogs:
            self.camera_controller.turn_wheel(scroll_y, self.canvas.fit.to_page(x, y))

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        return ([], FIELD) if self.aimer.aim else self.field.tip_at(point)

    # The focus is a cursor that moves over the slots and signs, and off the field onto the buttons.

    def landmarks(self) -> dict[str, Point]:
        slots = enumerate(self.ground.field.slots)
        marks = {f"slot {number}": self.ground.camera.to_page(slot) for number, slot in slots}
        return marks | {name: area.centre for name, area in self._sign_areas().items()}

    def _sign_areas(self) -> dict[str, Area]:
        signs = enumerate(self.field.signs.signs)
        areas = {f"sign {number}": self.field.sign_area(sign) for number, sign in signs}
        areas |= {f"entry {each.lane + 1}": each.badge for each in self.field.entries.markers}
        return {name: area for name, area in areas.items() if FIELD.contains(area.centre)}

    def slot_area(self, slot: int, tiles: float) -> Area | None:
        """A square of this many tiles around a slot, if the slot is in view."""
        camera = self.ground.camera
        at, side = camera.to_page(self.ground.field.slots[slot]), tiles * camera.tile
        return Area(*at, 0, 0).centred(side, side) if FIELD.contains(at) else None

    def focus_areas(self) -> dict[str, Area]:
        if self.aimer.aim:
            return self.aimer.focus_areas()
        slots = range(len(self.ground.field.slots))
        areas = {f"slot {slot}": area for slot in slots if (area := self.slot_area(slot, 0.9))}
        return areas if self.field.holds_unit else areas | self._sign_areas()

    def may_focus(self, name: str) -> bool:
        return not self.aimer.aim or bool(self.dialogs) or name.startswith("aim ")

    def focus_moved(self, name: str | None) -> None:
        if not (
            name
            and name.startswith(("slot ", "sign ", "aim "))
            and (at := self.host.inputs.pointer)
        ):
            self.field.let_go()
            return
        camera, self._aims_by_cursor = self.ground.camera, True
        tile = camera.to_map(at)
        self._scroll_to(at)
        self.aimer.follow(camera.to_page(tile))

    def _scroll_to(self, at: Point) -> None:
        camera = self.ground.camera
        inner = FIELD.inset(min(_SCROLL_MARGIN * camera.tile, FIELD.height / 2))
        x, y = min(inner.right, max(inner.x, at[0])), min(inner.bottom, max(inner.y, at[1]))
        camera.scroll(at[0] - x, at[1] - y)

    def press_landmark(self, name: str, point: Point) -> None:
        """The first press picks a unit up and the second puts it down, like the ends of a drag."""
        if self.aimer.aim:
            self._press_aim(point)
        elif self.field.holds_unit:
            self.field.release(point)
        elif name.startswith("slot ") and (
            unit := self.controls.unit_on(self.ground.slot_at(point))
        ):
            self.field.lift(unit.slot)
            self.host.audio.event("select")
        else:
            self.controls.selected_slot = None
