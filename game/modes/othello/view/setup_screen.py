"""Choosing an opponent and a side, and how to play."""

from collections.abc import Callable

from game.engine.board.view.renderer import art
from game.engine.board.view.setup import Answer, Question, SetupScreen
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Choice
from game.engine.sim.match import Match
from game.engine.system import fresh_seed
from game.modes.othello.board import BLACK, WHITE, other
from game.modes.othello.mode import MODE
from game.modes.othello.rules import Othello, OthelloRules
from game.modes.othello.view.importer import Importer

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
    rules: OthelloRules

    def questions(self) -> list[Question]:
        sides: dict[str | None, Answer] = {}
        for side, note in ((BLACK, "first"), (WHITE, "second")):
            disc = self.rules.disc(side)
            text = self.texts(f"othello.setup.{note}")
            sides[other(side)] = Answer(self.texts.name(disc.name), text, disc.sprite)
        title, for_two = self.texts("othello.setup.side"), self.texts("othello.setup.two_players")
        return [self.opponent_question(), Question("computer", title, sides, for_two)]

    def about_level(self, level: str) -> str:
        return self.texts.name(self.rules.levels[level].about or "")

    def other_choice(self) -> Choice:
        browse = self.importer(lambda: Match.start(self.chosen_rules(), fresh_seed())).browse
        return Choice(self.texts("othello.open_title"), "board_folder", Behaviour("open", browse))

    def importer(self, match: Callable[[], Match[Othello]]) -> Importer:
        return Importer(self.dialogs, self.host.notifier, match, self.show)
