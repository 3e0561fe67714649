"""Black and White 2 as the app and the command line see it."""

from typing import Any

from game.engine.board.duel import DuelLab, DuelSummary
from game.engine.board.levels import LEVELS, level_named
from game.engine.board.mode import TableAi, TableMode
from game.engine.content.tables.database import load_tables, schemas_of
from game.engine.mode.options import OptionError, require_option
from game.engine.problems import Problem
from game.engine.sim.game import Game
from game.engine.sim.match import Match
from game.engine.text import Texts
from game.modes.blackwhite.bots import player
from game.modes.blackwhite.entry import BlackWhiteOptions
from game.modes.blackwhite.reviewer import BlackWhiteReviewer
from game.modes.blackwhite.rules import BlackWhiteRules


class BlackWhiteSummary(DuelSummary):
    counts_when_taken_over = False  # the player goes back knowing how the computer bids

    def caption(self, rules: BlackWhiteRules, texts: Texts) -> list[str]:
        seat = [texts("blackwhite.seat.caption")] * (rules.own_seat == 2)
        return [*super().caption(rules, texts), texts.name(rules.rule_set.name), *seat]

    def standing(self, match: Match[Any], texts: Texts) -> str:
        seen = match.game.view(None)
        winner = texts("board.player", number=seen["winner"])
        wins = seen["wins"] if match.game.rules.own_seat == 1 else seen["wins"][::-1]
        return self.scoreline(match, texts, wins, winner)

    def seed_is_secret(self, match: Match[Any]) -> bool:
        """The computer's bids follow from it, so a second copy of the game would show them."""
        return match.game.rules.opponent is not None and not match.game.over


class BlackWhiteMode(TableMode[BlackWhiteRules]):
    schemas = schemas_of(BlackWhiteRules)
    rules_class = BlackWhiteRules
    options = BlackWhiteOptions
    ai = TableAi(player)
    lab = DuelLab(ai)
    review_tables = ("bidding_grades",)
    reviewer: BlackWhiteReviewer = BlackWhiteReviewer()
    summary: BlackWhiteSummary = BlackWhiteSummary()

    def prepare(self, options: BlackWhiteOptions) -> tuple[BlackWhiteRules, list[Problem]]:
        database = load_tables(self.schemas, options.mods)
        database.require("bidding_levels", LEVELS, only=True)
        known = database.rows["bidding_rules"]
        require_option("rule set", options.rules, known)
        require_option("seat", options.seat, ["1", "2"])
        if options.seat and not options.opponent:
            raise OptionError("--seat is your seat against the computer; add --opponent")
        chosen = {
            "rules_id": options.rules or next(iter(known)),
            "opponent": level_named(options.opponent),
            "computer": 1 if options.seat == "2" else 2,
        }
        return self.reopen(database.rows | chosen), database.warnings

    def carry_over(self, game: Any, rules: BlackWhiteRules) -> Game:
        carried = super().carry_over(game, rules)
        if not any(game.observe()["colours"]):
            return rules.new(0)
        before, after = (
            r.rule_set.model_dump(exclude={"name", "about"}) for r in (game.rules, rules)
        )
        if before != after:
            raise OptionError("new numbers would make the clues so far untrue")
        return carried


MODE = BlackWhiteMode()
