"""The field: drawing its layers in order, and picking units up with the mouse.

What stands on the map is placed in world units, and a camera scrolls, zooms and shakes it.
"""

import math
from collections.abc import Callable

import arcade

from game.engine.audio.mixer import Audio
from game.engine.graphics.canvas import new_sprite
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import aspect, effect, fitted, icon
from game.engine.gui import Layer, Line, Notifier, theme
from game.engine.input.inputs import Inputs
from game.modes.defense.content.field import Zone
from game.modes.defense.sim import army
from game.modes.defense.sim.components import Enemy
from game.modes.defense.view.advice.foes import tip_on_field
from game.modes.defense.view.advice.neighbours import Neighbours
from game.modes.defense.view.aiming import Aimer
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.descriptions.abilities import OnField
from game.modes.defense.view.effects.battle_effects import BattleEffects
from game.modes.defense.view.field.camera_controller import CameraController
from game.modes.defense.view.field.defenders import UNIT_SIZE, WIDEST_UNIT, DefenderRenderer
from game.modes.defense.view.field.enemies import EnemyRenderer
from game.modes.defense.view.field.entry_markers import EntryMarkers
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.field.links import paint_links, paint_spotlight
from game.modes.defense.view.field.overlay import Overlay
from game.modes.defense.view.field.rings import put_ring, rings_of
from game.modes.defense.view.field.shots import paint_shots
from game.modes.defense.view.field.sign_painter import SignPainter
from game.modes.defense.view.field.signs import Sign
from game.modes.defense.view.field.tips import entry_tip, sign_tip, slot_tip, zone_tip

DRAG_THRESHOLD = 8
ROUTE_SPACING = 1.5
MOST_ROUTE_ARROWS = 60
_ROUTE = theme.colour("#ffffff", 130)
_Drawable = SpriteBatch | arcade.SpriteList[arcade.Sprite]


