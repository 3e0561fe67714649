"""What anyone may see of a seat: its lamps, and the colour of its last bid."""

from typing import cast

import arcade

from game.engine.board.view.motion import Fade, Look, Pop
from game.engine.board.view.scene import Scene, art
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import effect, icon
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer
from game.modes.blackwhite.rules import BlackWhite

SEATS = {1: Area(24, 80, 476, 180), 2: Area(780, 80, 476, 180)}

_TOKEN = 92
_HALO = theme.colour("#ff9a4a", 110)
_TO_BID = theme.BoxStyle(theme.PANEL.fill, theme.GOLD, radius=14, border_width=3)


def _token_well(seat: int) -> Area:
    panel = SEATS[seat]
    return Area(panel.right - 130, panel.y + 14, 116, panel.height - 28)


def build_seat(layer: Layer, game: BlackWhite, seat: int, name: str, picture: str) -> None:
    view, rules, panel, texts = (
        game.view(None),
        game.rules.rule_set,
        SEATS[seat],
        cast(Host, arcade.get_window()).texts,
    )
    layer.box(panel, _TO_BID if seat == view["turn"] else theme.PANEL)
    layer.picture(icon(picture), (panel.x + 36, panel.y + 28), 30)
    layer.label(name, (panel.x + 60, panel.y + 28), theme.HEADING, width=280)
    low, high = rules.band(view["lamps"][seat - 1])
    most = rules.extra_points if view["round"] > rules.rounds else rules.points
    band = texts("blackwhite.band", low=low, high=min(high, most))
    layer.label(band, (panel.x + 178, panel.bottom - 22), theme.BODY, theme.MUTED, "center", 320)
    well, colours = _token_well(seat), view["colours"][seat - 1]
    layer.box(well, theme.WELL)
    last = texts(f"blackwhite.last.{colours[-1] if colours else 'none'}")
    at = (well.centre[0], well.bottom - 18)
    layer.label(last, at, theme.SMALL, theme.MUTED, "center", well.width - 8)


def lay_seat(scene: Scene, game: BlackWhite, seat: int, just_bid: bool) -> None:
    view, rules, panel = game.view(None), game.rules.rule_set, SEATS[seat]
    lit = view["lamps"][seat - 1]
    earlier = [rules.lamps_for(rules.points), *view["lamps_after"][seat - 1]]
    was_lit = max(lit, earlier[-2]) if just_bid else lit
    row = Area(panel.x + 14, panel.y + 56, 328, 84).columns(len(rules.lamps), 0)
    for index, place in enumerate(row):
        _lay_lamp(scene, place, index < lit, index < was_lit)
    if colours := view["colours"][seat - 1]:
        x, y = _token_well(seat).centre
        look = Look(scene.texture(art(f"token_{colours[-1]}"), _TOKEN), (x, y - 14), _TOKEN)
        scene.world.spawn(look, *([Pop(bulge=0.5, seconds=0.25)] if just_bid else []))


def _lay_lamp(scene: Scene, place: Area, lit: bool, was_lit: bool) -> None:
    size = min(place.height, place.width * 1.3)
    scene.world.spawn(Look(scene.texture(art("lamp_dark"), size), place.centre, size))
    if not was_lit:
        return
    for name, side, colour in (
        (effect("glow"), 1.4 * size, _HALO),
        (art("lamp_lit"), size, theme.WHITE),
    ):
        look = Look(scene.texture(name, side), place.centre, side, colour)
        scene.world.spawn(look, *([] if lit else [Fade(seconds=0.5, delay=0.15)]))
