"""A fighter as it is shown. Its state lags behind the rules while a turn is played back."""

import math

import arcade

from game.engine.graphics.animation import Animation
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.easing import ease_out_cubic, phase, pulse, spring, with_alpha
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import effect, icon, white_shape
from game.engine.gui import theme
from game.engine.sim.game import Json
from game.modes.rpg.content.schema import Monster
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Side
from game.modes.rpg.view.art import FEET, WIDEST, fallen_look
from game.modes.rpg.view.field.animated_sprite import AnimatedSprite

IMPACT_SECONDS = 0.34
FALL_SECONDS = 0.7
ENTRY_SECONDS = 0.5
CURSOR_Y = 424
_LUNGE = 70
_WIND_UP_SECONDS = 0.2
_LUNGE_SECONDS = 0.72
_ATTACK_SECONDS = 1.0
_LONGEST_HURT = 0.7
_LONGEST_DEATH = 0.8  # the battle may end soon after
_FLINCH_SECONDS = 0.45
_FLASH_SECONDS = 0.2
_HEIGHT = 176
_TALLEST = 2.5 * _HEIGHT * FEET  # as the largest `size` is
_GROUND_Y = 446
_NAMEPLATE_Y = 476
_LANES: dict[Side, tuple[float, float]] = {"heroes": (500, 20), "monsters": (580, 1268)}
_MAX_SPACING = 1.25
_NARROWEST_PLACE = 110  # a nameplate needs this much
_LONG_AGO = -100.0
_RING = effect("glow"), effect("ripple")


def _place_in_line(adventure: Adventure, side: Side, index: int) -> tuple[Point, float, float]:
    """A fighter's feet, its size and the width that it gets. Sides line up from the middle out."""
    creatures, (inner, outer) = map(adventure.creature, adventure.side(side)), _LANES[side]
    sizes = [_HEIGHT * (each.size if isinstance(each, Monster) else 1) for each in creatures]
    spacing = min(_MAX_SPACING, abs(outer - inner) / sum(sizes))
    widths = [max(_NARROWEST_PLACE, spacing * size) for size in sizes]
    squeeze = min(1, abs(outer - inner) / sum(widths))
    outward = math.copysign(squeeze, outer - inner)
    edge = (inner + outer) / 2 + outward * (sum(widths[:index]) - sum(widths) / 2)
    feet = edge + outward * widths[index] / 2, _GROUND_Y - 14 * (index % 2)
    return feet, sizes[index], squeeze * widths[index]


