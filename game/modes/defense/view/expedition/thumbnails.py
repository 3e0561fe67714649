"""The picture of a place's map on its card."""

from functools import cache
from pathlib import Path

import arcade
from PIL import Image

from game.engine.content.mods.loading import Assets
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.geometry import Area
from game.engine.graphics.picture_cache import cached
from game.modes.defense.expedition.journey import Journey
from game.modes.defense.expedition.state import Route
from game.modes.defense.view.field.ground import Ground


def thumbnail(
    canvas: Canvas, assets: Assets, journey: Journey, route: Route, frame: Area
) -> arcade.Texture:
    """It fits the frame. A map that is gone is sketched from the lanes that the save carries."""
    places, textures = journey.charter.tables.places, canvas.textures
    size = textures.pixels(frame.width), textures.pixels(frame.height)

    @cache
    def ground() -> Ground:
        return Ground(canvas, assets, lambda _: None, journey.battles.scenario(route, 1, 0))

    def paint() -> Image.Image:
        whole = ground().camera.area
        scale = min(size[0] / whole.width, size[1] / whole.height)
        return ground().picture(*(max(1, round(scale * side)) for side in whole[2:]))

    def sources() -> list[Path]:
        tiled_map = ground().tiled_map
        return list(tiled_map.files) if tiled_map else [Path(places[route.place].map)]

    def fetch() -> Image.Image:
        key = assets.find(places[route.place].map), *size
        return cached(f"place-{list(places).index(route.place)}", key, sources, paint)

    return textures.painted(("place", places[route.place].map, size), fetch)
