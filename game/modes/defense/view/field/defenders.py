"""Draws the defenders. They seldom change, so they are ordinary sprites in `arcade.SpriteList`s."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import arcade
from PIL import Image, ImageDraw

from game.engine.graphics.animation import Animation
from game.engine.graphics.canvas import new_sprite, place
from game.engine.graphics.easing import with_alpha
from game.engine.graphics.geometry import Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import Textures, aspect, effect, icon, white_shape
from game.engine.gui import theme
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.components import Defender
from game.modes.defense.sim.stats import SLOWEST_ATTACKS
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.buff_looks import BuffPainter, widespread_buffs
from game.modes.defense.view.field.defender_animation import (
    LONGEST_ATTACK,
    MUZZLE_SECONDS,
    DefenderAnimation,
)
from game.modes.defense.view.field.ground import ABOVE_FEET, FEET, Ground

UNIT_SIZE = 1.0  # in tiles, so that neighbours stand clear of each other
WIDEST_UNIT = 1.5  # times its height. A wider picture is shown smaller
MYTHIC_RANK, MYTHIC_SIZE = 4, 1.3
# A unit winds up this many ticks before it may fire, if an enemy is at most this far out of range.
WIND_UP_TICKS = 6
WATCH_TILES = 0.5

_LEAN_WITH_CLIP = 0.3
_SHORTEST_ATTACK = 0.12  # in seconds
_BADGE_HEIGHT = 0.24  # in tiles
_BADGE_PAINTED = 26  # on the page: twice the usual height, which smooths its edge
_DRAGGED = (255, 255, 255, 70)
_IN_SHADOW = (105, 100, 125, 255)
_MUZZLE = theme.colour("#fff0a8")
_Sprites = arcade.SpriteList[arcade.Sprite]


class _Figure(NamedTuple):
    """The sprites of one defender that move in every frame."""

    slot: int
    feet: Point
    size: float
    clips: Animation
    unit: Actor
    body: arcade.Sprite
    flash: arcade.Sprite
    muzzle: arcade.Sprite


class DefenderRenderer:
    def __init__(self, controls: Controls, ground: Ground) -> None:
        self._controls, self._battle, self._ground = controls, controls.battle, ground
        self._buffs = BuffPainter(controls.tables.buffs, ground)
        self.animations = [DefenderAnimation() for _ in ground.field.slots]
        self.bases, self.badges = _Sprites(), _Sprites()
        self.rows: defaultdict[float, _Sprites] = defaultdict(_Sprites)
        """The bodies by their y, so that enemies can be drawn between one row and the next."""
        self._figures: list[_Figure] = []
        self._haloes: list[arcade.Sprite] = []
        self._loaded: set[tuple[str, float]] = set()
        """The kinds whose clips are ready, each with the zoom."""
        self._built_for: object = None

    def update(self, seconds: float) -> None:
        for animation in self.animations:
            animation.update(seconds)
        for _, unit in self._battle.world.query(Defender):
            self.animations[unit.slot].kind = unit.kind

    def aim(self) -> None:
        """Call it after a tick, so that units that are about to fire wind up."""
        tick, units = self._battle.state.tick, self._battle.units
        for entity, unit in self._battle.world.query(Defender):
            animation = self.animations[unit.slot]
            waits = units[entity].is_held_back or unit.ready_at - tick > WIND_UP_TICKS
            enemy = None if waits else self._enemy_near(units[entity], unit.slot)
            if enemy is not None and not animation.aiming and animation.since_shot > 2:
                on_left = self._battle.position(enemy)[0] < self._ground.field.slots[unit.slot][0]
                animation.facing = -1 if on_left else 1
            animation.aiming = enemy is not None

    def _enemy_near(self, unit: Actor, slot: int) -> int | None:
        battle, can_hit = self._battle, self._battle.hittable_by(unit)
        for span in battle.field.reach(slot, round(unit.stats["range"], 1) + WATCH_TILES):
            if (enemy := battle.lane_index.first_on(span, can_hit)) is not None:
                return enemy
        return None

    def refresh(self, idle_time: float, dragged: int | None) -> None:
        """Bring the sprites up to date. `dragged` is the slot of a unit that the player holds."""
        world, ground = self._battle.world, self._ground
        units = [(unit.slot, unit.kind, unit.locked) for _, unit in world.query(Defender)]
        tints = list(map(self._tint, self._battle.units.values()))
        self._load_one(kind for _, kind, _ in units)
        key = (
            len(self._loaded),
            list(self._battle.units.values()),
            units,
            tints,
            dragged,
            ground.camera.tile,
            ground.canvas.motion,
        )
        if key != self._built_for:
            self._built_for = key
            self._build(dragged)
        for figure in self._figures:
            self._animate(figure, idle_time)
        for index, halo in enumerate(self._haloes):
            halo.angle = idle_time * (14 if index % 2 else -9) % 360

    def _load_one(self, kinds: Iterable[str]) -> None:
        """A whole army's sheets would stall the frame, so the others wait as their portraits."""
        tile = self._ground.camera.tile
        for kind in kinds if self._ground.canvas.motion else ():
            if (kind, tile) not in self._loaded:
                self._loaded.add((kind, tile))
                for name in ("idle", "attack"):
                    self._clips(kind).clip(name)
                return

    def _tiles(self, kind: str) -> float:
        return MYTHIC_SIZE if self._battle.tables.rank[kind] >= MYTHIC_RANK else UNIT_SIZE

    def _clips(self, kind: str) -> Animation:
        ground, sprite = self._ground, self._battle.tables.units[kind].sprite
        if not (ground.canvas.motion and (kind, ground.camera.tile) in self._loaded):
            sprite = ground.canvas.textures.layout(sprite).portrait or sprite
        return ground.animation(sprite, self._tiles(kind))

    def _tint(self, unit: Actor) -> theme.Colour:
        if (light := self._controls.spotlight) and unit.kind.id not in light.kinds:
            return _IN_SHADOW
        return self._buffs.look(tuple(unit.buffs)).tint

    def paint_buffs(self, batch: SpriteBatch, idle_time: float) -> None:
        """Those of a unit that can't attack are large and bob, since the player may want to act."""
        self._buffs.start_frame()
        shared = self._controls.survey(widespread_buffs)
        for unit in self._battle.units.values():
            held = tuple(unit.buffs)
            if shared and not unit.is_held_back:
                held = tuple(buff for buff in held if buff not in shared)
            if held and (look := self._buffs.look(held)).icons:
                x, y = self._ground.camera.to_world(self._battle.place_of(unit))
                if unit.is_held_back:
                    size, y = 0.5, y - 0.7 - 0.05 * math.sin(idle_time * 6)
                else:  # from its own tile's corner, since overhead they would seem a neighbour's
                    size = min(0.3, 1.1 / (count := len(look.icons)))
                    x, y = x - 0.55 + size * count / 2, y - 0.44
                self._buffs.paint(batch, look, unit.buffs, (x, y), size)

    def _build(self, dragged: int | None) -> None:
        battle, slots = self._battle, self._ground.field.slots
        for sprites in (self.bases, self.badges, *self.rows.values()):
            sprites.clear()
        self._figures, self._haloes = [], []

        def depth(found: tuple[int, Defender]) -> tuple[float, bool]:
            """A mythic is wider than its slot, so it stands behind those beside it."""
            return slots[found[1].slot][1], battle.tables.rank[found[1].kind] < MYTHIC_RANK

        for entity, unit in sorted(battle.world.query(Defender), key=depth):
            x, y = self._ground.camera.to_world(slots[unit.slot])
            tint = _DRAGGED if unit.slot == dragged else self._tint(battle.units[entity])
            self._add_unit(unit, battle.units[entity], x, y + FEET, tint)
            if unit.locked:
                lock = self._ground.texture(icon("lock"), 0.34)
                self.badges.append(new_sprite(lock, (x + 0.36, y + 0.1), (0.34, 0.34)))

    def _add_unit(
        self, unit: Defender, actor: Actor, x: float, feet: float, tint: theme.Colour
    ) -> None:
        ground, tables, textures = self._ground, self._battle.tables, self._ground.canvas.textures
        rank, colour = tables.rank[unit.kind], self._controls.describe.colour(unit.kind)
        glow, bases = ground.texture(effect("glow"), 1), ground.frames(effect("base"), 1)
        if rank:
            self.bases.append(new_sprite(glow, (x, feet - 0.1), (1.5, 1), colour))
            badge = textures.painted(("stars", rank), partial(_star_badge, textures, rank))
            width = min(0.9, _BADGE_HEIGHT * aspect(badge))
            y = feet + 0.03 - _BADGE_HEIGHT * self._is_behind_mythic(unit)  # off the mythic's face
            self.badges.append(new_sprite(badge, (x, y), (width, width / aspect(badge))))
        base = bases[min(rank, len(bases) - 1)]
        tiles = self._tiles(unit.kind)
        if rank >= MYTHIC_RANK:
            self._add_halo((x, feet - 0.55), colour)
        self.bases.append(new_sprite(base, (x, feet - 0.04), (0.94 * tiles, 0.48 * tiles), colour))
        clips = self._clips(unit.kind)
        body = clips.portrait
        size = (
            tiles * (1 + 0.012 * rank * (rank < MYTHIC_RANK)) * min(1, WIDEST_UNIT / clips.aspect)
        )
        size *= clips.scale
        parts = (
            new_sprite(body, (x, feet - size * ABOVE_FEET), (-size * aspect(body), size), tint),
            new_sprite(white_shape(body), (x, feet), (0, 0)),
            new_sprite(glow, (x, feet), (0, 0), _MUZZLE),
        )
        # Each row takes a draw call, so slots that are nearly level share one.
        self.rows[round(2 * ground.field.slots[unit.slot][1]) / 2].extend(parts)
        self.animations[unit.slot].is_placed = False
        self._figures.append(_Figure(unit.slot, (x, feet), size, clips, actor, *parts))

    def _is_behind_mythic(self, unit: Defender) -> bool:
        slots, rank = self._ground.field.slots, self._battle.tables.rank
        x, y = slots[unit.slot]
        return any(
            rank[other.kind] >= MYTHIC_RANK and math.dist(slots[other.slot], (x, y + 1)) < 0.4
            for _, other in self._battle.world.query(Defender)
        )

    def _add_halo(self, centre: Point, colour: theme.Colour) -> None:
        """It lies under every figure, so it hides none."""
        rays = self._ground.canvas.textures.picture(effect("rays"), 128)
        for side, tint in ((2.5, colour), (1.9, theme.GOLD)):
            self._haloes.append(new_sprite(rays, centre, (side, side), tint))
            self.bases.append(self._haloes[-1])

    def _animate(self, figure: _Figure, idle_time: float) -> None:
        slot, (x, feet), size, clips, _, body, flash, muzzle = figure
        animation = self.animations[slot]
        facing, breadth = animation.facing, animation.facing * clips.aspect
        if not self._ground.canvas.motion:
            place(body, (x, feet - size * ABOVE_FEET), (size * breadth, size))
            return
        if not clips.is_strip:
            body.texture = self._frame(figure, animation, idle_time)
            was_at_rest, animation.is_placed = animation.is_placed, animation.is_at_rest()
            if was_at_rest and animation.is_placed:
                return  # only its frame changes
        lean = facing * animation.lean() * (1 if self._controls.pacer.speed < 4 else 0.5)
        squash = animation.squash()
        if clips.is_strip:
            squash += 0.014 * math.sin(idle_time * 3 + slot * 1.7)
        elif clips.has("attack"):
            lean *= _LEAN_WITH_CLIP
        scale = size * animation.scale() if animation.age < 1 else size
        width, height = scale * (1 + squash) * breadth, scale * (1 - squash)
        x, y = x + 0.17 * size * lean, feet - height * ABOVE_FEET
        place(body, (x, y), (width, height))
        body.angle = 13 * lean
        if flash.alpha or animation.age < 1:
            flash.texture = white_shape(body.texture)
            flash.color = with_alpha(theme.WHITE, animation.whiteness())
            place(flash, (x, y), (width, height) if flash.alpha else (0, 0))
            flash.angle = body.angle
        if (muzzle.width or animation.since_shot < MUZZLE_SECONDS) and not clips.has("attack"):
            side = 0.9 * size * max(0, 1 - animation.since_shot / MUZZLE_SECONDS)
            place(muzzle, (x + 0.35 * size * facing, y), (side, side))

    def _frame(self, figure: _Figure, state: DefenderAnimation, now: float) -> arcade.Texture:
        """An attack's blow comes with the shot, and its rest is over before the next."""
        if figure.clips.has("attack") and (state.wind_up or state.since_shot < LONGEST_ATTACK):
            attack, unit = figure.clips.clip("attack"), figure.unit
            haste = max(SLOWEST_ATTACKS, unit.stats["attack_speed"]) * self._controls.pacer.speed
            longest = min(
                LONGEST_ATTACK, max(_SHORTEST_ATTACK, 0.6 * unit.kind.row.cooldown / haste)
            )
            if frame := attack.following_through(state.since_shot, longest):
                return frame
            if state.wind_up and attack.blow:
                return attack.winding_up(state.wind_up)
        return figure.clips.clip("idle").looped(now + 0.37 * figure.slot)


def _star_badge(textures: Textures, count: int) -> Image.Image:
    """Stars tell the tier without colour. A dark plate sets them off from the unit in front."""
    side = textures.pixels(_BADGE_PAINTED)
    star = textures.image(effect("pip")).resize((side, side), Image.Resampling.LANCZOS)
    step, margin = round(0.74 * side), side // 8
    size = side + step * (count - 1) + 2 * margin, side
    image = Image.new("RGBA", size, with_alpha(theme.NIGHT, 0))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, *size), side / 2, theme.NIGHT)
    for index in range(count):
        image.alpha_composite(star, (margin + step * index, 0))
    return image
