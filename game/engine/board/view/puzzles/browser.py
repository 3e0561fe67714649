"""A game's puzzles by grade, its lessons and the daily puzzle, with the player's progress."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any, ClassVar

from game.engine.board.puzzles.game import LESSON, PUZZLE, PuzzleRules
from game.engine.board.puzzles.library import PuzzleLibrary
from game.engine.board.puzzles.mode import PuzzleMode
from game.engine.board.puzzles.progress import Mark, Progress
from game.engine.board.puzzles.schema import GRADES
from game.engine.days import week_to
from game.engine.graphics.backdrop import courtyard
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import (
    Behaviour,
    Choice,
    HelpPage,
    Host,
    Layer,
    Line,
    PagedCells,
    Screen,
    plain_page,
    theme,
    tip_of,
    topics_of,
)
from game.engine.gui.help import Topic
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.input.inputs import Inputs
from game.engine.sim.match import Match
from game.engine.system import today
from game.engine.text import Texts

_HEADER, _BODY = column(Area(60, 28, 1160, 664), 46, FILL, gap=18)
_DAILY, _LISTS = row(_BODY, 300, FILL, gap=16)
_LESSONS = 0
"""The tab before the grades."""
_MOST_WITH_PICTURES = 12
_MARKS = {Mark.NEW: "new", Mark.TRIED: "tried", Mark.SOLVED: "solved", Mark.FIRST_TRY: "first_try"}
_ICONS = {Mark.TRIED: "again", Mark.SOLVED: "check", Mark.FIRST_TRY: "star"}
_HELP_PICTURES = {
    "verdict": [icon("close"), icon("again"), icon("check")],
    "progress": [icon("board_hint"), icon("board_eye"), icon("star")],
}


def start_puzzle(host: Host, rules: PuzzleRules) -> None:
    host.matches.resume(Match.start(rules, 0))


def put_grade(layer: Layer, area: Area, grade: int) -> None:
    """A row of pips, since a star stands for a first try."""
    for number, cell in zip(GRADES, area.centred(130, 10).columns(len(GRADES), 5), strict=True):
        layer.fill(cell, theme.GOLD if number <= grade else theme.PLAIN.rest.fill)


class PuzzleBrowser(Screen):
    default_button = "next"
    mode: ClassVar[PuzzleMode[Any]]
    help_pictures: ClassVar[Sequence[str]]

    def __init__(self, host: Host, kind: str, row_id: str | None) -> None:
        super().__init__(host)
        self._library = self.library_of(host)
        self._game_id = self._library.kinds[PUZZLE].game_id
        self._progress = Progress(host.records, self._game_id)
        puzzles = self._library.rows(PUZZLE)
        self._last = row_id
        wanted = row_id if row_id in puzzles else self._progress.next_unsolved(PUZZLE, puzzles)
        self._tab = _LESSONS if kind == LESSON else puzzles[wanted].grade if wanted else GRADES[0]

    @classmethod
    def library_of(cls, host: Host) -> PuzzleLibrary:
        return host.shelf.get(cls.mode.load_puzzles)

    @classmethod
    def open(cls, host: Host, kind: str = PUZZLE, row_id: str | None = None) -> None:
        """It opens at the list that has this row, or else at the first with work left."""
        with host.notifier.reporting():
            screen = cls(host, kind, row_id)
            host.notifier.hide()
            host.show_view(screen)
            host.watch_data()

    @classmethod
    def choice(cls, host: Host, kind: str = PUZZLE) -> Choice:
        """A button that opens it."""
        name, picture = ("lessons", "book") if kind == LESSON else ("puzzles", "unlock")
        behaviour = Behaviour(name, partial(cls.open, host, kind))
        return Choice(host.texts(f"puzzles.open.{name}"), picture, behaviour)

    @classmethod
    def how_to_play(cls, rules: PuzzleRules, texts: Texts, inputs: Inputs) -> HelpPage:
        title = texts(f"{rules.game_id}.puzzle.help.goal_title")
        goal = Topic(title, texts(f"{rules.game_id}.puzzle.help.goal"), cls.help_pictures)
        return plain_page([goal, *topics_of(texts, "puzzles", _HELP_PICTURES, {})], inputs, PUZZLE)

    def put_preview(self, layer: Layer, area: Area, rules: PuzzleRules) -> None:
        """A small picture of the start, in a square."""
        raise NotImplementedError

    @property
    def music(self) -> str:
        return self._game_id

    def reread(self) -> None:
        self._library = self.library_of(self.host)

    def back(self) -> None:
        self.host.games[self._game_id].view.start(self.host)

    def show_help(self) -> None:
        self.host.show_rules(self._game_id, self._library.daily(today()))

    def build(self, layer: Layer) -> None:
        self.backdrop = courtyard(self.canvas, brightness=0.55)
        texts = self.texts
        left, title, right = row(_HEADER, 170, FILL, 170, gap=16)
        heading = texts(f"{self._game_id}.puzzle.title")
        layer.text(title, heading, theme.TITLE, theme.GOLD, "center")
        back = Behaviour("back", self.back)
        layer.button(left._replace(width=130), back, texts("ui.back"), icon("back"))
        rules = Behaviour("help", self.show_help)
        layer.button(right, rules, texts("ui.launcher.help"), icon("help"))
        layer.section(today, self._put_daily)
        layer.box(_LISTS, theme.PANEL)
        tabs, tiles, footer = column(_LISTS.inset(20), 76, FILL, 56, gap=16)
        shown = [_LESSONS] * bool(self._library.rows(LESSON)) + list(GRADES)
        self._tab = self._tab if self._tab in shown else shown[0]
        for tab, area in zip(shown, tabs.columns(len(shown)), strict=True):
            self._put_tab(layer, area, tab)
        layer.section(lambda: self._tab, partial(self._put_list, tiles, footer))

    def _put_daily(self, layer: Layer) -> None:
        texts, progress, day = self.texts, self._progress, today()
        rules, is_solved = self._library.daily(day), progress.has_solved_daily(day)
        layer.box(_DAILY, theme.HONOUR if is_solved else theme.PANEL)
        title, date, board, goal, _, week, streak, _, play = column(
            _DAILY.inset(20), 30, 22, 260, 40, FILL, 30, 22, 4, 56, gap=8
        )
        layer.text(title, texts("puzzles.daily.title"), theme.SUBTITLE, theme.GOLD, "center")
        grade = texts(f"puzzles.grade.grade_{rules.row.grade}")
        layer.text(date, f"{day} · {grade}", theme.BODY, theme.MUTED, "center")
        self.put_preview(layer, board, rules)
        layer.paragraphs(goal, [Line(texts.say(rules.goal()), style=theme.STRONG)], "center")
        for each, cell in zip(week_to(day), week.columns(7, 4), strict=True):
            star = "star" if progress.has_solved_daily(each) else "star_empty"
            layer.picture(icon(star), cell.centre, 28)
        runs = {"streak": progress.streak(day), "best": progress.best_streak()}
        layer.text(streak, texts("puzzles.daily.streak", **runs), align="center")
        text = texts("puzzles.daily.again" if is_solved else "puzzles.daily.play")
        behaviour = Behaviour("daily", partial(start_puzzle, self.host, rules))
        layer.button(play, behaviour, text, icon("check" if is_solved else "play"), theme.READY)

    def _rows(self, tab: int) -> tuple[str, Mapping[str, Any]]:
        if tab == _LESSONS:
            return LESSON, self._library.rows(LESSON)
        rows = self._library.rows(PUZZLE)
        return PUZZLE, {row_id: each for row_id, each in rows.items() if each.grade == tab}

    def _put_tab(self, layer: Layer, area: Area, tab: int) -> None:
        kind, rows = self._rows(tab)
        solved = self._progress.count(kind, rows)
        behaviour = Behaviour(f"tab {tab}", partial(setattr, self, "_tab", tab))
        layer.button(area, behaviour, style=theme.chosen_while(lambda: self._tab == tab))
        name, count, bar = column(area.padded(10, 8, 10, 12), 22, FILL, 8)
        key = "puzzles.open.lessons" if kind == LESSON else f"puzzles.grade.grade_{tab}"
        layer.text(name, self.texts(key), theme.STRONG, align="center")
        layer.text(count, f"{solved} / {len(rows)}", theme.SMALL, align="center")
        layer.bar(bar, solved / max(1, len(rows)), theme.GOOD)

    def _put_list(self, area: Area, footer: Area, layer: Layer) -> None:
        (kind, rows), texts, progress = self._rows(self._tab), self.texts, self._progress
        ids = list(rows)
        unsolved = progress.next_unsolved(kind, ids)
        columns, lines = (8, 6) if len(ids) > _MOST_WITH_PICTURES else (4, 3)
        if kind == LESSON:  # their names need the width
            columns, lines = 2, 2 if len(ids) <= 4 else 3
        cells = list(islice(grid(area, columns, (area.height + 8) / lines - 8), columns * lines))
        first = self._last if self._last in ids else unsolved
        PagedCells(kind, texts, cells).fill(layer, ids, partial(self._put_tile, kind), first)
        everything = self._library.rows(kind)
        counts = {
            "solved": progress.count(kind, everything),
            "total": len(everything),
            "first": progress.count(kind, everything, Mark.FIRST_TRY),
        }
        tally, button = row(footer, FILL, 280, gap=12)
        layer.text(tally, texts("puzzles.tally", **counts), theme.STRONG, theme.MUTED)
        nothing_left = None if unsolved else texts("puzzles.all_solved" if ids else "puzzles.none")
        start = Behaviour("next", partial(self._start, kind, unsolved), lambda: nothing_left)
        layer.button(
            button, start, texts(f"puzzles.button.next_{kind}"), icon("play"), theme.PRIMARY
        )

    def _start(self, kind: str, row_id: str | None) -> None:
        if row_id:
            start_puzzle(self.host, self._library.rules(kind, row_id))

    def _put_tile(self, kind: str, layer: Layer, cell: Area, row_id: str) -> None:
        rules, mark = self._library.rules(kind, row_id), self._progress.mark(kind, row_id)
        title = self.texts("puzzles.named", title=rules.title)
        goal = [] if rules.is_lesson else [self.texts.say(rules.goal())]
        tip = tip_of(title, *goal, self.texts(f"puzzles.mark.{_MARKS[mark]}"))
        behaviour = Behaviour(f"{kind} {row_id}", partial(self._start, kind, row_id), tip=tip)
        layer.button(cell, behaviour, style=theme.TILE_READY if mark >= Mark.SOLVED else theme.TILE)
        words = cell.inset(8)
        if cell.height > 100:
            side = min(words.height, words.width * 0.6)
            picture, words = row(words, side, FILL, gap=6)
            self.put_preview(layer, picture.centred(side, side), rules)
        label = title if rules.row.name else rules.number
        style = theme.HEADING if cell.height > 100 else theme.STRONG
        layer.text(words, label, style, align="center")
        if mark in _ICONS:
            layer.picture(icon(_ICONS[mark]), (cell.right - 16, cell.y + 16), 22)
