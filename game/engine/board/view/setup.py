"""The screen before a table game: a few questions, each a row of answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

from game.engine.board.levels import LEVELS
from game.engine.graphics.backdrop import courtyard
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Behaviour
from game.engine.mode.mode import Mode
from game.engine.problems import DataError, report
from game.engine.sim.game import Json
from game.engine.sim.match import Match

_PANEL = Area(80, 130, 1120, 480)
_MOST_IN_A_ROW = 5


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
    mode: ClassVar[Mode[Any]]
    first_answers: ClassVar[Json] = {}
    """Where they differ from the command line's defaults."""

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
        try:
            rules, warnings = cls.mode.load(host.mods)
        except DataError as error:
            host.notifier.report(error)
            return
        report(warnings)
        screen, wanted = cls(host, rules, show), earlier.setup() if earlier else cls.first_answers
        for question in screen.questions():
            if wanted.get(question.field, "") in question.answers:
                screen._answer(question.field, wanted[question.field])
        host.show_view(screen)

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
        self._backdrop = courtyard(self.canvas, brightness=0.55)
        texts, game_id = self.texts, self.rules.game_id
        layer.label(texts(f"{game_id}.name"), (640, 72), theme.TITLE, theme.GOLD, "center", 700)
        back, rules = Behaviour("back", self.back), Behaviour("help", self.show_help)
        layer.button(Area(80, 50, 130, 46), back, texts("ui.back"), icon("back"))
        layer.button(Area(1030, 50, 170, 46), rules, texts("ui.launcher.help"), icon("help"))
        layer.box(_PANEL, theme.PANEL)
        room = _PANEL.inset(28)
        card = room._replace(width=room.height)
        layer.picture(f"sprites/scenes/{game_id}.png", card.centre, card.height)
        side = Area(card.right + 32, room.y, room.width - card.width - 32, room.height)
        layer.label(
            texts(f"{game_id}.pitch"), (side.x, side.y + 12), theme.HEADING, width=side.width
        )
        questions = self.questions()
        height = (side.height - 130) / len(questions)
        for index, question in enumerate(questions):
            self._question(
                layer, side._replace(y=side.y + 54 + index * height, height=height), question
            )
        play = side._replace(y=side.bottom - 64, height=64)
        text = texts("board.play")
        layer.button(
            play, Behaviour("play", self._play), text, icon("play"), theme.PRIMARY, theme.HEADING
        )

    def _question(self, layer: Layer, area: Area, question: Question) -> None:
        def chosen() -> str | None:
            value: str | None = getattr(self.rules, question.field)
            return value

        def style(value: str | None) -> theme.ButtonStyle:
            return theme.CHOSEN if value == chosen() else theme.PLAIN

        layer.label(question.title, (area.x, area.y + 10), theme.STRONG, theme.GOLD)
        values = list(question.answers)
        rows = -(-len(values) // _MOST_IN_A_ROW)
        is_tall = rows == 1 and all(answer.figure for answer in question.answers.values())
        per_row = -(-len(values) // rows)
        step = min(220 if is_tall else 58, (area.height - 60) / rows)
        for index, value in enumerate(values):
            row, column = divmod(index, per_row)
            cell = Area(area.x, area.y + 28 + row * step, area.width, step - 6).columns(per_row)
            action = partial(self._answer, question.field, value)
            behaviour = Behaviour(f"{question.field} {value or 'none'}", action)
            answer = question.answers[value]
            text = "" if is_tall else answer.text
            layer.button(cell[column], behaviour, text, answer.picture, partial(style, value))
            if is_tall and answer.figure:
                answer.figure(layer, cell[column])
        at = (area.x, area.y + 42 + rows * step)
        layer.label(
            lambda: question.answers[chosen()].note, at, colour=theme.MUTED, width=area.width
        )

    def _answer(self, field: str, value: str | None) -> None:
        self.rules = self.rules.model_copy(update={field: value})

    def _play(self) -> None:
        self._show(Match.start(self.rules, self.host.matches.next_seed()))

    def draw_under(self) -> None:
        self._backdrop.draw()

    def show_help(self) -> None:
        self.host.show_rules(self.rules.game_id, self.rules)
