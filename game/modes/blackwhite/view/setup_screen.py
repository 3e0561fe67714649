"""Choosing an opponent and the rules, and how to play."""

from game.engine.board.view.renderer import art
from game.engine.board.view.setup import Answer, Question, SetupScreen
from game.engine.graphics.textures import icon
from game.engine.text import Texts
from game.modes.blackwhite.mode import MODE
from game.modes.blackwhite.rules import BlackWhiteRules

_HELP_PICTURES = {
    "bid": [icon("board_player"), icon("play"), icon("gold"), icon("lock")],
    "colour": [art("token_black"), art("token_white")],
    "lamps": [art("lamp_lit")] * 3 + [art("lamp_dark")],
    "win": [icon("star")] * 5,
    "broadcast": [icon("star"), icon("play"), art("token_white"), icon("clock")],
    "two": [icon("board_players"), icon("lock"), icon("board_eye")],
}


class BlackWhiteSetup(SetupScreen):
    mode = MODE
    help_pictures = _HELP_PICTURES
    rules: BlackWhiteRules

    @staticmethod
    def help_facts(rules: BlackWhiteRules, texts: Texts) -> dict[str, object]:
        rule_set = rules.rule_set
        numbers = rule_set.model_dump()
        drawn = "extra" if rule_set.extra_rounds else "stays"
        return numbers | {
            "black_to": rule_set.white_from - 1,
            "lamps": len(rule_set.lamps),
            "marks": ", ".join(map(str, reversed(rule_set.lamps[1:]))) or "0",
            "lead": texts(f"blackwhite.help.lead_{rule_set.lead}"),
            "drawn": texts(f"blackwhite.help.drawn_{drawn}", **numbers),
        }

    def questions(self) -> list[Question]:
        texts = self.texts
        answers: dict[str | None, Answer] = {
            rules_id: Answer(texts.name(rule_set.name), texts.name(rule_set.about))
            for rules_id, rule_set in self.rules.bidding_rules.items()
        }
        seats = {
            computer: Answer(
                texts(f"blackwhite.seat.{order}"), texts(f"blackwhite.seat.{order}_note")
            )
            for computer, order in ((2, "first"), (1, "second"))
        }
        return [
            self.opponent_question(),
            Question("rules_id", texts("blackwhite.rules"), answers),
            Question(
                "computer", texts("board.who_starts"), seats, texts("blackwhite.seat.two_players")
            ),
        ]
