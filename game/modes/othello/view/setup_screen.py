"""Choosing an opponent and a side, and how to play."""

from typing import ClassVar

from game.engine.board.view.scene import art
from game.engine.board.view.setup import Answer, Question, SetupScreen
from game.engine.graphics.textures import icon
from game.engine.gui.help import HelpPage, plain_page, topics_of
from game.engine.input.inputs import Inputs
from game.engine.sim.game import Json
from game.engine.text import Texts
from game.modes.othello.board import BLACK, WHITE, other
from game.modes.othello.mode import MODE
from game.modes.othello.rules import GAME_ID, OthelloRules

_TOPICS = {
    "trap": [art("row_trap")],
    "flip": [art("row_flipped")],
    "pass": [art("row_stuck")],
    "end": [art("disc_black"), art("disc_black"), art("disc_white"), icon("play"), icon("star")],
    "marks": [art("cursor"), icon("board_hint"), icon("board_undo"), icon("board_redo")],
    "study": [icon("board_coach"), icon("board_review"), icon("board_copy"), icon("board_paste")],
}


def how_to_play(rules: OthelloRules, texts: Texts, inputs: Inputs) -> HelpPage:
    return plain_page(topics_of(texts, GAME_ID, _TOPICS, {}), inputs, GAME_ID)


class OthelloSetup(SetupScreen):
    mode = MODE
    rules: OthelloRules
    first_answers: ClassVar[Json] = {"opponent": "normal"}

    def questions(self) -> list[Question]:
        sides: dict[str | None, Answer] = {}
        for side, note in ((BLACK, "first"), (WHITE, "second")):
            disc = self.rules.disc(side)
            text = self.texts(f"othello.setup.{note}")
            sides[other(side)] = Answer(self.texts.name(disc.name), text, disc.sprite)
        return [
            self.opponent_question(),
            Question("computer", self.texts("othello.setup.side"), sides),
        ]
