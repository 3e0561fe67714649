"""Figures as HTML and SVG elements. Texts are set as text, never as markup."""

import base64
import io
from collections.abc import Sequence
from itertools import pairwise
from math import dist, sqrt
from pathlib import Path
from xml.etree.ElementTree import Element

from game.engine.content.mods.loading import Assets
from game.engine.mode.charts import Bars, Curve, Figure, HeatMap, Point
from game.engine.problems import DataError
from game.engine.tiled.painter import paint_map
from game.engine.tiled.reader import read_map
from game.lab.findings import paired_bars

PICTURE_PIXELS = 900
CURVE_WIDTH, CURVE_HEIGHT, CURVE_MARGIN = 480, 170, 38
MAX_STEP_LABELS = 20


def tag(name: str, *content: Element | str, **attributes: object) -> Element:
    """`css` is the class attribute. Content is one text, or else elements."""
    named = {"class" if key == "css" else key.replace("_", "-"): v for key, v in attributes.items()}
    element = Element(name, {key: str(value) for key, value in named.items()})
    element.text = "".join(part for part in content if isinstance(part, str))
    element.extend(part for part in content if not isinstance(part, str))
    return element


def bar_chart(bars: Bars, before: Figure | None) -> Element:
    rows = list(paired_bars(bars, before))
    longest = max((max(bar.share, old or 0, 0) for bar, old in rows), default=0) or 1
    table = tag("table")
    for bar, old in rows:
        drawn = [tag("div", css="now", style=f"width:{max(0, bar.share) / longest:.1%}")]
        share = f"{bar.share:.1%}"
        if old is not None:
            drawn.insert(0, tag("div", css="before", style=f"width:{old / longest:.1%}"))
            share = f"{old:.1%} → {share}"
        cells = tag("td", share, css="share"), tag("td", *drawn, css="bar")
        table.append(tag("tr", tag("th", bar.label), *cells, tag("td", bar.note, css="note")))
    return table


def line_chart(curve: Curve, before: Figure | None) -> Element:
    lines = {"before": before.shares} if isinstance(before, Curve) else {}
    lines["now"] = curve.shares
    steps = max(map(len, lines.values()))

    def at(step: int, share: float) -> Point:
        across = (step - 1) / max(1, steps - 1) * (CURVE_WIDTH - CURVE_MARGIN - 10)
        return round(CURVE_MARGIN + across, 1), round(10 + (1 - share) * (CURVE_HEIGHT - 34), 1)

    chart = _svg(curve.title, CURVE_WIDTH, CURVE_HEIGHT, "curve")
    for share in (0, 0.25, 0.5, 0.75, 1):
        x, y = at(1, share)
        chart.append(tag("line", x1=x, y1=y, x2=CURVE_WIDTH, y2=y))
        chart.append(tag("text", f"{share:.0%}", x=x - 6, y=y + 4, text_anchor="end"))
    for step in range(1, steps + 1, 1 + (steps - 1) // MAX_STEP_LABELS):
        x = at(step, 0)[0]
        chart.append(tag("text", str(step), x=x, y=CURVE_HEIGHT - 6, text_anchor="middle"))
    for css, shares in lines.items():
        points = [at(step, share) for step, share in enumerate(shares, 1)]
        chart.append(_polyline(points, css))
        for (x, y), share in zip(points, shares, strict=True):
            chart.append(tag("circle", tag("title", f"{share:.0%}"), cx=x, cy=y, r=3, css=css))
    return chart


def heat_map(heat: HeatMap, assets: Assets) -> Element:
    chart = _svg(heat.title, heat.columns, heat.rows, "heat")
    if picture := _map_picture(heat, assets):
        size = {"width": heat.columns, "height": heat.rows}
        chart.append(tag("image", href=picture, preserveAspectRatio="none", **size))
    chart.extend(_polyline([*area, area[0]], "area") for area in heat.areas)
    chart.extend(_polyline(route, "route") for route in heat.routes)
    most = max(heat.counts.values(), default=1)
    for (column, row), count in heat.counts.items():
        # The square root keeps the few kills near the wall visible beside the many at the entrance.
        intensity = sqrt(count / most)
        fill = f"hsla({55 - 55 * intensity:.0f},100%,52%,{0.4 + 0.5 * intensity:.2f})"
        tip = tag("title", f"{count:,}")
        chart.append(tag("rect", tip, x=column, y=row, width=1, height=1, fill=fill))
    chart.extend(_arrow(route) for route in heat.routes)
    return chart


def _arrow(route: Sequence[Point]) -> Element:
    """On its longest leg. Nothing else tells which way a loop or a branch is walked."""
    a, b = (complex(*at) for at in max(pairwise(route), key=lambda leg: dist(*leg)))
    middle, ahead = (a + b) / 2, 0.25 * (b - a) / (abs(b - a) or 1)
    points = middle - ahead * (1 + 1j), middle, middle - ahead * (1 - 1j)
    return _polyline([(at.real, at.imag) for at in points], "arrow")


def _svg(title: str, width: int, height: int, css: str) -> Element:
    return tag("svg", viewBox=f"0 0 {width} {height}", css=css, role="img", aria_label=title)


def _polyline(points: Sequence[Point], css: str) -> Element:
    return tag("polyline", points=" ".join(f"{x:g},{y:g}" for x, y in points), css=css)


def _map_picture(heat: HeatMap, assets: Assets) -> str | None:
    """Returns a data URL. If the map can't be read, the routes still show where things are."""
    file = heat.map if isinstance(heat.map, Path) else assets.find(heat.map)
    if file is None:
        return None
    scale = PICTURE_PIXELS / max(heat.columns, heat.rows)
    width, height = (max(1, round(side * scale)) for side in (heat.columns, heat.rows))
    try:
        picture = paint_map(read_map(file), width, height)
    except DataError:
        return None
    picture.convert("RGB").save(data := io.BytesIO(), "JPEG", quality=75)
    return "data:image/jpeg;base64," + base64.b64encode(data.getvalue()).decode("ascii")
