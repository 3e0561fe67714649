"""Draws units, enemies and shots from the battle as it stands, between its last two ticks."""

import math
from bisect import bisect_left
from functools import partial

from PIL import Image, ImageDraw

from game.engine.graphics.easing import pulse, with_alpha
from game.engine.graphics.flash import white_shape
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import aspect, effect, icon
from game.engine.gui import theme
from game.modes.defense.content.field import Point
from game.modes.defense.sim.components import Charmed, Defender, Shot
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.ground import Ground
from game.modes.defense.view.field.horde import FEET, Horde, Moves, depth_of
from game.modes.defense.view.field.poses import Pose

UNIT_SIZE = 1.0  # in tiles, so that neighbours stand clear of each other
STRIKE_SECONDS = 0.25
FLASH_SECONDS = 0.14
FLASH_GAP_SECONDS = 0.34  # so that nothing flashes more than three times a second
MOST_FLASHES = 60
MUZZLE_SECONDS = 0.1
# A unit winds up this many ticks before it may fire, if an enemy is at most this far out of range.
WIND_UP_TICKS = 6
WATCH_TILES = 0.5

_BADGE_HEIGHT = 0.24  # in tiles
_BADGE_PAINTED = 26  # on the page: twice the usual height, which smooths its edge
_NO_PLATE = (*theme.NIGHT[:3], 0)
_CHARMED = (255, 170, 210, 255)
_MUZZLE = theme.colour("#fff0a8")


