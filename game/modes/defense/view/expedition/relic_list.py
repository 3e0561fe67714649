"""All the relics that are held, with what each has done, and the battle's twist and handicaps."""

from dataclasses import dataclass
from functools import partial
from itertools import islice

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Dialog, Layer, Line, PagedCells, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.defense.view.dialogs.paged_text import put_paged_text
from game.modes.defense.view.expedition.company import Company

_COLUMNS, _ROWS = 2, 9


def put_held_relic(layer: Layer, cell: Area, company: Company, relic: str) -> None:
    """Its picture, its name and its deeds."""
    name, colour, sprite = company.words.relic(relic)
    picture, words = row(cell.padded(4, 3, 6, 3), min(46, cell.height - 6), FILL, gap=6)
    title, below = column(words.centred(words.width, 38), FILL, FILL)
    layer.picture(sprite, picture.centre, picture.width)
    layer.text(title, name, theme.STRONG, colour)
    deeds = company.deeds(relic, most=2)
    layer.text(below, deeds.text, theme.SMALL, deeds.colour)


@dataclass(eq=False)
class RelicList(Dialog):
    default_button = "close"
    company: Company
    selected: str | None = None
    """With None, it tells of the battle itself."""

    def build(self, layer: Layer) -> None:
        company, texts = self.company, self.texts
        title = texts("expedition.relic.held", count=len(company.run.relics))
        standing, body = column(
            self.frame(layer, 1200, 690, title, "defense.relics"), 52, FILL, gap=8
        )
        company.put_standing(layer, standing)
        left, right = row(body, FILL, 400, gap=14)
        cells = list(islice(grid(left, _COLUMNS, 56, 5), _COLUMNS * _ROWS))
        entries: list[str | None] = [None, *company.run.relics]
        PagedCells("relics", texts, cells).fill(layer, entries, self._tile, self.selected)
        layer.box(right, theme.WELL)
        layer.section(lambda: self.selected, partial(self._details, area=right.inset(18)))

    def _tile(self, layer: Layer, cell: Area, relic: str | None) -> None:
        def style() -> theme.ButtonStyle:
            return theme.CARD_CHOSEN if self.selected == relic else theme.TILE

        select = partial(setattr, self, "selected", relic)
        if relic:
            layer.button(cell, Behaviour(f"relic {relic}", select), style=style)
            put_held_relic(layer, cell, self.company, relic)
        else:
            text = self.texts("expedition.relic.conditions")
            layer.button(cell, Behaviour("conditions", select), text, icon("wave"), style)

    def _details(self, layer: Layer, area: Area) -> None:
        if not (relic := self.selected):
            put_paged_text(layer, area, self.texts, self._conditions())
            return
        words, (top, title, text) = self.company.words, column(area, 120, 36, FILL, gap=6)
        name, colour, picture = words.relic(relic)
        layer.picture(picture, top.centre, 112)
        layer.text(title, name, theme.SUBTITLE, colour, "center")
        _, *lines = self.company.held_tip(relic)
        lines = [Line(line.text, line.colour, theme.BODY) for line in lines + words.lore(relic)]
        put_paged_text(layer, text, self.texts, lines)

    def _conditions(self) -> list[Line]:
        company, texts, lines = self.company, self.texts, list[Line]()
        charter, run = company.charter, company.run
        lines += [
            Line(texts.name(company.commander.name), theme.GOLD, theme.HEADING),
            Line(texts.name(company.commander.description), style=theme.BODY),
        ]
        if run.is_fighting and (twist := run.route.twist):
            title = texts("expedition.route.twist", name=charter.tables.twists[twist].name)
            lines += [
                Line(title, theme.GOLD, theme.HEADING),
                *company.words.effect(twist, theme.BODY),
            ]
        lines.append(Line(texts("expedition.rank", rank=charter.rank), theme.GOLD, theme.HEADING))
        handicaps = [company.words.handicap(key) for key in charter.handicaps]
        handicaps = handicaps or [texts("expedition.start.no_handicap")]
        return [line for line in lines if line.text] + [Line(each) for each in handicaps]
