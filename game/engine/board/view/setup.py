"""The screen before a table game: a few questions, each a row of answers."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, ClassVar

from game.engine.board.levels import level_title
from game.engine.board.mode import TableMode
from game.engine.graphics.backdrop import courtyard
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import (
    Behaviour,
    Choice,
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


@dataclass(frozen=True)
class Answer:
    text: str
    note: str = ""
    picture: str | None = None
    figure: Callable[[Layer, Area], None] | None = None
    """Fills a tall button in place of its text, for a question that has the screen to itself."""
    face: Callable[[Layer, Area], None] | None = None
    """Fills a button of any size in place of its text."""


@dataclass(frozen=True)
class Question:
    field: str
    """The field of the rules that it sets."""
    title: str
    answers: Mapping[Any, Answer]
    for_two_players: str | None = None
    """If it is asked only against the computer, what stands in its place otherwise."""
    columns: int = _MOST_IN_A_ROW


class SetupScreen(Screen):
    default_button = "play"
    mode: ClassVar[TableMode[Any]]
    aside_width: ClassVar[float] = 424
    is_always_full: ClassVar[bool] = False
    """Whether its panel is tall even with fewer than three questions."""
    help_pictures: ClassVar[Mapping[str, Sequence[str]]]
    """The pictures for each topic of the game's help."""

    def __init__(self, host: Host, rules: Any, show: Callable[[Match[Any]], None]) -> None:
        super().__init__(host)
        self.rules = rules
        self.show = show

    @property
    def music(self) -> str:
        return str(self.rules.game_id)

    @classmethod
    def open(cls, host: Host, show: Callable[[Match[Any]], None], earlier: Any = None) -> None:
        """Reads the data afresh, and offers the choices of the `earlier` rules again."""
        with host.notifier.reporting():
            rules, warnings = cls.mode.load(host.mods)
            report(warnings)
            screen = cls(host, rules, show)
            wanted = cls.mode.for_new_game(earlier).setup() if earlier else screen.first_answers()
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

    def first_answers(self) -> Mapping[str, object]:
        return {"opponent": "normal"}  # the command line's default is two players

    def side_choices(self) -> Sequence[Choice]:
        """Up to two buttons under the picture, which lead to other things to play."""
        return ()

    def other_choice(self) -> Choice | None:
        """A button beside Play."""
        return None

    def opponent_question(self) -> Question:
        texts = self.texts
        answers: dict[str | None, Answer] = {
            level: Answer(self.title_of(level), self._note_on(level))
            for level in self.rules.level_ids()
        }
        answers[None] = Answer(texts("board.two_players"), texts("board.two_players_note"))
        return Question("opponent", texts("board.opponent"), answers)

    def title_of(self, level: str) -> str:
        return level_title(self.texts, level, self.rules.level_name(level))

    def about_level(self, level: str) -> str:
        return self.texts(f"board.level.{level}_note")

    def _note_on(self, level: str) -> str:
        note, best = self.about_level(level), self.host.records.best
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
        questions = self.questions()
        is_full = self.is_always_full or len(questions) > 2
        panel = _PANEL.padded(top=-10, bottom=-70) if is_full else _PANEL
        layer.box(panel, theme.PANEL)
        aside, form = row(panel.inset(28), self.aside_width, FILL, gap=32)
        if choices := self.side_choices():
            aside, buttons = column(aside, FILL, 52, gap=12)
            for each, cell in zip(choices, buttons.columns(len(choices), 8), strict=True):
                each.put(layer, cell)
        self.put_aside(layer, aside)
        pitch, _, body, _, footer = column(form, 24, 20 if is_full else 30, FILL, 12, 64)
        layer.text(pitch, texts(f"{game_id}.pitch"), theme.LEAD)
        for question, area in zip(
            questions, self.question_areas(body, len(questions)), strict=True
        ):
            layer.section(partial(self._asks, question), partial(self._question, area, question))
        if other := self.other_choice():
            footer, beside = row(footer, FILL, 200, gap=12)
            other.put(layer, beside)
        play = Behaviour("play", self._play)
        layer.button(footer, play, texts("board.play"), icon("play"), theme.PRIMARY, theme.HEADING)

    def put_aside(self, layer: Layer, area: Area) -> None:
        side = min(area.width, area.height)
        layer.picture(f"sprites/scenes/{self.rules.game_id}.png", area.centre, side)

    def question_areas(self, body: Area, count: int) -> Sequence[Area]:
        return column(body, *[FILL] * count)

    def _asks(self, question: Question) -> bool:
        return question.for_two_players is None or self.rules.opponent is not None

    def _question(self, area: Area, question: Question, layer: Layer) -> None:
        def chosen() -> Answer:
            return answers[getattr(self.rules, question.field)]

        def put_answer(part: Layer, cell: Area, value: object) -> None:
            answer = answers[value]
            action = partial(self._answer, question.field, value)
            behaviour = Behaviour(f"{question.field} {value or 'none'}", action)
            text, style = (
                "" if is_tall or answer.face else answer.text,
                theme.chosen_while(lambda: answer is chosen()),
            )
            part.button(cell, behaviour, text, answer.picture, style)
            if is_tall and answer.figure:
                answer.figure(part, cell)
            elif answer.face:
                answer.face(part, cell)

        if not self._asks(question):
            title, words = column(area, 20, 28, gap=8)
            layer.text(title, self.texts("board.who_starts"), theme.STRONG, theme.GOLD)
            layer.text(words, question.for_two_players or "")
            return
        answers = question.answers
        rows = min(math.ceil(len(answers) / question.columns), int(area.height - 60) // _LOWEST_ROW)
        columns = min(question.columns, math.ceil(len(answers) / rows))
        is_tall = rows == 1 and all(answer.figure for answer in answers.values())
        row_height = min(
            220 if is_tall else 58, (area.height - (72 if rows == 1 and not is_tall else 60)) / rows
        )
        title, _, buttons, note = column(area, 20, 8, rows * row_height, 28)
        layer.text(title, question.title, theme.STRONG, theme.GOLD)
        cells = list(islice(grid(buttons, columns, row_height - 6, row_gap=6), rows * columns))
        paged = PagedCells(question.field, self.texts, cells)
        paged.fill(layer, list(answers), put_answer, getattr(self.rules, question.field))
        layer.text(note, lambda: chosen().note, colour=theme.MUTED)

    def _answer(self, field: str, value: object) -> None:
        self.rules = self.rules.model_copy(update={field: value})

    def chosen_rules(self) -> Any:
        """An answer to a question that is no longer asked is dropped."""
        fields = type(self.rules).model_fields
        unasked = [each.field for each in self.questions() if not self._asks(each)]
        return self.rules.model_copy(update={name: fields[name].default for name in unasked})

    def _play(self) -> None:
        self.show(Match.start(self.chosen_rules(), self.host.matches.next_seed()))

    def show_help(self) -> None:
        self.host.show_rules(self.rules.game_id, self.rules)
