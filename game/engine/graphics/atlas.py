"""The atlas that all sprites share. Arcade's own is full at half, and then grows fourfold."""

import arcade
from pyglet.image.atlas import Allocator, AllocatorException

from game.engine.pictures.decoding import Size

_FIRST_SIZE = (1024, 1024)  # Arcade's would have to grow for the first screen, which is slow
_SMALL_SIDE = 4096  # up to here, memory costs less than the time that each step takes
_SPARE = 8  # one part in so many stays free, or the next picture would fill it again


class Atlas(arcade.DefaultTextureAtlas):
    """Once large, it packs its pictures by height before it grows, and grows one side at a time."""

    _packed_with = 0
    """How many pictures it had when it last packed them."""

    def resize(self, size: Size, force: bool = False) -> None:
        """Arcade calls it when a picture doesn't fit, and again if that still doesn't."""
        count, (width, height) = len(self.images), self.size
        doubled = (size[0], height) if width <= height else (width, size[1])
        if max(size) <= _SMALL_SIDE:
            super().resize(size, force)
        elif count != self._packed_with and self._has_room(self.size):
            self.rebuild()
            self._packed_with = count  # only now, since a rebuild that runs out of room comes here
        else:
            super().resize(doubled if self._has_room(doubled) else size, force)

    def _has_room(self, size: Size) -> bool:
        """It rehearses Arcade's packing, which would ruin the atlas if it failed."""
        allocator, margin = Allocator(size[0], size[1] - size[1] // _SPARE), 2 * self.border
        try:
            for image in sorted(self.images, key=lambda image: image.height):
                allocator.alloc(image.width + margin, image.height + margin)
        except AllocatorException:
            return False
        return True


def use_atlas(context: arcade.ArcadeContext) -> None:
    context._atlas = Atlas(_FIRST_SIZE, ctx=context)  # `default_atlas` has no setter
