"""The fighters as they are shown, which trails the rules while a turn is played back."""

import math
from dataclasses import dataclass, field

from game.core.game import Json
from game.modes.rpg.adventure import Adventure
from game.modes.rpg.components import Side
from game.modes.rpg.schema import Monster
from game.modes.rpg.view.art import FEET
from game.ui import theme
from game.ui.brush import Brush
from game.ui.geometry import Area, Point
from game.ui.textures import effect
from game.ui.window import Window

HEIGHT = 176
GROUND = 446
LUNGE_SECONDS = 0.45
FLINCH_SECONDS = 0.35
FALL_SECONDS = 0.5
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
    down: bool = False

    @property
    def body(self) -> Area:
        width = min(self.room, 0.8 * self.size)
        return Area(self.feet[0] - width / 2, self.head, width, self.feet[1] - self.head)

    def catch_up(self, seen: Json) -> None:
        self.hp, self.mp, self.down = seen["hp"], seen.get("mp", 0), not seen["hp"]
        self.statuses, self.intent = dict(seen["statuses"]), seen.get("intent")

    def paint(self, window: Window, brush: Brush, now: float) -> None:
        fallen = min(1, (now - self.fell_at) / FALL_SECONDS) if self.down else 0
        if fallen == 1 and self.side == "monsters":
            return
        (x, y), forward = self.feet, 1 if self.side == "heroes" else -1
        motion = window.motion
        x += (
            forward
            * motion
            * self.lunge
            * math.sin(math.pi * min(1, (now - self.lunged_at) / LUNGE_SECONDS))
        )
        flinch = max(0, 1 - (now - self.hit_at) / FLINCH_SECONDS)
        x -= forward * motion * 14 * flinch * math.cos(30 * (now - self.hit_at))
        opacity = round(255 * (1 - fallen * (1 if self.side == "monsters" else 0.35)))
        shade = round(255 * (1 - 0.6 * max(flinch, fallen)))
        colour: theme.Colour = (shade if fallen else 255, shade, shade, opacity)
        shadow = window.textures.picture(effect("shadow"), HEIGHT)
        brush.put(
            shadow, x, y - 4, 0.8 * self.size, 0.24 * self.size, (255, 255, 255, opacity // 3)
        )
        texture = window.textures.picture(self.sprite, self.size)
        height = self.size * (
            1 + (0 if self.down else motion * 0.015 * math.sin(2.6 * now + self.entity))
        )
        lift = (FEET - 0.5) * height * (1 - 0.6 * fallen)
        width = self.size * texture.width / texture.height
        brush.put(texture, x, y - lift, width, height, colour, -forward * 80 * fallen)


def line_up(window: Window, adventure: Adventure, side: Side) -> list[Figure]:
    """From the middle of the field outward, each with room in keeping with its size."""
    entities, (inner, outer) = adventure.side(side), _LANES[side]
    creatures = [adventure.creature(entity) for entity in entities]
    sizes = [HEIGHT * (each.size if isinstance(each, Monster) else 1) for each in creatures]
    stretch = min(_WIDEST_PLACE, abs(outer - inner) / sum(sizes))
    outward = math.copysign(1, outer - inner)
    edge = (inner + outer) / 2 - outward * stretch * sum(sizes) / 2
    figures = []
    for index, (entity, creature, size) in enumerate(zip(entities, creatures, sizes, strict=True)):
        room, image = size * stretch, window.textures.image(creature.sprite)
        feet = (edge + outward * room / 2, GROUND - 14 * (index % 2))
        blank = (image.getbbox() or (0, 0))[1] / image.height
        head = feet[1] - size * max(0.3, FEET - blank)
        figures.append(
            Figure(entity, side, index + 1, creature.sprite, round(size), feet, room, head)
        )
        edge += outward * room
    return figures
