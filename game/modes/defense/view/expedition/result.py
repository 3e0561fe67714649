"""The end of a run: its ending, its score, and the build that it came to."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import islice

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, PagedCells, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.gui.results import Ceremony, Figure
from game.modes.defense.expedition.journey import score, score_parts
from game.modes.defense.expedition.state import Record
from game.modes.defense.view.dialogs.ending_dialog import EndingDialog
from game.modes.defense.view.dialogs.result_dialog import ResultDialog, clock
from game.modes.defense.view.expedition.company import Company
from game.modes.defense.view.expedition.relic_list import put_held_relic
from game.modes.defense.view.hud.meter import build_meter
from game.modes.defense.view.widgets import put_icon_label

_MOST_HONOURED = 16
_FOR_A_WIN = ("wall", "gold")
_BATTLE_ROWS, _ARMY_CELLS, _UNIT_SIDE, _RELIC_HEIGHT = 3, 8, 40, 41


@dataclass(eq=False)
class RunEnding(EndingDialog):
    company: Company

    def story(self) -> tuple[str, str]:
        shape = self.company.charter.row
        return self.texts.name(shape.name), self.texts.name(shape.ending)


@dataclass(eq=False)
class RunResult(ResultDialog):
    company: Company
    is_best: bool

    @property
    def is_won(self) -> bool:
        return self.company.run.won

    def title(self) -> str:
        place = self.company.place_name(self.company.run.route.place)
        return self.texts(f"expedition.result.{'won' if self.is_won else 'lost'}", place=place)

    def build_honours(self, layer: Layer, ceremony: Ceremony, area: Area) -> None:
        """The commander, and the relics that were gathered."""
        company = self.company
        relics = company.run.relics[:_MOST_HONOURED]
        wide = 96 + 52 * len(relics)
        portrait, *cells = row(area.centred(wide, 96), 96, *[FILL] * len(relics))
        ceremony.pop(layer.picture(company.commander.portrait, portrait.centre, 96), 0.2)
        for index, (relic, cell) in enumerate(zip(relics, cells, strict=True)):
            picture = layer.picture(company.words.relic(relic).sprite, cell.centre, 48)
            ceremony.pop(picture, 0.3 + 0.06 * index)

    def figures(self) -> list[Figure]:
        run, texts = self.company.run, self.texts
        points = texts("expedition.result.best" if self.is_best else "expedition.result.score")
        numbers = {
            "waves": str(sum(each.waves for each in run.records)),
            "relics": str(len(run.relics)),
            "time": clock(sum(each.ticks for each in run.records)),
        }
        return [
            Figure(f"{score(self.company.charter, run):,}", points, theme.GOLD),
            *(Figure(n, texts(f"defense.result.figure.{key}")) for key, n in numbers.items()),
        ]

    def caption(self) -> str:
        return self._describe("expedition.result.caption")

    def summary(self) -> str:
        return self._describe("expedition.result.summary")

    def _describe(self, key: str) -> str:
        company = self.company
        return self.texts(
            key,
            commander=company.commander.name,
            rank=company.charter.rank,
            time=clock(sum(each.ticks for each in company.run.records)),
            seed=self.controls.match.seed,
        )

    def note(self) -> str:
        return self.texts("expedition.result.withheld") if self.is_unranked else super().note()

    def next_star(self) -> str:
        return ""

    def build_details(self, layer: Layer, ceremony: Ceremony) -> None:
        company, panel = self.company, Area(16, 12, 1248, 626)
        ceremony.plaque(panel)
        header, body = column(panel.padded(18, 10, 18, 16), 76, FILL, gap=10)
        self._heading(layer, header)
        left, middle, right = row(body, 270, 390, FILL, gap=10)
        points, damage = column(left, 226, FILL, gap=10)
        self._score(layer, self._box(layer, points, "star", "expedition.result.score"))
        self._damage(layer, self._box(layer, damage, "meter", "defense.panel.damage"))
        inside = self._box(layer, middle, "wave", "expedition.result.battles")
        cells = column(inside.padded(bottom=4), *[FILL] * _BATTLE_ROWS, gap=6)
        PagedCells("battles", self.texts, cells).fill(
            layer, list(enumerate(company.run.records)), self._record
        )
        self._relics(layer, self._box(layer, right, "relic", "expedition.result.relics"))

    def _heading(self, layer: Layer, area: Area) -> None:
        company = self.company
        portrait, words, total = row(area, area.height, FILL, 240, gap=14)
        layer.picture(company.commander.portrait, portrait.centre, area.height)
        title, summary = column(words, 48, 22)
        layer.text(title, self.title(), theme.TITLE, theme.GOLD if self.is_won else theme.PAPER)
        layer.text(summary, self.summary(), colour=theme.MUTED)
        points = f"{score(company.charter, company.run):,}"
        layer.text(total, points, theme.SCORE, theme.GOLD, "right")

    def _score(self, layer: Layer, area: Area) -> None:
        charter, run = self.company.charter, self.company.run
        points = charter.row.score
        parts = [
            (self.texts(f"expedition.result.{name}", count=count), f"{worth:,}", theme.PAPER)
            for name, (count, worth) in score_parts(charter, run).items()
            if run.won or name not in _FOR_A_WIN
        ]
        factor = self.texts("defense.count", count=round(1 + points.rank * charter.rank, 2))
        parts += [
            (self.texts("expedition.rank", rank=charter.rank), factor, theme.PAPER),
            (self.texts("expedition.result.total"), f"{score(charter, run):,}", theme.GOLD),
        ]
        for (name, number, colour), line in zip(
            parts, grid(area.padded(4, 0, 4), 1, 25, 0), strict=False
        ):
            layer.text(line.padded(right=70), name, theme.BODY, colour)
            layer.text(line, number, theme.STRONG, colour, "right")

    def _damage(self, layer: Layer, area: Area) -> None:
        dealt: dict[str, float] = {}
        for record in self.company.run.records:
            dealt |= {kind: dealt.get(kind, 0) + amount for kind, amount in record.damage.items()}
        when_empty = self.texts("defense.result.no_damage")
        build_meter(layer, area, dealt, self.controls.describe.unit_portrait, when_empty)

    def _record(self, layer: Layer, cell: Area, numbered: tuple[int, Record]) -> None:
        company, describe, (index, record) = self.company, self.controls.describe, numbered
        is_won = company.run.won or index + 1 < len(company.run.records)
        layer.box(cell, theme.PLAQUE)
        title, army = column(cell.padded(8, 4, 8, 4), 24, FILL)
        name = company.place_name(record.route.place)
        if twist := record.route.twist:
            name += " · " + self.texts.name(company.charter.tables.twists[twist].name)
        picture, colour = ("check", theme.PAPER) if is_won else ("skull", theme.BAD)
        put_icon_label(layer, title.padded(right=76), icon(picture), 18, name, colour=colour)
        waves = len(company.charter.row.battles[index].health)
        text = self.texts("expedition.result.survived", count=record.waves, waves=waves)
        layer.text(title, text, theme.SMALL, theme.MUTED, "right")
        counts, rank = Counter(record.army), self.controls.tables.rank

        def put(part: Layer, place: Area, kind: str) -> None:
            part.picture(describe.sprite(kind), place.centre, place.height)
            part.hotspot(place, partial(describe.unit, kind))
            if counts[kind] > 1:
                at = place.right, place.bottom - 6
                part.label(str(counts[kind]), at, theme.STRONG, theme.GOLD, "right")

        rows = 2 if army.height >= 2 * _UNIT_SIDE and len(counts) > _ARMY_CELLS else 1
        places = list(
            islice(
                grid(army.centred(army.width, _UNIT_SIDE * rows), _ARMY_CELLS, _UNIT_SIDE, 0),
                _ARMY_CELLS * rows,
            )
        )
        kinds = sorted(counts, key=lambda kind: (-rank[kind], -record.damage.get(kind, 0)))
        PagedCells(f"army {index}", self.texts, places).fill(layer, kinds, put)

    def _relics(self, layer: Layer, area: Area) -> None:
        company = self.company

        def put(part: Layer, cell: Area, relic: str) -> None:
            behaviour = Behaviour(
                f"relic {relic}", lambda: None, tip=partial(company.held_tip, relic)
            )
            part.button(cell, behaviour, style=theme.TILE)
            put_held_relic(part, cell, company, relic)

        rows = int(area.height // (_RELIC_HEIGHT + 3))
        cells = list(islice(grid(area, 2, _RELIC_HEIGHT, 3), 2 * rows))
        PagedCells("relics", self.texts, cells).fill(layer, company.run.relics, put)
