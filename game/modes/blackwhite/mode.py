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
from game.modes.blackwhite.rules import BlackWhiteRules


class BlackWhiteSummary(DuelSummary):
    def caption(self, rules: BlackWhiteRules, texts: Texts) -> list[str]:
        return [*super().caption(rules, texts), texts.name(rules.rule_set.name)]

    def standing(self, match: Match[Any], texts: Texts) -> str:
        seen = match.game.view(None)
        winner = texts("board.player", number=seen["winner"])
        return self.scoreline(match, texts, seen["wins"], winner)

    def seed_is_secret(self, match: Match[Any]) -> bool:
        """The computer's bids follow from it, so a second copy of the game would show them."""
        return match.game.rules.opponent is not None and not match.game.over


class BlackWhiteMode(TableMode[BlackWhiteRules]):
    schemas = schemas_of(BlackWhiteRules)
    rules_class = BlackWhiteRules
    options = BlackWhiteOptions
    ai = TableAi(player)
    lab = DuelLab(ai)
    summary = BlackWhiteSummary()

    def prepare(self, options: BlackWhiteOptions) -> tuple[BlackWhiteRules, list[Problem]]:
        database = load_tables(self.schemas, options.mods)
        database.require("bidding_levels", LEVELS, only=True)
        known = database.rows["bidding_rules"]
        require_option("rule set", options.rules, known)
        chosen = {
            "rules_id": options.rules or next(iter(known)),
            "opponent": level_named(options.opponent),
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
