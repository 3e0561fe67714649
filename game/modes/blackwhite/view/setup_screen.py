"""Choosing an opponent and the rules, and how to play."""

from typing import ClassVar

from game.engine.board.view.dialogs import rules_page
from game.engine.board.view.scene import art
from game.engine.board.view.setup import Answer, Question, SetupScreen
from game.engine.graphics.textures import icon
from game.engine.gui.help import Help
from game.engine.gui.screen import Screen
from game.engine.sim.game import Json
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


def how_to_play(screen: Screen) -> Help:
    return rules_page(screen, GAME_ID, _TOPICS, facts)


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

    def rules_page(self) -> Help:
        return how_to_play(self)
