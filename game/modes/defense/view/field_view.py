"""The field: its picture, the marks on it, and picking units up with the mouse."""

import math

from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import aspect, effect, icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Line
from game.modes.defense.sim.components import Defender, Enemy, Health
from game.modes.defense.sim.observation import possible_combinations
from game.modes.defense.sim.systems.support import boosts
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.effects.reactions import Reactions
from game.modes.defense.view.field.actors import UNIT_SIZE, Actors
from game.modes.defense.view.field.camera_controller import CameraController
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.field.overlay import Overlay

DRAG_THRESHOLD = 8
ROUTE_SPACING = 1.5
MOST_ROUTE_ARROWS = 60
_ROUTE = theme.colour("#ffffff", 130)
_RANGE = theme.colour("#fff3b0")
_AURA = theme.colour("#7dffa0")


class FieldView:
    def __init__(
        self, controls: Controls, ground: Ground, camera_controller: CameraController, layer: Layer
    ) -> None:
        host = self._host = controls.host
        self._controls = controls
        self._battle = controls.battle
        self.ground = ground
        self._camera_controller = camera_controller
        self._overlay = Overlay(controls, ground)
        layer.section(
            lambda: camera_controller.overlay_shown and [controls.boss], self._build_legend
        )
        self._floor, self._bodies, self._over = (
            SpriteBatch(host.canvas),
            SpriteBatch(host.canvas),
            SpriteBatch(host.canvas),
        )
        self._cracks, self._shows = SpriteBatch(host.canvas), SpriteBatch(host.canvas)
        self._actors = Actors(controls, ground)
        self.reactions = Reactions(controls, ground, self._actors, layer)
        self._grab: tuple[int, Point] | None = None
        self._held: Point | None = None
        """The point of the map by which it is being dragged."""
        self._ready: tuple[object, set[str]] = (None, set())

    def _build_legend(self, layer: Layer) -> None:
        if self._camera_controller.overlay_shown:
            self._overlay.build_legend(layer, self._controls.boss is not None)

    def update(self, seconds: float) -> None:
        self._camera_controller.advise()
        self._follow_drag(seconds)
        self.ground.view.update(seconds)
        self._actors.update(seconds)
        self.reactions.update(seconds)

    # The mouse

    def press(self, point: Point) -> None:
        if not FIELD.contains(point):
            return
        slot = self.ground.slot_at(point)
        occupied = slot is not None and self._controls.unit_on(slot)
        self._controls.selected_slot = slot if occupied else None
        self._grab = (slot, point) if slot is not None and occupied else None
        self._held = None if occupied else self.ground.to_field(point)
        self.reactions.showcase.skip()
        if slot is not None and occupied:
            self.reactions.touch(slot)
            self._host.audio.event("select")
        else:
            effects = self.reactions.effects
            effects.glows.add(effects.ripple(self.ground.to_field(point), 0.9, theme.WHITE, 0.3))

    def _follow_drag(self, seconds: float) -> None:
        pointer = self._host.inputs.pointer
        if pointer and self._held:
            x, y = self.ground.to_page(self._held)
            self.ground.camera.scroll(x - pointer[0], y - pointer[1])
        elif pointer and self._dragged(pointer) is not None:
            self._camera_controller.scroll_at_edge(pointer, seconds)

    def release(self, point: Point) -> None:
        origin, destination = self._dragged(point), self.ground.slot_at(point)
        self.let_go()
        if origin is None:
            return
        if destination is None or destination == origin:
            self.reactions.touch(origin)
        elif self._controls.send(f"move {origin} {destination}"):
            self._controls.selected_slot = destination

    def lift(self, slot: int) -> None:
        """As if it had been dragged from far away."""
        self._controls.selected_slot, self._grab = slot, (slot, (math.inf, math.inf))

    @property
    def holds_unit(self) -> bool:
        return self._dragged(self._host.inputs.pointer) is not None

    def let_go(self) -> None:
        self._grab = self._held = None

    def _dragged(self, pointer: Point | None) -> int | None:
        if self._grab is None or pointer is None or not self._controls.unit_on(self._grab[0]):
            return None
        return self._grab[0] if math.dist(self._grab[1], pointer) > DRAG_THRESHOLD else None

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        if self._grab or self.reactions.showcase.takes_field or not FIELD.contains(point):
            return [], FIELD
        world, describe, tile = self._battle.world, self._controls.describe, self.ground.tile
        unit = self._controls.unit_on(self.ground.slot_at(point))
        if unit and unit.slot != self._controls.selected_slot:
            x, y = self.ground.to_page(self._battle.field.slots[unit.slot])
            lines = describe.unit(unit.kind, *boosts(self._battle, unit))
            return lines, Area(x - tile / 2, y - tile * 0.8, tile, tile * 1.3)
        if not unit and (enemy := self._actors.enemy_at(point)):
            alive = world.get(enemy, Enemy)
            lines = describe.enemy(alive.kind, alive.toughness, world.get(enemy, Health))
            return lines, Area(point[0], point[1] - 30, 0, 60)
        return [], FIELD

    # Drawing

    def draw(self, pointer: Point | None) -> None:
        wall, effects = self.reactions.wall, self.reactions.effects
        brushes = self._floor, effects.under, self._bodies, self._over, effects.over
        for brush in (self._cracks, *brushes, self._shows):
            brush.clear()
        lifted = self._dragged(pointer)
        self._paint_routes()
        self._paint_marks(pointer, lifted)
        wall.paint(self._cracks)
        self._actors.paint(self._floor, self._bodies, self._over, lifted)
        self._paint_ready_marks()
        effects.paint()
        wall.paint_alarm(self._shows)
        self.reactions.showcase.paint(self._shows)
        if pointer and (unit := self._controls.unit_on(lifted)):
            sprite, size = self._battle.tables.units[unit.kind].sprite, UNIT_SIZE * self.ground.tile
            texture = self._host.canvas.textures.picture(sprite, size)
            width = size * aspect(texture)
            self._over.put(texture, pointer[0], pointer[1] - size * 0.2, width, size)
        canvas, camera, shake = self._host.canvas, self.ground.camera, effects.screen_shake.offset
        passes = [(FIELD, (0.0, 0.0)), (FIELD, shake)] if any(shake) else [(FIELD, shake)]
        for room, offset in passes + wall.shaken_part(shake):
            with camera.world(canvas, offset, room).activate():
                self.ground.view.draw()
            with canvas.camera(room, offset).activate():
                self._cracks.draw()
        with canvas.camera(FIELD, shake).activate():
            for brush in brushes:
                brush.draw()
        with canvas.camera(FIELD).activate():
            if self._camera_controller.overlay_shown:
                self._overlay.draw(pointer)
            self._shows.draw()

    def _paint_routes(self) -> None:
        """Arrows run along the lanes while the field is empty, and in a pause."""
        if self._battle.world.query(Enemy) and not self._controls.pacer.paused:
            return
        size = 0.3 * self.ground.tile
        arrow = self._host.canvas.textures.picture(icon("play"), size)
        for lane in self._battle.field.lanes:
            spacing = max(ROUTE_SPACING, lane.length / MOST_ROUTE_ARROWS)
            for step in range(int(lane.length / spacing)):
                # Counted from the wall, so that the arrows of lanes that join fall together.
                travelled = lane.length - (step + 1 - self._actors.sway * 0.6 % 1) * spacing
                (x, y), ahead = lane.point_at(travelled), lane.point_at(travelled + 0.05)
                angle = math.degrees(math.atan2(ahead[1] - y, ahead[0] - x))
                self._floor.put(arrow, *self.ground.to_page((x, y)), size, size, _ROUTE, angle)

    def _paint_marks(self, pointer: Point | None, lifted: int | None) -> None:
        controls, slots = self._controls, self._battle.field.slots
        hovered = self.ground.slot_at(pointer) if pointer else None
        if lifted is None:
            unit = controls.unit_on(hovered) or controls.selected
            slot = unit.slot if unit else None
        else:
            unit, slot = controls.unit_on(lifted), hovered
        if unit and slot is not None:
            record = controls.tables.units[unit.kind]
            self._circle(slots[slot], record.range, _RANGE)
            if record.abilities.aura:
                self._circle(slots[slot], record.abilities.aura.radius, _AURA)
        marked = controls.selected_slot if lifted is None else hovered
        if marked is not None:
            x, y = self.ground.to_page(slots[marked])
            self._floor.picture(effect("select"), x, y, self.ground.tile * 1.1, theme.GOLD)

    def _circle(self, centre: Point, radius: float, colour: theme.Colour) -> None:
        width, height = 2 * radius * self.ground.tile, 2 * radius * self.ground.tile_height
        texture = self._host.canvas.textures.picture(effect("range"), 420)
        self._floor.put(texture, *self.ground.to_page(centre), width, height, colour)

    def _paint_ready_marks(self) -> None:
        """A green arrow on each unit that can be merged or combined now."""
        tables, tile = self._battle.tables, self.ground.tile
        if self._ready[0] != (key := self._controls.army_key()):
            kinds: set[str] = set()
            for verb, name in map(str.split, possible_combinations(self._battle)):
                kinds.update(tables.recipes[name].needs if verb == "combine" else [name])
            self._ready = key, kinds
        bob = 0.03 * tile * math.sin(self._actors.sway * 5)
        for _, unit in self._battle.world.query(Defender):
            if unit.kind in self._ready[1] and not unit.locked:
                x, y = self.ground.to_page(self._battle.field.slots[unit.slot])
                self._over.picture(icon("up"), x + 0.34 * tile, y + 0.1 * tile + bob, 0.34 * tile)
