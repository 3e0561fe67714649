"""The picture of a place's map on its card."""

from pathlib import Path

from game.engine.content.mods.loading import Assets
from game.engine.graphics.canvas import Canvas
from game.modes.defense.expedition.journey import Journey
from game.modes.defense.expedition.state import Route
from game.modes.defense.view.field.ground import Ground
from game.modes.defense.view.field.thumbnail import Thumbnail


def thumbnail(canvas: Canvas, assets: Assets, journey: Journey, route: Route) -> Thumbnail:
    """A map that is gone is sketched from the lanes that the save carries."""
    places = journey.charter.tables.places
    name = places[route.place].map
    return Thumbnail(
        f"place-{list(places).index(route.place)}",
        assets.find(name) or Path(name),
        lambda: Ground(canvas, assets, lambda _: None, journey.battles.scenario(route, 1, 0)),
    )
