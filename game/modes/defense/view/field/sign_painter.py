"""Draws the signs, the zones and the slots with a buff.

A map may have no art for them, so they always show, but thinly enough to leave its art in view.
"""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import cycle

from PIL import Image, ImageDraw

from game.engine.graphics.easing import with_alpha
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect, icon
from game.engine.gui import theme
from game.modes.defense.content.field import Lane, Point, Segment, Zone
from game.modes.defense.sim.battle import Battle
from game.modes.defense.view.field.buff_looks import icon_of
from game.modes.defense.view.field.ground import Ground
from game.modes.defense.view.field.signs import Branch, Sign, signs_of

SIGN_SIZE = 0.56  # in tiles
SIGN_ICONS = {"loop": icon("again"), "fork": icon("odds"), "join": icon("merge")}
_COLOURS = [theme.colour(each) for each in ("#ffd25e", "#7fe3ff", "#ff9ad5", "#b6f27a", "#c9a8ff")]
"""For buffs without a tint, in turn."""
_PLATE = theme.colour("#130f1d", 215)
_DASH = 0.2
_MOST_DASHES = 400
_FILL_PIXELS = 256
_FAINT, _STRONG = 0.1, 0.33
_SMALLEST_TILE = 30
"""On the page. Signs keep the size that they have on such a tile, however far it is zoomed out."""


class SignPainter:
    def __init__(self, battle: Battle, ground: Ground, slot_buffs: Mapping[int, list[str]]) -> None:
        self._battle, self._ground, self._camera = battle, ground, ground.camera
        self._textures, field = ground.canvas.textures, battle.field
        self.signs = signs_of(field, battle.routes)
        self.slot_buffs = slot_buffs
        self._colours = {
            key: theme.colour(tint) if (tint := battle.tables.buffs[key].tint) else spare
            for key, spare in zip(field.terrain, cycle(_COLOURS))
        }
        self._batch = SpriteBatch(ground.canvas)
        self._painted_for: object = None

    @property
    def size(self) -> float:
        """A sign's, in the world."""
        return SIGN_SIZE * max(1, _SMALLEST_TILE / self._camera.tile)

    def draw(self, is_bold: bool) -> None:
        """They change only with the zoom, or as units come and go, so they are painted seldom."""
        if not (self.signs or self.slot_buffs):
            return
        taken = {unit.defender.slot for unit in self._battle.units.values() if unit.defender}
        if self._painted_for != (key := (self._camera.tile, is_bold, taken & {*self.slot_buffs})):
            self._painted_for = key
            self._paint(is_bold, () if is_bold else taken)
        self._batch.draw()

    def _paint(self, is_bold: bool, taken: Collection[int]) -> None:
        batch, field = self._batch, self._battle.field
        batch.clear()
        for zone in field.zones:
            self.fill(batch, zone, _STRONG if is_bold or self._ground.is_sketch else _FAINT)
            self._dashes(zone.corners, self._colours[zone.buff])
        for slot in dict.fromkeys(given.slot for given in field.slot_buffs):
            buffs = self.slot_buffs[slot]
            self._frame(batch, slot, with_alpha(self._colours[buffs[-1]], 0.85))
            if slot not in taken:  # a unit shows the icons itself
                self._slot_icons(batch, slot, 0.36)
        for sign in self.signs:
            for branch in sign.branches:
                self._chance(branch)
            self._sign(sign)

    def fill(self, batch: SpriteBatch, zone: Zone, strength: float = _STRONG - _FAINT) -> None:
        xs, ys = zip(*zone.corners, strict=True)
        left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        if width and height:
            shape = tuple(((x - left) / width, (y - top) / height) for x, y in zone.corners)
            texture = self._textures.painted(("zone", shape), partial(_paint_shape, shape))
            middle = self._camera.to_world((left + width / 2, top + height / 2))
            colour = with_alpha(self._colours[zone.buff], strength)
            batch.put(texture, *middle, width, height * self._camera.aspect, colour)

    def paint_special_slots(self, below: SpriteBatch, above: SpriteBatch, idle_time: float) -> None:
        """While a unit is in hand, each slot that would give it a buff glows."""
        glow, beat = self._ground.texture(effect("glow"), 1), 0.85 + 0.15 * math.sin(idle_time * 5)
        for slot, buffs in self.slot_buffs.items():
            colour = self._colours[buffs[-1]]
            at = self._camera.to_world(self._battle.field.slots[slot])
            below.put(glow, *at, 1.7, 1.7 * self._camera.aspect, with_alpha(colour, 0.7 * beat))
            self._frame(below, slot, colour)
            self._slot_icons(above, slot, 0.46)

    def _frame(self, batch: SpriteBatch, slot: int, colour: theme.Colour) -> None:
        texture = self._textures.painted("slot frame", _paint_frame)
        at = self._camera.to_world(self._battle.field.slots[slot])
        batch.put(texture, *at, 0.96, 0.96 * self._camera.aspect, colour)

    def _slot_icons(self, batch: SpriteBatch, slot: int, size: float) -> None:
        x, y = self._battle.field.slots[slot]
        for index, buff_id in enumerate(self.slot_buffs[slot][:3]):
            at = x + 0.3 * (index - 1), y - 0.3
            self._badge(batch, icon_of(self._battle.tables.buffs[buff_id]), at, size)

    def _badge(self, batch: SpriteBatch, picture: str, at: Point, size: float) -> None:
        x, y = self._camera.to_world(at)
        batch.put(self._textures.painted("sign plate", _paint_plate), x, y, size, size)
        batch.put(self._ground.texture(picture, 0.72 * size), x, y, 0.72 * size, 0.72 * size)

    def _sign(self, sign: Sign) -> None:
        buffs = self._battle.tables.buffs
        picture = icon_of(buffs[sign.zone.buff]) if sign.zone else SIGN_ICONS[sign.kind]
        self._badge(self._batch, picture, sign.at, self.size)

    def _chance(self, branch: Branch) -> None:
        """An arrow that leaves the fork, and then the share of enemies that follow it."""
        lane, size, camera = self._battle.field.lanes[branch.lane], self.size, self._camera
        ahead = min(branch.travelled + 1.25 * size, lane.length)
        arrow, at = self._ground.texture(icon("play"), 0.7 * size), lane.point_at(ahead)
        angle = heading(lane.segment_at(ahead), camera.aspect)
        self._batch.put(arrow, *camera.to_world(at), 0.7 * size, 0.7 * size, angle=angle)
        x, y = camera.to_world(lane.point_at(branch.travelled))
        height, text = 0.72 * size, percent(branch.chance)
        glyphs = [self._textures.glyph(each, height * camera.tile) for each in text]
        advances = [height * (0.78 if each == "%" else 0.5) for each in text]
        pill = self._textures.painted("chance plate", _paint_pill)
        self._batch.put(pill, x, y, sum(advances) + 0.5 * height, 1.1 * height, _PLATE)
        x -= sum(advances) / 2
        for glyph, advance in zip(glyphs, advances, strict=True):
            self._batch.put(glyph, x + advance / 2, y, height, height)
            x += advance

    def _dashes(self, corners: Sequence[Point], colour: theme.Colour) -> None:
        white, pixel = self._textures.white, 1 / self._camera.tile
        edge = Lane([self._camera.to_world(corner) for corner in (*corners, corners[0])])
        dashes = list(_along(edge, max(_DASH, 6 * pixel)))
        for grown, tint in (2, with_alpha(theme.INK, 0.35)), (0, with_alpha(colour, 0.85)):
            for at, length, angle in dashes:
                size = length + grown * pixel, (2 + grown) * pixel
                self._batch.put(white, *at, *size, tint, angle)


