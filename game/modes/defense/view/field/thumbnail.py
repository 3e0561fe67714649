"""A small picture of a map on a card. It is painted over several frames, and then kept on disk."""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.engine.graphics.geometry import Area
from game.engine.graphics.picture_cache import cached, stored
from game.engine.gui import Layer, theme
from game.engine.gui.parts import stretch
from game.engine.problems import DataError
from game.engine.tiled.painter import Painter, TileImages
from game.modes.defense.view.field.ground import Ground

_STAMPS_A_STEP = 20


@dataclass(frozen=True)
class Thumbnail:
    slot: str
    """Its place in the cache."""
    map_file: Path
    ground: Callable[[], Ground]

    def put(self, layer: Layer, frame: Area, tint: theme.Colour = theme.WHITE) -> None:
        textures, sprite = layer.canvas.textures, layer.fill(frame, theme.NIGHT)
        size = textures.pixels(frame.width), textures.pixels(frame.height)
        key = self.map_file, *size

        def show(image: Image.Image) -> None:
            sprite.texture = texture = textures.painted(key, lambda: image)
            scale = min(frame.width / texture.width, frame.height / texture.height)
            area = frame.centred(texture.width * scale, texture.height * scale)
            stretch(sprite, *layer.canvas.fit.pixels(area))
            sprite.color = tint

        def paint() -> Iterator[None]:
            with suppress(DataError):  # it is reported when the map is played
                ground = self.ground()
                yield
                image = yield from _painting(ground, size)
                files = ground.tiled_map.files if ground.tiled_map else [self.map_file]
                show(cached(self.slot, key, lambda: files, lambda: image))

        if image := textures.painted_before(key) or stored(self.slot, key):
            show(image)
        else:
            layer.later(paint())


def _painting(ground: Ground, room: tuple[int, int]) -> Generator[None, None, Image.Image]:
    whole = ground.camera.area
    scale = min(room[0] / whole.width, room[1] / whole.height)
    size = max(1, round(scale * whole.width)), max(1, round(scale * whole.height))
    if (tiled_map := ground.tiled_map) and (stamps := tiled_map.draw_list):
        image, painter = Image.new("RGBA", size), Painter(tiled_map, size, TileImages())
        with suppress(DataError):
            for first in range(0, len(stamps), _STAMPS_A_STEP):
                painter.paint(image, (0, 0), stamps[first : first + _STAMPS_A_STEP])
                yield
            return image
    return ground.sketch(size)
