"""The lists of achievements and of past runs, and what a run has just earned."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Dialog, Layer, Line, PagedCells, Tip, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.defense.expedition.progress import Earned, PastRun, Progress
from game.modes.defense.expedition.schema import Achievement
from game.modes.defense.view.expedition.words import Words

_DIMMED = theme.colour("#6f6888")
_EARNED = theme.TILE_READY
_RUN_ROWS, _RUN_RELICS = 8, 16
_NEWS_HEIGHT, _NEWS_ROWS = 76, 6


@dataclass(eq=False)
class _ProgressDialog(Dialog):
    default_button = "close"
    progress: Progress

    def __post_init__(self) -> None:
        library = self.progress.library
        self._own = library.own_tables
        self._words = Words(self.texts, library.tables, library.own_tables)

    def _prizes(self, deed: Achievement) -> list[tuple[str, Sprite]]:
        """The name and the picture of all that it unlocks."""
        own, name = self._own, self.texts.name
        leaders = (own.commanders[key] for key in deed.unlocks.commanders if key in own.commanders)
        relics = (self._words.relic(key) for key in deed.unlocks.relics if key in own.relics)
        prizes = [(name(each.name), each.portrait) for each in leaders]
        return prizes + [(each.name, each.sprite) for each in relics]


class AchievementList(_ProgressDialog):
    def build(self, layer: Layer) -> None:
        deeds, earned = self.progress.achievements, self.progress.earned()
        title = self.texts("expedition.records.earned", count=len(earned), of=len(deeds))
        cells = list(islice(grid(self.frame(layer, 1240, 700, title), 3, 71, 6), 24))

        def put(part: Layer, cell: Area, key: str) -> None:
            self._tile(part, cell, key, deeds[key], key in earned)

        PagedCells("achievements", self.texts, cells).fill(layer, list(deeds), put)

    def _tile(self, layer: Layer, cell: Area, key: str, deed: Achievement, is_earned: bool) -> None:
        texts, prizes = self.texts, self._prizes(deed)
        lines = [Line(texts.name(deed.name), theme.GOLD, theme.STRONG), Line(texts.name(deed.text))]
        if prizes:
            names = ", ".join(name for name, _ in prizes)
            lines.append(Line(texts("expedition.records.unlocks", names=names), theme.GOOD))
        behaviour = Behaviour(f"achievement {key}", lambda: None, tip=tip_of(*lines))
        layer.button(cell, behaviour, style=_EARNED if is_earned else theme.TILE)
        picture, words = row(cell.padded(6, 5, 8, 4), 48, FILL, gap=8)
        layer.picture(deed.icon, picture.centre, 44).color = theme.WHITE if is_earned else _DIMMED
        if is_earned:
            layer.picture(icon("check"), (picture.right - 6, picture.bottom - 12), 20)
        title, text = column(words, 26, FILL)
        title, *marks = row(title, FILL, *[26] * len(prizes[:4]))
        layer.text(title, lines[0].text, theme.STRONG, theme.GOLD if is_earned else theme.PAPER)
        for (_, sprite), mark in zip(prizes, marks, strict=False):
            layer.picture(sprite, mark.centre, 26)
        layer.text(text, lines[1].text, theme.SMALL, theme.MUTED, wrap=True).cut_to(text.height)


class PastRuns(_ProgressDialog):
    def build(self, layer: Layer) -> None:
        progress, texts = self.progress, self.texts
        counts = {"runs": progress.runs, "wins": progress.wins, "best": progress.best_score}
        room = self.frame(layer, 1200, 690, texts("expedition.records.runs", **counts))
        if not (runs := progress.history()):
            layer.text(
                room, texts("expedition.records.no_runs"), theme.PROSE, theme.MUTED, "center"
            )
        cells = column(room, *[FILL] * _RUN_ROWS, gap=6)
        PagedCells("runs", texts, cells).fill(layer, runs, self._run)

    def _run(self, layer: Layer, cell: Area, run: PastRun) -> None:
        texts, own = self.texts, self._own
        layer.box(cell, _EARNED.rest if run.won else theme.WELL)
        portrait, who, end, relics, points = row(cell.inset(6), 56, 230, 240, FILL, 90, gap=8)
        name = run.commander
        if leader := own.commanders.get(run.commander):
            name = texts.name(leader.name)
            layer.picture(leader.portrait, portrait.centre, 56)
        rank = texts("expedition.rank", rank=run.rank)
        day = texts("expedition.records.day", day=run.day, seed=run.seed)
        _two_lines(layer, who, Line(f"{name} · {rank}"), day)
        places = [
            texts.name(own.places[key].name) if key in own.places else key for key in run.places
        ]
        key, colour = ("won", theme.GOOD) if run.won else ("lost", theme.BAD)
        text = texts(f"expedition.records.{key}", battle=len(run.places), wave=run.wave)
        _two_lines(layer, end, Line(text, colour), " · ".join(places))

        def put(part: Layer, place: Area, relic: str) -> None:
            part.picture(self._words.relic(relic).sprite, place.centre, place.width)
            part.hotspot(place, partial(self._words.relic_tip, relic))

        held = [key for key in run.relics if key in own.relics]
        places_for = relics.centred(relics.width, 32).columns(_RUN_RELICS, 0)
        PagedCells(f"relics {cell.y:.0f}", texts, places_for).fill(layer, held, put)
        layer.text(points.padded(right=6), f"{run.score:,}", theme.HEADING, theme.GOLD, "right")


def _two_lines(layer: Layer, area: Area, first: Line, second: str) -> None:
    upper, lower = column(area.centred(area.width, 44), FILL, FILL)
    layer.text(upper, first.text, theme.STRONG, first.colour)
    layer.text(lower, second, theme.SMALL, theme.MUTED)


News = tuple[Sprite, Line, str, Tip | None]
"""A picture, a title, a line below it, and a tooltip."""


@dataclass(eq=False)
class EarnedDialog(_ProgressDialog):
    default_button = "onward"
    earned: Earned
    onward: Callable[[], None]

    def back(self) -> None:
        self.dialogs.close()
        self.onward()

    def news(self) -> list[News]:
        texts, earned, words = self.texts, self.earned, self._words
        news: list[News] = []
        if earned.rank:
            title = Line(texts("expedition.earned.rank", rank=earned.rank), theme.GOOD)
            news.append(
                (icon("up"), title, words.handicap(list(self._own.ranks)[earned.rank - 1]), None)
            )
        for leader in (self._own.commanders[key] for key in earned.commanders):
            title = Line(texts("expedition.earned.commander", name=leader.name), theme.GOOD)
            news.append((leader.portrait, title, texts.name(leader.description), None))
        for deed in (self.progress.achievements[key] for key in earned.achievements):
            title = Line(texts("expedition.earned.achievement", name=deed.name), theme.GOLD)
            news.append((deed.icon, title, texts.name(deed.text), None))
        for key in earned.relics:
            name, _, picture = words.relic(key)
            title = Line(texts("expedition.earned.relic", name=name), theme.GOOD)
            about = " ".join(line.text for line in words.effect(key))
            news.append((picture, title, about, partial(words.relic_tip, key)))
        return news

    def build(self, layer: Layer) -> None:
        news = self.news()
        columns = 1 if len(news) <= _NEWS_ROWS // 2 else 2
        rows = min(_NEWS_ROWS, -(-len(news) // columns))
        panel = PAGE.centred(80 + 520 * columns, 170 + rows * (_NEWS_HEIGHT + 6))
        layer.box(panel, theme.PANEL)
        title, body, footer = column(panel.padded(24, 16, 24, 22), 52, FILL, 52, gap=12)
        layer.text(title, self.texts("expedition.earned.title"), theme.TITLE, theme.GOLD, "center")
        cells = list(islice(grid(body, columns, _NEWS_HEIGHT, 6), columns * rows))
        PagedCells("news", self.texts, cells).fill(layer, news, self._tile)
        onward, text = Behaviour("onward", self.back), self.texts("defense.result.onward")
        layer.button(footer.centred(260, 52), onward, text, icon("play"), theme.PRIMARY)

    def _tile(self, layer: Layer, cell: Area, news: News) -> None:
        sprite, title, about, tip = news
        layer.box(cell, theme.WELL)
        layer.hotspot(cell, tip or tip_of(about))
        picture, words = row(cell.inset(8), 60, FILL, gap=10)
        upper, lower = column(words, 24, FILL)
        layer.picture(sprite, picture.centre, 58)
        layer.text(upper, title.text, theme.STRONG, title.colour)
        layer.text(lower, about, theme.SMALL, theme.MUTED, wrap=True).cut_to(lower.height)
