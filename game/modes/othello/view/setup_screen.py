"""Choosing an opponent, a side and an opening, and how to play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.engine.board.view.renderer import art
from game.engine.board.view.setup import Answer, Question, SetupScreen
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Choice, Layer, theme
from game.engine.gui.layout import FILL, column, row
from game.engine.sim.match import Match
from game.engine.system import fresh_seed
from game.modes.othello.board import BLACK, WHITE, other
from game.modes.othello.mode import MODE
from game.modes.othello.puzzles.rules import KINDS
from game.modes.othello.rules import GAME_ID, Othello, OthelloRules
from game.modes.othello.view.importer import Importer
from game.modes.othello.view.puzzle_browser import OthelloPuzzles
from game.modes.othello.view.rating_panel import even_match, put_rating

_LEVEL_COLUMNS, _LEVEL_ROWS = 4, 4
_HELP_PICTURES = {
    "trap": [art("row_trap")],
    "flip": [art("row_flipped")],
    "pass": [art("row_stuck")],
    "end": [art("disc_black"), art("disc_black"), art("disc_white"), icon("play"), icon("star")],
    "marks": [art("cursor"), icon("board_hint"), icon("board_undo"), icon("board_redo")],
    "study": [icon("board_coach"), icon("board_review"), icon("board_copy"), icon("board_paste")],
}


class OthelloSetup(SetupScreen):
    mode = MODE
    help_pictures = _HELP_PICTURES
    aside_width = 312
    is_always_full = True
    rules: OthelloRules

    def questions(self) -> list[Question]:
        sides: dict[str | None, Answer] = {}
        for side, note in ((BLACK, "first"), (WHITE, "second")):
            disc = self.rules.disc(side)
            text = self.texts(f"othello.setup.{note}")
            sides[other(side)] = Answer(self.texts.name(disc.name), text, disc.sprite)
        title, for_two = self.texts("othello.setup.side"), self.texts("othello.setup.two_players")
        questions = [self._opponents(), Question("computer", title, sides, for_two)]
        return [*questions, self._openings()] if self.rules.othello_openings else questions

    def first_answers(self) -> Mapping[str, object]:
        return {"opponent": even_match(self.host, self.rules)}

    def _opponents(self) -> Question:
        question = self.opponent_question()
        answers = {
            level: replace(answer, face=partial(self._put_level, level))
            for level, answer in question.answers.items()
            if level
        }
        # With several pages, Two players would be out of sight on the last.
        pair = {None: question.answers[None]}
        fits = len(question.answers) <= _LEVEL_COLUMNS * _LEVEL_ROWS
        ordered = {**answers, **pair} if fits else {**pair, **answers}
        return replace(question, answers=ordered, columns=_LEVEL_COLUMNS)

    def _put_level(self, level: str, layer: Layer, cell: Area) -> None:
        left, words, right = row(cell.padded(6, 4, 6, 7), 24, FILL, 24)
        name, rating = column(words, FILL, 17)
        layer.text(name, self.title_of(level), theme.STRONG, align="center")
        layer.text(rating, str(self.rules.levels[level].rating), theme.SMALL, align="center")
        if level == even_match(self.host, self.rules):
            layer.picture(icon("target"), left.centre, 22)
        if self.host.records.best(GAME_ID, f"versus/{level}/won"):
            layer.picture(icon("star"), right.centre, 22)

    def _openings(self) -> Question:
        texts = self.texts
        answers: dict[str | None, Answer] = {
            None: Answer(texts("othello.opening.usual"), texts("othello.opening.usual_note"))
        }
        for name, kind in self.rules.othello_openings.items():
            answers[name] = Answer(texts.name(kind.name), texts.name(kind.about or ""))
        return Question("opening", texts("othello.opening.title"), answers, columns=3)

    def question_areas(self, body: Area, count: int) -> Sequence[Area]:
        levels, others = column(body, FILL, 124, gap=4)
        return [levels, *others.columns(2, 24)][:count]

    def put_aside(self, layer: Layer, area: Area) -> None:
        picture, rating = column(area, FILL, 116, gap=12)
        super().put_aside(layer, picture)
        put_rating(layer, rating, self.host, self.rules)

    def about_level(self, level: str) -> str:
        return self.texts.name(self.rules.levels[level].about or "")

    def side_choices(self) -> list[Choice]:
        return [OthelloPuzzles.choice(self.host, kind) for kind in KINDS]

    def other_choice(self) -> Choice:
        browse = self.importer(lambda: Match.start(self.chosen_rules(), fresh_seed())).browse
        return Choice(self.texts("othello.open_title"), "board_folder", Behaviour("open", browse))

    def importer(self, match: Callable[[], Match[Othello]]) -> Importer:
        return Importer(self.dialogs, self.host.notifier, match, self.show)
