"""One seat's secrets: its own points, the range of the rival's, and how master would bid."""

from typing import cast

import arcade

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer
from game.engine.sim.game import Json
from game.modes.blackwhite.book import learned_mix
from game.modes.blackwhite.schema import RuleSet
from game.modes.blackwhite.view.mix_chart import build_mix

_GAP = 10
_TITLE = 20


def build_coach(
    layer: Layer, room: Area, rules: RuleSet, view: Json, hint: str | None, charted: bool
) -> None:
    """For the public view it shows a lock."""
    texts, own = cast(Host, arcade.get_window()).texts, room._replace(width=130)
    rest = room._replace(x=own.right + _GAP, width=room.width - own.width - _GAP)
    layer.box(own, theme.WELL)
    at = (own.centre[0], room.y + _TITLE)
    layer.label(texts("blackwhite.points"), at, theme.STRONG, theme.MUTED, "center", own.width)
    at = (rest.x + 16, room.y + _TITLE)
    layer.label(texts("blackwhite.coach.title"), at, theme.STRONG, theme.GOLD)
    middle = (own.centre[0], room.y + 68)
    if view["seat"] is None:
        layer.picture(icon("lock"), middle, 48)
        layer.box(rest, theme.WELL)
        note = texts("refusal.over" if view["over"] else "blackwhite.coach.hidden")
        _note(layer, rest, note)
        return
    layer.label(str(view["points"]), middle, theme.SCORE, align="center", width=own.width - 12)
    span = rest._replace(width=round(0.38 * rest.width))
    _build_range(layer, span, rules, view)
    advice = rest._replace(x=span.right + _GAP, width=rest.width - span.width - _GAP)
    _build_advice(layer, advice, rules, view, int(hint.split()[1]) if hint else None, charted)


def _note(layer: Layer, well: Area, text: str) -> None:
    at = (well.x + 16, well.y + 44)
    layer.label(text, at, colour=theme.MUTED, width=well.width - 32, wrap=True)


def _build_range(layer: Layer, well: Area, rules: RuleSet, view: Json) -> None:
    layer.box(well, theme.WELL)
    x, width, (low, high) = well.x + 16, well.width - 32, view["opponent_points"]
    key = f"blackwhite.coach.{'exact' if low == high else 'range'}"
    text = cast(Host, arcade.get_window()).texts(key, low=low, high=high)
    layer.label(text, (x, well.y + 52), theme.STRONG, width=width)
    bar, unit = Area(x, well.bottom - 34, width, 16), width / (max(rules.points, high) + 1)
    layer.fill(bar, theme.PLAIN.rest.fill)
    layer.fill(bar._replace(x=x + low * unit, width=max(2, (high - low + 1) * unit)), theme.GOLD)


def _build_advice(
    layer: Layer, well: Area, rules: RuleSet, view: Json, hint: int | None, charted: bool
) -> None:
    layer.box(well, theme.WELL)
    texts, room = cast(Host, arcade.get_window()).texts, well.inset(16)
    at, width = (room.x, well.y + _TITLE), room.width - 110
    layer.label(texts("blackwhite.coach.mix"), at, theme.STRONG, theme.GOLD, width=width)
    if hint is not None:
        text = texts("blackwhite.coach.hint", bid=hint)
        layer.label(text, (room.right, at[1]), theme.STRONG, theme.GOOD, "right", 104)
    if not charted:
        _note(layer, well, texts("blackwhite.coach.off"))
    elif view["turn"] != view["seat"]:
        _note(layer, well, texts("refusal.over" if view["over"] else "blackwhite.coach.waiting"))
    elif mix := learned_mix(rules, view):
        chart = room._replace(y=well.y + 30, height=well.height - 35)
        build_mix(layer, chart, mix, rules.white_from, hint)
    else:
        _note(layer, well, texts("blackwhite.coach.unlearned"))