def percent(chance: float) -> str:
    """What can happen, or fail to, is never rounded to 0% or 100%."""
    return f"{min(99, max(1, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)}%"


def heading(segment: Segment, aspect: float = 1) -> float:
    return math.degrees(math.atan2(segment.down * aspect, segment.across))


def _along(edge: Lane, dash: float) -> Iterator[tuple[Point, float, float]]:
    """The middle, length and angle of each dash."""
    count = min(_MOST_DASHES, int(edge.length / (2 * dash)))
    for step in range(count):
        travelled = (step + 0.5) * edge.length / count
        yield edge.point_at(travelled), dash, heading(edge.segment_at(travelled))


def _blank(side: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (side, side), with_alpha(theme.WHITE, 0))
    return image, ImageDraw.Draw(image)


def _paint_shape(shape: Sequence[Point]) -> Image.Image:
    image, pen = _blank(2 * _FILL_PIXELS)
    pen.polygon([(x * image.width, y * image.height) for x, y in shape], theme.WHITE)
    return image.reduce(2)


def _paint_plate() -> Image.Image:
    """A middle tone, on which both a dark and a light icon show."""
    image, pen = _blank(256)
    pen.ellipse((2, 2, 253, 253), theme.colour("#a99cc8"), theme.INK, 16)
    return image.reduce(4)


def _paint_pill() -> Image.Image:
    image, pen = _blank(256)
    pen.rounded_rectangle((2, 2, 253, 127), 62, theme.WHITE)
    return image.crop((0, 0, 256, 130)).reduce(2)


def _paint_frame() -> Image.Image:
    image, pen = _blank(384)
    pen.rounded_rectangle((4, 4, 379, 379), 70, outline=with_alpha(theme.INK, 0.4), width=32)
    pen.rounded_rectangle((12, 12, 371, 371), 62, outline=theme.WHITE, width=16)
    return image.reduce(4)