class Actors:
    def __init__(self, controls: Controls, ground: Ground) -> None:
        self._controls = controls
        self._host = controls.host
        self._battle = controls.battle
        self._textures = controls.host.canvas.textures
        self._ground = ground
        self.clock = 0.0
        self.poses = [Pose() for _ in self._battle.field.slots]
        self.struck_at: dict[int, float] = {}
        self._hit_at: dict[int, float] = {}
        self._tick_seen = self._battle.state.tick

    @property
    def sway(self) -> float:
        """The clock of all idle breathing and bobbing, which reduced motion stops."""
        return self.clock * self._host.canvas.motion

    def update(self, seconds: float) -> None:
        now = self.clock = self.clock + seconds
        self.struck_at = {e: t for e, t in self.struck_at.items() if now - t < STRIKE_SECONDS}
        self._hit_at = {e: t for e, t in self._hit_at.items() if now - t < FLASH_GAP_SECONDS}
        for _, unit in self._battle.world.query(Defender):
            pose = self.poses[unit.slot]
            pose.kind = unit.kind
            pose.update(seconds)

    def _follow_tick(self) -> None:
        """Of several ticks in one frame only the last is seen, which thins the flashes at speed."""
        battle = self._battle
        self._tick_seen = battle.state.tick
        for impact in battle.impacts:
            for enemy in impact.shares:
                if len(self._hit_at) < MOST_FLASHES:
                    self._hit_at.setdefault(enemy, self.clock)
        charmed = battle.world.lookup(Charmed)
        for entity, unit in battle.world.query(Defender):
            pose = self.poses[unit.slot]
            if entity in charmed or unit.ready_at - self._tick_seen > WIND_UP_TICKS:
                pose.aiming = False
            else:
                self._take_aim(unit, pose)

    def _take_aim(self, unit: Defender, pose: Pose) -> None:
        battle, record = self._battle, self._battle.tables.units[unit.kind]
        can_hit = battle.hittable_by(record)
        for span in battle.field.reach(unit.slot, record.range + WATCH_TILES):
            if (enemy := battle.lane_index.first_on(span, can_hit)) is not None:
                if not pose.aiming and self.clock - pose.fired_at > 2:
                    on_left = battle.position(enemy)[0] < battle.field.slots[unit.slot][0]
                    pose.facing = -1 if on_left else 1
                pose.aiming = True
                return
        pose.aiming = False

    def _moves(self) -> Moves:
        now = self.clock
        if not self._host.canvas.motion:
            return Moves(0, {}, {})
        if self._tick_seen != self._battle.state.tick:
            self._follow_tick()
        lunges = {e: pulse((now - t) / STRIKE_SECONDS) for e, t in self.struck_at.items()}
        fading = ((e, 1 - (now - t) / FLASH_SECONDS) for e, t in self._hit_at.items())
        return Moves(now, lunges, {enemy: flash for enemy, flash in fading if flash > 0})

    @property
    def _tile(self) -> float:
        return self._ground.tile

    def paint(
        self, floor: SpriteBatch, bodies: SpriteBatch, over: SpriteBatch, lifted: int | None
    ) -> None:
        """`lifted` is the slot of a unit that is being dragged."""
        world, slots = self._battle.world, self._battle.field.slots
        moves = self._moves()
        horde, brushes, painted = self._horde(), (floor, bodies, over), 0
        # The nearer in front: before each unit come the enemies that are behind it.
        for entity, unit in sorted(world.query(Defender), key=lambda row: slots[row[1].slot][1]):
            behind = bisect_left(horde.stances, slots[unit.slot][1], key=depth_of)
            if behind > painted:
                horde.paint(horde.stances[painted:behind], brushes, moves)
                painted = behind
            self._unit(floor, bodies, over, entity, unit, unit.slot == lifted)
        horde.paint(horde.stances[painted:], brushes, moves)
        for _, shot in world.query(Shot):
            self._shot(over, shot)

    def _horde(self) -> Horde:
        return Horde(self._battle, self._ground, self._controls.pacer.fraction)

    def _unit(
        self,
        floor: SpriteBatch,
        bodies: SpriteBatch,
        over: SpriteBatch,
        entity: int,
        unit: Defender,
        lifted: bool,
    ) -> None:
        tile, picture, rank = (
            self._tile,
            self._textures.picture,
            self._battle.tables.rank[unit.kind],
        )
        x, y = self._ground.to_page(self._battle.field.slots[unit.slot])
        feet, colour = y + FEET * tile, self._controls.describe.colour(unit.kind)
        if rank:
            floor.put(picture(effect("glow"), tile), x, feet - 0.1 * tile, tile * 1.5, tile, colour)
        bases = self._textures.frames(effect("base"), tile)
        base = bases[min(rank, len(bases) - 1)]
        floor.put(base, x, feet - 0.04 * tile, tile * 0.94, tile * 0.48, colour)
        charmed = self._battle.world.find(entity, Charmed)
        tint = (255, 255, 255, 70) if lifted else _CHARMED if charmed else theme.WHITE
        self._figure(bodies, unit, x, feet, tint)
        if rank:  # stars tell the tier without its colour
            badge = self._textures.painted(("stars", rank), partial(self._stars, rank))
            width = min(0.9, _BADGE_HEIGHT * aspect(badge)) * tile
            over.put(badge, x, feet + 0.03 * tile, width, width / aspect(badge))
        if unit.locked:
            over.picture(icon("lock"), x + 0.36 * tile, feet - 0.2 * tile, 0.34 * tile)
        if charmed:
            bob = 0.05 * tile * math.sin(self.sway * 6)
            over.picture(icon("charm"), x, y - 0.7 * tile + bob, 0.5 * tile)

    def _stars(self, count: int) -> Image.Image:
        """On a dark plate, so that they read over the hat of the unit in front."""
        side = self._textures.pixels(_BADGE_PAINTED)
        star = self._textures.image(effect("pip")).resize((side, side), Image.Resampling.LANCZOS)
        step, margin = round(0.74 * side), side // 8
        image = Image.new("RGBA", (side + step * (count - 1) + 2 * margin, side), _NO_PLATE)
        ImageDraw.Draw(image).rounded_rectangle((0, 0, *image.size), side / 2, theme.NIGHT)
        for index in range(count):
            image.alpha_composite(star, (margin + step * index, 0))
        return image

    def _figure(
        self, brush: SpriteBatch, unit: Defender, x: float, feet: float, tint: theme.Colour
    ) -> None:
        pose, now, size = self.poses[unit.slot], self.clock, UNIT_SIZE * self._tile
        texture = self._textures.picture(self._battle.tables.units[unit.kind].sprite, size)
        facing, breadth = pose.facing, pose.facing * aspect(texture)
        size *= 1 + 0.012 * min(4, self._battle.tables.rank[unit.kind])
        if not self._host.canvas.motion:
            brush.put(texture, x, feet - size * 0.43, size * breadth, size, tint)
            return
        lean = facing * pose.lean(now) * (1 if self._controls.pacer.speed < 4 else 0.5)
        squash = pose.squash(now) + 0.014 * math.sin(now * 3 + unit.slot * 1.7)
        new = now - pose.appears_at < 1
        scale = size * pose.scale(now) if new else size
        width, height = scale * (1 + squash) * breadth, scale * (1 - squash)
        x, y = x + 0.17 * size * lean, feet - height * 0.43
        brush.put(texture, x, y, width, height, tint, 13 * lean)
        if new:
            light = with_alpha(theme.WHITE, pose.whiteness(now))
            brush.put(white_shape(texture), x, y, width, height, light, 13 * lean)
        if (muzzle := 1 - (now - pose.fired_at) / MUZZLE_SECONDS) > 0:
            glow, side = self._textures.picture(effect("glow"), self._tile), 0.9 * size * muzzle
            brush.put(glow, x + 0.35 * size * facing, y, side, side, _MUZZLE)

    def _shot(self, over: SpriteBatch, shot: Shot) -> None:
        tables, field = self._battle.tables, self._battle.field
        look = tables.effects[tables.units[shot.kind].effect]
        if not look.sprite:
            return
        now = self._battle.state.tick + self._controls.pacer.fraction
        flown = min(1, (now - shot.fired_at) / max(1, shot.lands_at - shot.fired_at))
        start_x, start_y = self._ground.to_page(field.slots[shot.slot])
        end_x, end_y = self._ground.to_page(field.lanes[shot.lane].point_at(shot.travelled))
        start_y -= 0.15 * self._tile
        across, down, rise = end_x - start_x, end_y - start_y, look.arc * self._tile * 4
        x, y = start_x + across * flown, start_y + down * flown - rise * flown * (1 - flown)
        angle = math.degrees(math.atan2(down - rise * (1 - 2 * flown), across))
        size = look.size * self._tile
        over.put(self._textures.picture(look.sprite, size), x, y, size, size, angle=angle)

    def enemy_at(self, point: Point) -> int | None:
        return self._horde().enemy_at(point)
