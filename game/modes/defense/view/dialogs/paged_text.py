"""Paragraphs of any length in a fixed area, with buttons that turn the pages."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import wrap

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Layer, Line, theme
from game.engine.gui.layer import PARAGRAPH_GAP
from game.engine.gui.layout import FILL, column, row
from game.engine.text import Texts

_LONGEST = 1000  # letters, since laying a paragraph out is slow


def put_paged_text(layer: Layer, area: Area, texts: Texts, lines: Sequence[Line]) -> float:
    """Returns the y below it. A page is laid out only when it is turned to."""
    lines = [
        replace(line, text=part)
        for line in lines
        for part in (wrap(line.text, _LONGEST) if len(line.text) > _LONGEST else [line.text])
    ]
    if not _split(layer, area, lines)[1]:
        return layer.paragraphs(area, lines)
    body, footer = column(area, FILL, 26, gap=4)
    starts = [lines]
    """What is left to read from each page on, up to the one that is shown."""

    def build(part: Layer) -> None:
        shown, rest = _split(part, body, starts[-1])
        part.paragraphs(body, shown)
        _, back, caption, onward = row(footer, FILL, 60, 90, 60)
        page = texts("ability.card.page", page=len(starts))
        part.text(caption, page, theme.SMALL, theme.MUTED, "center")
        if len(starts) > 1:
            part.button(back, Behaviour("text back", starts.pop), "<")
        if rest:
            part.button(onward, Behaviour("text onward", lambda: starts.append(rest)), ">")

    layer.section(lambda: len(starts), build)
    return area.bottom


def _split(layer: Layer, area: Area, lines: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    """Those that fit the area, and the rest. Only a line that has a page to itself is cut."""
    scratch, room = Layer(layer.canvas), area.height
    shown, rest = list(lines), list[Line]()
    for index, line in enumerate(lines):
        label = scratch.text(area, line.text, line.style, wrap=True)
        if label.height > room:
            shown, rest = shown[:index], shown[index:]
            if not index:
                rest[0] = replace(line, text=label.cut_to(room, ending=""))
                shown = [replace(line, text=label.shown)]
            break
        room -= label.height + PARAGRAPH_GAP
    scratch.clear()
    return shown, rest
