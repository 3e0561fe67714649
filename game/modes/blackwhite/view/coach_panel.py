"""One seat's secrets: its own points, the coach's range for the rival's, and a hint."""

from game.core.game import Json
from game.ui import theme
from game.ui.geometry import Area
from game.ui.layer import Layer
from game.ui.textures import icon


def build_coach(layer: Layer, room: Area, view: Json, full_points: int, hint: str | None) -> None:
    """For the public view it shows a lock."""
    texts, own = layer.window.texts, room._replace(width=220)
    coach = Area(own.right + 12, room.y, room.width - own.width - 12, room.height)
    layer.box(own, theme.WELL)
    layer.box(coach, theme.WELL)
    x, top, width = coach.x + 16, room.y + 20, coach.width - 32
    at = (own.centre[0], top)
    layer.label(texts("blackwhite.points"), at, theme.STRONG, theme.MUTED, "center", own.width)
    layer.label(texts("blackwhite.coach.title"), (x, top), theme.STRONG, theme.GOLD)
    if view["seat"] is None:
        layer.picture(icon("lock"), (own.centre[0], top + 48), 48)
        note = texts("refusal.over" if view["over"] else "blackwhite.coach.hidden")
        layer.label(note, (x, top + 56), colour=theme.MUTED, width=width)
        return
    layer.label(str(view["points"]), (own.centre[0], top + 48), theme.Type(52), align="center")
    low, high = view["opponent_points"]
    text = texts(f"blackwhite.coach.{'exact' if low == high else 'range'}", low=low, high=high)
    layer.label(text, (x, top + 30), theme.HEADING, width=width - 138)
    if hint:
        text = texts("blackwhite.coach.hint", bid=hint.split()[1])
        layer.label(text, (coach.right - 156, top), theme.STRONG, theme.GOOD, "right", 260)
    bar = Area(x, coach.bottom - 34, width, 16)
    unit = width / (max(full_points, high) + 1)
    layer.fill(bar, theme.PLAIN.rest.fill)
    layer.fill(bar._replace(x=x + low * unit, width=(high - low + 1) * unit), theme.GOLD)
