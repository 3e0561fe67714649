"""Finds text that is cut short, off the page, on other text, or across a button's edge."""

import re
from collections.abc import Iterator
from itertools import combinations

from game.engine.graphics.geometry import Area
from game.engine.gui.layer import Layer

# A line's box is taller than its letters, so boxes may touch.
_SLACK = 3
_SMALLEST = 16


def _overlap(one: Area, other: Area) -> bool:
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 1 and min(one.bottom, other.bottom) - max(one.y, other.y) > 2 * _SLACK


def _holds(outer: Area, inner: Area) -> bool:
    roomy = outer.inset(-_SLACK)
    return roomy.contains((inner.x, inner.y)) and roomy.contains((inner.right, inner.bottom))


def _brief(text: str) -> str:
    return repr(re.sub(r"\d+", "#", text[:50]))  # so that one error is reported once


def problems_of(layer: Layer, page: Area) -> Iterator[str]:
    for label in layer.labels():
        if label.shown != label.text or label.text == "…":
            yield f"cut short: {_brief(label.text)}"
    yield from _misplaced_text(layer, page)


def misfits_of(layer: Layer, page: Area) -> Iterator[str]:
    """What a list that is too long for its place does. Cutting a long name is no misfit."""
    yield from _misplaced_text(layer, page)
    buttons = [(button.behaviour.name, button.area) for button in layer.buttons()]
    boxes = [box.area for box in layer.boxes()]
    for name, area in [*buttons, *_placed_text(layer)]:
        # A box that lies wholly on a button is its badge, and no panel.
        panels = [box for box in boxes if (name, area) not in buttons or not _holds(area, box)]
        if any(_overlap(box, area) and not _holds(box, area) for box in panels if box != area):
            yield f"across a panel's edge: {name}"
    for area in [*boxes, *(spot.area for spot in layer.hotspots())]:
        if min(area.width, area.height) < _SMALLEST or not _holds(page, area):
            yield f"too small, or off the page: {area}"


def _placed_text(layer: Layer) -> list[tuple[str, Area]]:
    return [(_brief(label.text), label.area) for label in layer.labels() if label.shown.strip()]


def _misplaced_text(layer: Layer, page: Area) -> Iterator[str]:
    placed = _placed_text(layer)
    for text, area in placed:
        if not _holds(page, area):
            yield f"off the page: {text}"
        for button in layer.buttons():
            if _overlap(button.area, area) and not _holds(button.area, area):
                yield f"across a button's edge: {text}"
    for (text, area), (other, other_area) in combinations(placed, 2):
        if _overlap(area, other_area):
            yield f"overlapping: {text} and {other}"
