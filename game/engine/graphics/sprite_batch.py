"""Sprites for crowds that are painted anew in every frame: enemies, shots and particles.

    batch.clear()
    batch.put(texture, x, y, width, height)  # later sprites lie on top
    with canvas.camera().activate():
        batch.draw()

Use an `arcade.SpriteList` for everything else. This reaches into Arcade's internals, its sprite
shader and atlas. It packs a sprite into a buffer in one step, where an `arcade.Sprite`
takes five property calls. `tools.benchmarks.crowd` measures the gain.
"""

from collections.abc import Iterable, Sequence
from struct import Struct

import arcade
from arcade.gl import BufferDescription

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.colours import INK, WHITE, Colour
from game.engine.graphics.geometry import Area, Point

DIGIT_SPACING = 0.5
_MOST_HELD_TEXTURES = 512
# A sprite as Arcade's own shader takes it: x, y, depth (0) and angle; size; texture; colour.
_SPRITE = Struct("2f 4x f 2f f 4B")
_LAYOUT = "4f 2f 1f 4f1", ["in_pos", "in_size", "in_texture", "in_color"]
_PLACE = Struct("2f")
_pack, _pack_place = _SPRITE.pack, _PLACE.pack
_pack_bar, _INK = Struct("2f 4x f 2f f 4s " + _SPRITE.format).pack, bytes(INK)


class SpriteBatch:
    def __init__(self, canvas: Canvas) -> None:
        self._textures = canvas.textures
        self._context = context = canvas.ctx
        self._buffer = context.buffer(reserve=_SPRITE.size, usage="stream")
        self._geometry = context.geometry([BufferDescription(self._buffer, *_LAYOUT)])
        self._packed = bytearray()
        self._slots: dict[arcade.Texture, int] = {}
        """Each texture's place in the atlas, which it keeps for as long as it is held."""

    def __len__(self) -> int:
        return len(self._packed) // _SPRITE.size

    def clear(self) -> None:
        self._packed.clear()
        if len(self._slots) > _MOST_HELD_TEXTURES:
            self._slots.clear()

    def put(
        self,
        texture: arcade.Texture,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Colour = WHITE,
        angle: float = 0.0,
    ) -> None:
        """Centred on x, y. A negative width mirrors it; the angle is clockwise."""
        slot = self._slots.get(texture)
        if slot is None:
            slot = self._slots[texture] = self._context.default_atlas.add(texture)[0]
        red, green, blue, alpha = colour
        self._packed += _pack(x, -y, angle, width, height, slot, red, green, blue, alpha)

    def put_copies(
        self,
        texture: arcade.Texture,
        centres: Iterable[Point],
        width: float,
        height: float,
        colour: Colour = WHITE,
    ) -> None:
        """As `put` for each, but all that they share is packed once."""
        self.put(texture, 0, 0, width, height, colour)
        shared = bytes(self._packed[_PLACE.size - _SPRITE.size :])
        del self._packed[-_SPRITE.size :]
        self._packed += b"".join([_pack_place(x, -y) + shared for x, y in centres])

    def put_bar(
        self, x: float, y: float, width: float, pixel: float, share: float, colour: Colour
    ) -> None:
        """A filling in a dark frame, six pixels high. It is quicker than `put` twice."""
        if (slot := self._slots.get(white := self._textures.white)) is None:
            slot = self._slots[white] = self._context.default_atlas.add(white)[0]
        filled, (red, green, blue, alpha) = (width - 2.0 * pixel) * share, colour
        self._packed += _pack_bar(
            x, -y, 0.0, width, 6.0 * pixel, slot, _INK,
            x + pixel + (filled - width) * 0.5, -y, 0.0, filled, 4.0 * pixel, slot,
            red, green, blue, alpha,
        )  # fmt: skip

    def fill(self, area: Area, colour: Colour) -> None:
        self.put(self._textures.white, *area.centre, area.width, area.height, colour)

    def row(
        self,
        textures: Sequence[arcade.Texture],
        centre: Point,
        size: float,
        colour: Colour = WHITE,
        spacing: float = 1,
    ) -> None:
        (x, y), step = centre, size * spacing
        x -= step * (len(textures) - 1) / 2
        for texture in textures:
            self.put(texture, x, y, size, size, colour)
            x += step

    def draw(self) -> None:
        if not self._packed:
            return
        context, atlas = self._context, self._context.default_atlas
        self._buffer.orphan(len(self._packed))
        self._buffer.write(self._packed)
        program = context.sprite_list_program_cull
        program["spritelist_color"] = 1.0, 1.0, 1.0, 1.0
        program["uv_offset_bias"] = 1.0
        atlas.texture.filter = context.LINEAR, context.LINEAR
        atlas.texture.use(0)
        atlas.use_uv_texture(1)
        context.blend_func = context.BLEND_DEFAULT
        with context.enabled(context.BLEND):
            self._geometry.render(program, mode=context.POINTS, vertices=len(self))