class Battler:
    lunged_at = hit_at = fell_at = enters_at = _LONG_AGO
    lunge = 0.0
    """How far forward its last action takes it."""
    trailing_hp = 0.0
    """It follows `hp` with a delay, so that the bar shows what a hit took."""

    def __init__(
        self, canvas: Canvas, scene: arcade.Scene, adventure: Adventure, entity: int
    ) -> None:
        self._canvas, self.entity = canvas, entity
        self.side, self.number = adventure.fighter(entity).side, adventure.fighter(entity).number
        self._picture = adventure.creature(entity).sprite
        self.feet, size, self.place_width = _place_in_line(adventure, self.side, self.number - 1)
        size *= min(1, WIDEST / canvas.textures.animation(self._picture, round(size)).aspect)
        (x, y), self.size = self.feet, max(1, round(size))
        self._fallen_picture = fallen_look(canvas.textures, self._picture)
        clips = canvas.textures.animation(self._picture, self.size)
        image = clips.portrait.image
        transparent_top = (image.getbbox() or (0, 0))[1] / image.height
        self.head = y - min(_TALLEST, size * max(0.3, clips.scale * (FEET - transparent_top)))
        width = min(self.place_width, 0.8 * self.size)
        self.body = Area(x - width / 2, self.head, width, y - self.head)
        width = min(self.place_width - 6, 170 if self.size < 250 else 280)
        self.nameplate = Area(x - width / 2, _NAMEPLATE_Y, width, 58)
        self._sprites = [AnimatedSprite(scene["battlers"]) for _ in range(3)]
        self._turn_ring = [AnimatedSprite(scene["turn ring"]) for _ in _RING]
        self._target_ring = [AnimatedSprite(scene["target rings"]) for _ in _RING]
        self._cursor = AnimatedSprite(scene["cursors"])

    @property
    def is_gone(self) -> bool:
        """A fallen monster leaves once its bar is empty. A fallen hero stays."""
        return self.down and self.side == "monsters" and self.trailing_hp < 1

    def sync(self, observed: Json) -> None:
        self.hp: int = observed["hp"]
        self.mp: int = observed.get("mp", 0)
        self.down = not self.hp
        self.statuses: Json = dict(observed["statuses"])
        self.intent: Json | None = observed.get("intent")

    def act(self, now: float, hostile: bool, melee_target: "Battler | None") -> None:
        self.lunged_at, self.lunge, self.intent = now, _LUNGE if hostile else 12, None
        if other := melee_target:
            gap = abs(other.feet[0] - self.feet[0]) - (other.body.width + self.body.width) / 2
            self.lunge = max(_LUNGE, gap)

    def update(self, now: float, seconds: float) -> None:
        if self.trailing_hp < self.hp:
            self.trailing_hp = self.hp
        elif now - self.hit_at > _FLINCH_SECONDS:
            self.trailing_hp += (self.hp - self.trailing_hp) * min(1, 8 * seconds)

    def animate(self, now: float, active: bool, targeted: bool) -> None:
        for sprite in (*self._sprites, *self._turn_ring, *self._target_ring, self._cursor):
            sprite.visible, sprite.z_order = False, (self.lunged_at, self.feet[1])
        self._show_body(now)
        if active:
            self._show_ring(self._turn_ring, theme.GOLD, now)
        if targeted:
            self._show_ring(self._target_ring, theme.BAD, now)
            x = self.feet[0] - 68 + 4 * self._canvas.motion * math.sin(8 * now)
            arrow = self._canvas.textures.picture(icon("play"), 44)
            self._cursor.show(arrow, (x, CURSOR_Y), (44, 44), theme.GOLD)

    def _show_ring(self, ring: list[AnimatedSprite], colour: theme.Colour, now: float) -> None:
        (x, y), width = self.feet, self.size * (1 + 0.05 * self._canvas.motion * math.sin(6 * now))
        for sprite, picture in zip(ring, _RING, strict=True):
            texture = self._canvas.textures.picture(picture, 170)
            sprite.show(texture, (x, y - 4), (width, 0.3 * width), colour)

    def _offset(self, now: float) -> tuple[float, float]:
        """How far forward it stands and leans. An attack winds up, darts out and returns."""
        age = now - self.lunged_at
        darted = phase(age, _WIND_UP_SECONDS, IMPACT_SECONDS) ** 2
        wound = ease_out_cubic(age / _WIND_UP_SECONDS) * (1 - darted)
        out = darted * (1 - ease_out_cubic(phase(age, IMPACT_SECONDS + 0.1, _LUNGE_SECONDS)))
        knockback = spring((now - self.hit_at) / _FLINCH_SECONDS)
        force = min(1, self.lunge / _LUNGE)
        away = 1 - ease_out_cubic((now - self.enters_at) / ENTRY_SECONDS)
        forward = self.lunge * out - 24 * force * wound - 26 * knockback - 420 * away
        return forward, force * (12 * out - 9 * wound) - 9 * knockback

    @staticmethod
    def _dying_seconds(clips: Animation) -> float:
        return min(_LONGEST_DEATH, clips.clip("die").seconds)

    def _frame(self, clips: Animation, now: float) -> arcade.Texture:
        """An attack's blow comes with the impact. Without motion, it stands still."""
        motion = self._canvas.motion
        if self.down and clips.has("die"):
            die, progress = clips.clip("die"), (now - self.fell_at) / self._dying_seconds(clips)
            return die.once(die.seconds * (progress if motion else 1))
        if self.down or not motion:
            return clips.portrait
        if clips.has("hurt") and (age := now - self.hit_at) < _LONGEST_HURT:
            hurt = clips.clip("hurt")
            if (age := age * max(1, hurt.seconds / _LONGEST_HURT)) < hurt.seconds:
                return hurt.once(age)
        if clips.has("attack") and (age := now - self.lunged_at) < _ATTACK_SECONDS:
            attack = clips.clip("attack")
            if age < IMPACT_SECONDS:
                return attack.winding_up(age / IMPACT_SECONDS)
            if frame := attack.following_through(
                age - IMPACT_SECONDS, _ATTACK_SECONDS - IMPACT_SECONDS
            ):
                return frame
        runs_in = clips.has("walk") and now - self.enters_at < ENTRY_SECONDS
        return clips.clip("walk" if runs_in else "idle").looped(now + 0.37 * self.entity)

    def _show_body(self, now: float) -> None:
        hero, motion, textures = self.side == "heroes", self._canvas.motion, self._canvas.textures
        clips = textures.animation(self._fallen_picture if self.down else self._picture, self.size)
        dies = clips.has("die")
        fall_seconds = self._dying_seconds(clips) / 0.6 if dies else FALL_SECONDS
        fallen = phase(now - self.fell_at, 0, fall_seconds) if self.down else 0
        if fallen == 1 and not hero:
            return
        shadow, body, flash = self._sprites
        facing, (forward, lean) = 1 if hero else -1, self._offset(now)
        x, y = self.feet[0] + facing * motion * forward, self.feet[1]
        toppled = phase(fallen, 0, 0.6) ** 2 if motion else float(hero and self.down)
        toppled, lean = 0 if dies else toppled, lean * (0.3 if clips.has("attack") else 1)
        opacity = 1 - 0.35 * fallen if hero else 1 - phase(fallen, 0.6 * motion, 1)
        opacity *= phase(now - self.enters_at, 0, 0.2) if motion else 1
        size, colour = (0.8 * self.size, 0.24 * self.size), with_alpha(theme.WHITE, opacity / 3)
        shadow.show(textures.picture(effect("shadow"), _HEIGHT), (x, y - 4), size, colour)

        flinch = 1 - phase(now - self.hit_at, 0, _FLINCH_SECONDS)
        shade = round(255 * (1 - 0.6 * max(flinch, 0 if dies else fallen)))
        colour = with_alpha((shade if fallen else 255, shade, shade, 255), opacity)
        breath = 0 if self.down or not clips.is_strip else 0.015 * math.sin(2.6 * now + self.entity)
        hop = 0.07 * pulse((now - self.lunged_at) / IMPACT_SECONDS) * (self.lunge < _LUNGE)
        side = self.size * clips.scale
        height = side * (1 + motion * (breath + hop))
        y -= (FEET - 0.5) * height * (1 - 0.6 * toppled) + 0.2 * height * pulse(toppled)
        texture = self._frame(clips, now)
        size, angle = (side * clips.aspect, height), facing * (motion * lean - 80 * toppled)
        body.show(texture, (x, y), size, colour, angle)
        if motion and (whiteness := 1 - phase(now - self.hit_at, 0.06, _FLASH_SECONDS)):
            colour = with_alpha(theme.WHITE, whiteness)
            flash.show(white_shape(texture), (x, y), size, colour, angle)
