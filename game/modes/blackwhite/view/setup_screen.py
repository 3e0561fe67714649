"""Choosing an opponent and the rules, and how to play."""

from typing import ClassVar

from game.engine.board.view.scene import art
from game.engine.board.view.setup import Answer, Question, SetupScreen
from game.engine.graphics.textures import icon
from game.engine.gui.help import HelpPage, plain_page, topics_of
from game.engine.input.inputs import Inputs
from game.engine.sim.game import Json
from game.engine.text import Texts
from game.modes.blackwhite.mode import MODE
from game.modes.blackwhite.rules import GAME_ID, BlackWhiteRules
from game.modes.blackwhite.view.rules_facts import facts

_TOPICS = {
    "bid": [icon("board_player"), icon("play"), icon("gold"), icon("lock")],
    "colour": [art("token_black"), art("token_white")],
    "lamps": [art("lamp_lit")] * 3 + [art("lamp_dark")],
    "win": [icon("star")] * 5,
    "broadcast": [icon("star"), icon("play"), art("token_white"), icon("clock")],
    "two": [icon("board_players"), icon("lock"), icon("board_eye")],
}


def how_to_play(rules: BlackWhiteRules, texts: Texts, inputs: Inputs) -> HelpPage:
    return plain_page(topics_of(texts, GAME_ID, _TOPICS, facts(rules, texts)), inputs, GAME_ID)


class BlackWhiteSetup(SetupScreen):
    mode = MODE
    rules: BlackWhiteRules
    first_answers: ClassVar[Json] = {"opponent": "normal"}

    def questions(self) -> list[Question]:
        texts = self.texts
        answers: dict[str | None, Answer] = {
            rules_id: Answer(texts.name(rule_set.name), texts.name(rule_set.about))
            for rules_id, rule_set in self.rules.bidding_rules.items()
        }
        return [self.opponent_question(), Question("rules_id", texts("blackwhite.rules"), answers)]
