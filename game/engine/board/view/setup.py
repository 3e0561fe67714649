"""The screen before a table game: a few questions, each a row of answers."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, ClassVar

from game.engine.board.levels import LEVELS
from game.engine.board.mode import TableMode
from game.engine.graphics.backdrop import courtyard
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import (
    Behaviour,
    HelpPage,
    Host,
    Layer,
    PagedCells,
    Screen,
    plain_page,
    theme,
    topics_of,
)
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.input.inputs import Inputs
from game.engine.problems import report
from game.engine.sim.match import Match
from game.engine.text import Texts

_HEADER, _PANEL = column(Area(80, 50, 1120, 560), 46, FILL, gap=34)
_MOST_IN_A_ROW = 5
_LOWEST_ROW = 42
_FIRST_ANSWERS = {"opponent": "normal"}  # the command line's default is two players


@dataclass(frozen=True)
class Answer:
    text: str
    note: str = ""
    picture: str | None = None
    figure: Callable[[Layer, Area], None] | None = None
    """Fills a tall button in place of its text, for a question that has the screen to itself."""


@dataclass(frozen=True)
class Question:
    field: str
    """The field of the rules that it sets."""
    title: str
    answers: Mapping[str | None, Answer]


class SetupScreen(Screen):
    default_button = "play"
    mode: ClassVar[TableMode[Any]]
    help_pictures: ClassVar[Mapping[str, Sequence[str]]]
    """The pictures for each topic of the game's help."""

    def __init__(self, host: Host, rules: Any, show: Callable[[Match[Any]], None]) -> None:
        super().__init__(host)
        self.rules = rules
        self._show = show

    @property
    def music(self) -> str:
        return str(self.rules.game_id)

    @classmethod
    def open(cls, host: Host, show: Callable[[Match[Any]], None], earlier: Any = None) -> None:
        """Reads the data afresh, and offers the choices of the `earlier` rules again."""
        with host.notifier.reporting():
            rules, warnings = cls.mode.load(host.mods)
            report(warnings)
            screen, wanted = cls(host, rules, show), earlier.setup() if earlier else _FIRST_ANSWERS
            for question in screen.questions():
                if wanted.get(question.field, "") in question.answers:
                    screen._answer(question.field, wanted[question.field])
            host.show_view(screen)

    @classmethod
    def how_to_play(cls, rules: Any, texts: Texts, inputs: Inputs) -> HelpPage:
        topics = topics_of(texts, rules.game_id, cls.help_pictures, cls.help_facts(rules, texts))
        return plain_page(topics, inputs, rules.game_id)

    @staticmethod
    def help_facts(rules: Any, texts: Texts) -> Mapping[str, object]:
        """The values for the placeholders in the help's texts."""
        return {}

    def questions(self) -> Sequence[Question]:
        raise NotImplementedError

    def opponent_question(self) -> Question:
        texts = self.texts
        answers: dict[str | None, Answer] = {
            level: Answer(texts(f"board.level.{level}"), self._note_on(level)) for level in LEVELS
        }
        answers[None] = Answer(texts("board.two_players"), texts("board.two_players_note"))
        return Question("opponent", texts("board.opponent"), answers)

    def _note_on(self, level: str) -> str:
        note, best = self.texts(f"board.level.{level}_note"), self.host.records.best
        results = {
            r: best(self.rules.game_id, f"versus/{level}/{r}") for r in ("won", "lost", "drawn")
        }
        return self.texts("board.results", note=note, **results) if any(results.values()) else note

    def build(self, layer: Layer) -> None:
        self.backdrop = courtyard(self.canvas, brightness=0.55)
        texts, game_id = self.texts, self.rules.game_id
        layer.label(texts(f"{game_id}.name"), (640, 72), theme.TITLE, theme.GOLD, "center", 700)
        left, _, right = row(_HEADER, 130, FILL, 170)
        layer.button(left, Behaviour("back", self.back), texts("ui.back"), icon("back"))
        rules = Behaviour("help", self.show_help)
        layer.button(right, rules, texts("ui.launcher.help"), icon("help"))
        layer.box(_PANEL, theme.PANEL)
        room = _PANEL.inset(28)
        picture, form = row(room, room.height, FILL, gap=32)
        layer.picture(f"sprites/scenes/{game_id}.png", picture.centre, picture.height)
        pitch, _, body, _, footer = column(form, 24, 30, FILL, 12, 64)
        layer.text(pitch, texts(f"{game_id}.pitch"), theme.LEAD)
        questions = self.questions()
        for question, area in zip(questions, column(body, *[FILL] * len(questions)), strict=True):
            self._question(layer, area, question)
        play = Behaviour("play", self._play)
        layer.button(footer, play, texts("board.play"), icon("play"), theme.PRIMARY, theme.HEADING)

    def _question(self, layer: Layer, area: Area, question: Question) -> None:
        def chosen() -> Answer:
            return answers[getattr(self.rules, question.field)]

        def put_answer(part: Layer, cell: Area, value: str | None) -> None:
            answer = answers[value]
            action = partial(self._answer, question.field, value)
            behaviour = Behaviour(f"{question.field} {value or 'none'}", action)
            text, style = (
                "" if is_tall else answer.text,
                theme.chosen_while(lambda: answer is chosen()),
            )
            part.button(cell, behaviour, text, answer.picture, style)
            if is_tall and answer.figure:
                answer.figure(part, cell)

        answers = question.answers
        rows = min(math.ceil(len(answers) / _MOST_IN_A_ROW), int(area.height - 60) // _LOWEST_ROW)
        columns = min(_MOST_IN_A_ROW, math.ceil(len(answers) / rows))
        is_tall = rows == 1 and all(answer.figure for answer in answers.values())
        row_height = min(220 if is_tall else 58, (area.height - 60) / rows)
        title, _, buttons, note = column(area, 20, 8, rows * row_height, 28)
        layer.text(title, question.title, theme.STRONG, theme.GOLD)
        cells = list(islice(grid(buttons, columns, row_height - 6, row_gap=6), rows * columns))
        paged = PagedCells(question.field, self.texts, cells)
        paged.fill(layer, list(answers), put_answer, getattr(self.rules, question.field))
        layer.text(note, lambda: chosen().note, colour=theme.MUTED)

    def _answer(self, field: str, value: str | None) -> None:
        self.rules = self.rules.model_copy(update={field: value})

    def _play(self) -> None:
        self._show(Match.start(self.rules, self.host.matches.next_seed()))

    def show_help(self) -> None:
        self.host.show_rules(self.rules.game_id, self.rules)