class FieldView:
    def __init__(
        self,
        layer: Layer,
        controls: Controls,
        ground: Ground,
        camera_controller: CameraController,
        aimer: Aimer,
        inputs: Inputs,
        audio: Audio,
        notifier: Notifier,
    ) -> None:
        self._controls, self._battle = controls, controls.battle
        self.ground, self._camera = ground, ground.camera
        self._camera_controller, self._aimer = camera_controller, aimer
        self._inputs, self._audio, self._notifier = inputs, audio, notifier
        self.signs = SignPainter(controls.battle, ground, controls.terrain.slot_buffs)
        self.entries = EntryMarkers(controls.battle, ground, self.signs)
        self._overlay = Overlay(controls.tables, controls.texts, ground, self.signs)
        layer.section(lambda: camera_controller.overlay_shown, self._build_legend)
        self._defenders = DefenderRenderer(controls, ground)
        self.neighbours = Neighbours(controls.battle)
        self._enemies = EnemyRenderer(controls.battle, ground)
        self.effects = BattleEffects(
            layer, controls, ground, self._defenders, self._enemies, audio, notifier
        )
        self._batches = [SpriteBatch(ground.canvas) for _ in range(5)]
        self._clock, self._tick_seen = 0.0, self._battle.state.tick
        self._grab: tuple[int, Point] | None = None
        """The slot of the unit that was pressed, and where on the page."""
        self._held: Point | None = None
        """The point of the map by which it is being dragged."""

    def _build_legend(self, layer: Layer) -> None:
        if self._camera_controller.overlay_shown:
            self._overlay.build_legend(layer)

    def keep_bars_below(self, area: Callable[[], Area]) -> None:
        self._enemies.keeps_below = area

    def idle_time(self) -> float:
        """Reduced motion stops breathing and bobbing."""
        return self._clock * self.ground.canvas.motion

    def legend_rows(self) -> int:
        return self._overlay.legend_rows if self._camera_controller.overlay_shown else 0

    def update(self, seconds: float, covered: bool) -> None:
        """While a dialog covers the field, a cutscene waits until it can be seen."""
        self._clock += seconds
        self._controls.spotlight = None
        if self._camera_controller.advice_due:
            self._camera_controller.advice_due = False
            key = self._inputs.name("defense.whole_map")
            self._notifier.show(self._controls.texts("maps.large", key=key), theme.GOLD)
        if (pointer := self._inputs.pointer) and self._held:
            x, y = self._camera.to_page(self._held)
            self._camera.scroll(x - pointer[0], y - pointer[1])
        elif pointer and (self.holds_unit or (self._aimer.aim and FIELD.contains(pointer))):
            self._camera_controller.scroll_at_edge(pointer, seconds)
        for part in (self.ground.view, self._defenders, self._enemies, self.effects):
            part.update(seconds)
        if not covered:
            self.effects.cutscenes.update(seconds)
            self.effects.phase_banner.update(seconds)
            self.effects.stragglers.update(seconds)

    # The mouse

    def press(self, point: Point) -> None:
        if not FIELD.contains(point):
            return
        self.let_go()
        self.effects.cutscenes.skip()
        self.effects.phase_banner.hide()
        unit = self._controls.unit_on(self.ground.slot_at(point))
        self._controls.selected_slot = unit.slot if unit else None
        if unit:
            self._grab = unit.slot, point
            self.effects.bounce(unit.slot)
            self._audio.event("select")
        else:
            self._held = self._camera.to_map(point)
            self.effects.particles.ripple(self._held, 0.9, theme.WHITE, 0.3)

    def release(self, point: Point) -> None:
        origin, destination = self._dragged(point), self.ground.slot_at(point)
        self.let_go()
        if origin is None:
            return
        if destination is None or destination == origin:
            self.effects.bounce(origin)
        elif self._controls.send(f"move {origin} {destination}"):
            self._controls.selected_slot = destination

    def lift(self, slot: int) -> None:
        """Pick a unit up, as if it had been dragged from far away."""
        self._controls.selected_slot, self._grab = slot, (slot, (math.inf, math.inf))

    @property
    def holds_unit(self) -> bool:
        return self._dragged(self._inputs.pointer) is not None

    def move_in_hand(self) -> tuple[int, int] | None:
        """The slot of the unit in hand, and the one under it or else its own."""
        if (pointer := self._inputs.pointer) is None or (origin := self._dragged(pointer)) is None:
            return None
        slot = self.ground.slot_at(pointer)
        return origin, origin if slot is None else slot

    def let_go(self) -> None:
        self._grab = self._held = None

    def _dragged(self, pointer: Point | None) -> int | None:
        if self._grab is None or pointer is None or not self._controls.unit_on(self._grab[0]):
            return None
        return self._grab[0] if math.dist(self._grab[1], pointer) > DRAG_THRESHOLD else None

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        if self.effects.cutscenes.playing or not FIELD.contains(point):
            return [], FIELD
        battle, controls, camera = self._battle, self._controls, self._camera
        unit = controls.unit_on(slot := self.ground.slot_at(point))
        if self._grab:
            return self._slot_tip(slot if self.holds_unit else None)
        if sign := self._sign_at(point):
            return sign_tip(controls, sign), self.sign_area(sign)
        if unit and unit.slot != controls.selected_slot:
            (x, y), tile = camera.to_page(self._battle.field.slots[unit.slot]), camera.tile
            holder = OnField(battle, army.unit_at(battle, unit.slot))
            lines = controls.describe.unit(unit.kind, holder)
            return lines, Area(x - tile / 2, y - tile * 0.8, tile, tile * 1.3)
        if marker := self.entries.at(point):
            return entry_tip(controls, marker.lane), marker.badge
        at = camera.to_world(camera.to_map(point))
        if not unit and (entity := self._enemies.enemy_at(at, controls.pacer.fraction)):
            lines = tip_on_field(controls, battle.actors[entity])
            return lines, Area(point[0], point[1] - 30, 0, 60)
        if slot is not None:
            return self._slot_tip(None if unit else slot)
        lines = [line for zone in self._zones_at(point) for line in zone_tip(controls, zone)]
        corner = camera.to_page((math.floor(at[0]), math.floor(at[1] / camera.aspect)))
        return lines, Area(*corner, camera.tile, camera.tile_height) if lines else FIELD

    def _slot_tip(self, slot: int | None) -> tuple[list[Line], Area]:
        if slot is None or slot not in self.signs.slot_buffs:
            return [], FIELD
        at, tile = self._camera.to_page(self._battle.field.slots[slot]), self._camera.tile
        lines = slot_tip(self._controls, self.signs.slot_buffs[slot])
        return lines, Area(*at, 0, 0).centred(tile, 1.6 * tile)

    def sign_area(self, sign: Sign) -> Area:
        side = self.signs.size * self._camera.tile
        return Area(*self._camera.to_page(sign.at), 0, 0).centred(side, side)

    def _sign_at(self, point: Point) -> Sign | None:
        """A fork's chances count as part of its sign."""
        lanes, camera = self._battle.field.lanes, self._camera
        reach = self.signs.size * camera.tile / 2
        for sign in self.signs.signs:
            chances = (lanes[each.lane].point_at(each.travelled) for each in sign.branches)
            if any(math.dist(camera.to_page(at), point) <= reach for at in (sign.at, *chances)):
                return sign
        return None

    def _zones_at(self, point: Point) -> list[Zone]:
        """One for each buff."""
        at = self._camera.to_map(point)
        return list({z.buff: z for z in self._battle.field.zones if z.covers(at)}.values())

    # Drawing

    def draw(self, pointer: Point | None) -> None:
        canvas, effects, fraction = self.ground.canvas, self.effects, self._controls.pacer.fraction
        defenders, enemies, dragged = self._defenders, self._enemies, self._dragged(pointer)
        idle_time = self.idle_time()
        if canvas.motion and self._tick_seen != self._battle.state.tick:
            self._tick_seen = self._battle.state.tick
            defenders.aim()

        marks, below, bars, above, on_page = self._batches
        for batch in self._batches:
            batch.clear()
        self._paint_routes(marks, idle_time)
        if not self._aimer.aim:
            self._paint_marks(marks, above, pointer, dragged)
        defenders.refresh(idle_time, dragged)
        rows = sorted(y for y, sprites in defenders.rows.items() if sprites)
        enemies.paint(below, bars, [*rows, math.inf], fraction, idle_time)
        defenders.paint_buffs(bars, idle_time)
        self.entries.paint(bars)  # last, since every enemy passes them with its bar
        # No effect hides a boss, and nothing of the fight hides a health bar.
        front = enemies.rows[math.inf]
        paint_shots(front, self._battle, self.ground, fraction)
        effects.particles.paint_combat(below, front)
        enemies.paint_bosses(front)
        effects.particles.numbers.paint(front)
        effects.particles.highlights.paint(above)
        effects.stragglers.paint(marks, above)
        if self._aimer.aim:
            self._aimer.paint(marks, above, pointer)
        elif dragged is not None:
            self.signs.paint_special_slots(marks, bars, idle_time)
        effects.wall.paint_alarm(on_page)
        effects.crowd.paint(on_page)
        effects.cutscenes.paint(on_page)

        layers: list[_Drawable] = [defenders.bases, below]
        for row in rows:  # what is nearer is drawn later
            layers += [enemies.rows[row], defenders.rows[row]]
        layers += [front, defenders.badges, bars]
        shake = effects.particles.screen_shake.offset
        has_overlay = self._camera_controller.overlay_shown
        if any(shake):  # the still map fills the gap that the shaken one leaves at the edge
            self._draw_map(FIELD, (0, 0))
        with self._camera.world(canvas, shake).activate():
            self.ground.view.draw()
            effects.wall.draw_cracks()
            if part := effects.wall.shaken_part(shake):
                self._draw_map(*part)
            marks.draw()
            if not has_overlay:
                self.signs.draw(is_bold=False)
            for layer in layers:
                layer.draw()
            self._draw_dragged(dragged, pointer)
            above.draw()
        if has_overlay:
            with canvas.camera(FIELD).activate():
                self._overlay.draw(pointer)
            with self._camera.world(canvas).activate():
                self.signs.draw(is_bold=True)
        if on_page:
            with canvas.camera(FIELD).activate():
                on_page.draw()

    def _draw_map(self, viewport: Area, shake: Point) -> None:
        with self._camera.world(self.ground.canvas, shake, viewport).activate():
            self.ground.view.draw()
            self.effects.wall.draw_cracks()

    def _draw_dragged(self, slot: int | None, pointer: Point | None) -> None:
        if pointer and (unit := self._controls.unit_on(slot)):
            texture = self.ground.texture(self._battle.tables.units[unit.kind].sprite, UNIT_SIZE)
            x, y = self._camera.to_world(self._camera.to_map(pointer))
            size = fitted(aspect(texture), WIDEST_UNIT * UNIT_SIZE, UNIT_SIZE)
            arcade.draw_sprite(new_sprite(texture, (x, y - 0.2 * UNIT_SIZE), size))

    def _paint_routes(self, batch: SpriteBatch, idle_time: float) -> None:
        """Arrows run along the lanes while the field is empty, and in a pause."""
        if self._battle.world.query(Enemy) and not self._controls.pacer.paused:
            return
        arrow = self.ground.texture(icon("play"), 0.3)
        for lane in self._battle.field.lanes:
            spacing = max(ROUTE_SPACING, lane.length / MOST_ROUTE_ARROWS)
            if not lane.ends_at_wall:  # so that an arrow leaves its end as the next one starts
                spacing = lane.length / max(1, round(lane.length / spacing))
            for step in range(int(lane.length / spacing + 1e-9)):
                # Counted from the wall, so that the arrows of lanes that join fall together.
                travelled = lane.length - (step + 1 - idle_time * 0.6 % 1) * spacing
                (x, y), ahead = lane.point_at(travelled), lane.point_at(travelled + 0.05)
                angle = math.degrees(math.atan2(ahead[1] - y, ahead[0] - x))
                batch.put(arrow, *self._camera.to_world((x, y)), 0.3, 0.3, _ROUTE, angle)

    def _paint_marks(
        self, batch: SpriteBatch, above: SpriteBatch, pointer: Point | None, dragged: int | None
    ) -> None:
        """The range of the unit under the pointer or in hand, its neighbours, and its frame."""
        controls, slots, camera = self._controls, self._battle.field.slots, self._camera
        hovered = self.ground.slot_at(pointer) if pointer else None
        if dragged is None:
            unit = controls.unit_on(hovered) or controls.selected
            slot, framed = unit.slot if unit else None, controls.selected_slot
        else:
            unit, slot, framed = controls.unit_on(dragged), hovered, hovered
        for zone in self._zones_at(pointer) if pointer and hovered is None else ():
            self.signs.fill(batch, zone)
        if controls.spotlight:
            paint_spotlight(batch, above, self.ground, controls)
        elif unit and slot is not None:
            actor = army.unit_at(self._battle, unit.slot)
            if slot == framed:
                actor, links = self.neighbours.outlook(actor, slot)
                paint_links(batch, above, self.ground, links, slot)
            for ring in rings_of(actor, slots[slot]):
                put_ring(batch, self.ground, ring)
        if framed is not None:
            frame = self.ground.texture(effect("select"), 1.1)
            batch.put(frame, *camera.to_world(slots[framed]), 1.1, 1.1, theme.GOLD)
