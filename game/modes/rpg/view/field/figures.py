"""The fighters as they are shown, which trails the rules while a turn is played back."""

import math
from dataclasses import dataclass, field

from game.engine.graphics.easing import ease_out_cubic, phase, pulse, spring, with_alpha
from game.engine.graphics.flash import white_shape
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import aspect, effect
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.engine.sim.game import Json
from game.modes.rpg.content.schema import Monster
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Side
from game.modes.rpg.view.art import FEET

HEIGHT = 176
GROUND = 446
WIND_UP_SECONDS = 0.2
IMPACT_SECONDS = 0.34
LUNGE_SECONDS = 0.72
FLINCH_SECONDS = 0.45
FLASH_SECONDS = 0.2
FALL_SECONDS = 0.7
ENTRY_SECONDS = 0.5
_LANES: dict[Side, tuple[float, float]] = {"heroes": (500, 20), "monsters": (580, 1268)}
_WIDEST_PLACE = 1.25
_LONG_AGO = -100.0


@dataclass
class Figure:
    entity: int
    side: Side
    number: int
    sprite: str
    size: float
    feet: Point
    room: float
    """The width that it has to itself."""
    head: float
    """The y of its picture's topmost pixel."""
    hp: int = 0
    mp: int = 0
    statuses: Json = field(default_factory=dict)
    intent: Json | None = None
    lunged_at: float = _LONG_AGO
    lunge: float = 0
    hit_at: float = _LONG_AGO
    fell_at: float = _LONG_AGO
    enters_at: float = _LONG_AGO
    down: bool = False
    fading_hp: float = 0
    """Trails `hp`, so that its bar shows what a blow took."""

    @property
    def body(self) -> Area:
        width = min(self.room, 0.8 * self.size)
        return Area(self.feet[0] - width / 2, self.head, width, self.feet[1] - self.head)

    @property
    def is_gone(self) -> bool:
        """A monster that is out leaves, once its bar has run empty. A hero stays lying."""
        return self.down and self.side == "monsters" and self.fading_hp < 1

    def catch_up(self, seen: Json) -> None:
        self.hp, self.mp, self.down = seen["hp"], seen.get("mp", 0), not seen["hp"]
        self.statuses, self.intent = dict(seen["statuses"]), seen.get("intent")

    def drain(self, now: float, seconds: float) -> None:
        if self.fading_hp < self.hp:
            self.fading_hp = self.hp
        elif now - self.hit_at > FLINCH_SECONDS:
            self.fading_hp += (self.hp - self.fading_hp) * min(1, 8 * seconds)

    def _stride(self, now: float) -> tuple[float, float]:
        """How far forward it stands and leans: it draws back, darts out and returns."""
        age = now - self.lunged_at
        darted = phase(age, WIND_UP_SECONDS, IMPACT_SECONDS) ** 2
        wound = ease_out_cubic(age / WIND_UP_SECONDS) * (1 - darted)
        out = darted * (1 - ease_out_cubic(phase(age, IMPACT_SECONDS + 0.1, LUNGE_SECONDS)))
        knocked, force = spring((now - self.hit_at) / FLINCH_SECONDS), min(1, self.lunge / 70)
        away = 1 - ease_out_cubic((now - self.enters_at) / ENTRY_SECONDS)
        forward = self.lunge * out - 24 * force * wound - 26 * knocked - 420 * away
        return forward, force * (12 * out - 9 * wound) - 9 * knocked

    def paint(self, host: Host, brush: SpriteBatch, now: float) -> None:
        fallen = phase(now - self.fell_at, 0, FALL_SECONDS) if self.down else 0
        hero, motion = self.side == "heroes", host.canvas.motion
        if fallen == 1 and not hero:
            return
        facing, (forward, lean) = 1 if hero else -1, self._stride(now)
        x, y = self.feet[0] + facing * motion * forward, self.feet[1]
        toppled = phase(fallen, 0, 0.6) ** 2 if motion else float(hero and self.down)
        opacity = 1 - 0.35 * fallen if hero else 1 - phase(fallen, 0.6 * motion, 1)
        opacity *= phase(now - self.enters_at, 0, 0.2) if motion else 1
        flinch = 1 - phase(now - self.hit_at, 0, FLINCH_SECONDS)
        shade = round(255 * (1 - 0.6 * max(flinch, fallen)))
        colour = with_alpha((shade if fallen else 255, shade, shade, 255), opacity)
        shadow = host.canvas.textures.picture(effect("shadow"), HEIGHT)
        dimness = with_alpha(theme.WHITE, opacity / 3)
        brush.put(shadow, x, y - 4, 0.8 * self.size, 0.24 * self.size, dimness)
        texture = host.canvas.textures.picture(self.sprite, self.size)
        breath = 0 if self.down else 0.015 * math.sin(2.6 * now + self.entity)
        hop = 0.07 * pulse((now - self.lunged_at) / IMPACT_SECONDS) * (self.lunge < 70)
        height = self.size * (1 + motion * (breath + hop))
        y -= (FEET - 0.5) * height * (1 - 0.6 * toppled) + 0.2 * height * pulse(toppled)
        width = self.size * aspect(texture)
        angle = facing * (motion * lean - 80 * toppled)
        brush.put(texture, x, y, width, height, colour, angle)
        if motion and (flash := 1 - phase(now - self.hit_at, 0.06, FLASH_SECONDS)):
            brush.put(
                white_shape(texture), x, y, width, height, with_alpha(theme.WHITE, flash), angle
            )


def line_up(host: Host, adventure: Adventure, side: Side) -> list[Figure]:
    """From the middle of the field outward, each with room in keeping with its size."""
    entities, (inner, outer) = adventure.side(side), _LANES[side]
    creatures = [adventure.creature(entity) for entity in entities]
    sizes = [HEIGHT * (each.size if isinstance(each, Monster) else 1) for each in creatures]
    stretch = min(_WIDEST_PLACE, abs(outer - inner) / sum(sizes))
    outward = math.copysign(1, outer - inner)
    edge = (inner + outer) / 2 - outward * stretch * sum(sizes) / 2
    figures = []
    for index, (entity, creature, size) in enumerate(zip(entities, creatures, sizes, strict=True)):
        room, image = size * stretch, host.canvas.textures.image(creature.sprite)
        feet = (edge + outward * room / 2, GROUND - 14 * (index % 2))
        blank = (image.getbbox() or (0, 0))[1] / image.height
        head = feet[1] - size * max(0.3, FEET - blank)
        figures.append(
            Figure(entity, side, index + 1, creature.sprite, round(size), feet, room, head)
        )
        edge += outward * room
    return figures
