"""Findings as one HTML page that needs no other file, no script and no network."""

from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from game.engine.content.mods.loading import Assets
from game.engine.files import read_text, write_text
from game.engine.mode.charts import Bars, Curve, Figure, HeatMap, Note
from game.engine.outputs import OutputKind
from game.engine.text import Texts
from game.lab.charts import bar_chart, heat_map, line_chart, tag
from game.lab.findings import Findings, Section

_STYLE = Path(__file__).with_name("report.css")
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
REPORT = OutputKind("a report from 'madang simulate'", f'content="{_POLICY}"')


def write_report(found: Findings, texts: Texts, path: Path) -> None:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        Element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", found.title),
        tag("style", read_text(_STYLE)),
    )
    body = tag("body", tag("h1", texts("lab.heading")), tag("p", found.title))
    if found.stall:
        body.append(tag("p", found.stall, css="stall"))
    if any(section.subject.control for section in found.sections):
        before = tag("span", texts("lab.without_mods"), css="before")
        body.append(tag("p", before, tag("span", texts("lab.with_mods"), css="now"), css="key"))
    if found.overall:
        verdicts = (tag("li", f"{each.title}: {each.verdict}") for each in found.sections)
        body.extend([tag("ul", *verdicts), _section(found.overall, texts)])
    body.extend(_section(section, texts) for section in found.sections)
    page = tostring(tag("html", head, body, lang=texts.language), "unicode", method="html")
    write_text(path, f"<!doctype html>\n{page}\n")


def _section(section: Section, texts: Texts) -> Element:
    figures = [
        tag("figure", tag("figcaption", figure.title), *_elements(section, figure, before, texts))
        for figure, before in section.figures
    ]
    verdict = tag("p", section.verdict, css="verdict")
    return tag("section", tag("h2", section.title), verdict, tag("div", *figures, css="figures"))


def _elements(
    section: Section, figure: Figure, before: Figure | None, texts: Texts
) -> list[Element]:
    if isinstance(figure, Bars):
        chart = bar_chart(figure, before)
        return [chart if len(chart) else tag("p", texts("lab.none"))]
    if isinstance(figure, Curve):
        return [line_chart(figure, before)]
    now = _note_or_map(figure, Assets(section.subject.trial.options.mods))
    if not isinstance(before, Note | HeatMap) or before == figure:
        return [now]
    without, with_mods = (tag("h3", texts(key)) for key in ("lab.without_mods", "lab.with_mods"))
    return [without, _note_or_map(before, Assets()), with_mods, now]


def _note_or_map(figure: Note | HeatMap, assets: Assets) -> Element:
    return tag("p", figure.text) if isinstance(figure, Note) else heat_map(figure, assets)
