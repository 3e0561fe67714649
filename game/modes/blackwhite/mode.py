"""Black and White 2 as the command line sees it: the contract of game/core/mode.py."""

from typing import Any

from game.engine.board.mode import LEVELS, DuelMode, bots_by_level, level_named
from game.engine.content.tables.database import load_tables, with_newer_tables
from game.engine.mode.mode import OptionError, Options, require_option
from game.engine.problems import Problem
from game.engine.sim.game import Game, Json, Rules
from game.engine.sim.match import Match
from game.engine.text import Texts
from game.modes.blackwhite.bots import player
from game.modes.blackwhite.rules import BlackWhiteRules
from game.modes.blackwhite.schema import SCHEMAS


class BlackWhiteMode(DuelMode):
    schemas = SCHEMAS
    options = ("opponent", "rules")
    bots = bots_by_level(player)
    player = staticmethod(player)

    def prepare(self, options: Options) -> tuple[BlackWhiteRules, list[Problem]]:
        database = load_tables(SCHEMAS, options.mods)
        database.require("bidding_levels", LEVELS, only=True)
        known = database.rows["bidding_rules"]
        require_option("rule set", options.rules, known)
        chosen = {
            "rules_id": options.rules or next(iter(known)),
            "opponent": level_named(options.opponent),
        }
        return self.reopen(database.rows | chosen), database.warnings

    def reopen(self, setup: Json) -> BlackWhiteRules:
        return BlackWhiteRules.model_validate(with_newer_tables(SCHEMAS, setup))

    def caption(self, rules: Rules[Any], texts: Texts) -> list[str]:
        assert isinstance(rules, BlackWhiteRules)
        return [*super().caption(rules, texts), texts.name(rules.rule_set.name)]

    def standing(self, match: Match[Any], texts: Texts) -> str:
        seen = match.game.view(None)
        winner = texts("board.player", number=seen["winner"])
        return self.scoreline(match, texts, seen["wins"], winner)

    def seed_is_secret(self, match: Match[Any]) -> bool:
        """The computer's bids follow from it, so a second copy of the game would show them."""
        return match.game.rules.opponent is not None and not match.game.over

    def carry_over(self, game: Any, rules: Rules[Any]) -> Game:
        carried = super().carry_over(game, rules)
        assert isinstance(rules, BlackWhiteRules)
        if not any(game.observe()["colours"]):
            return rules.new(0)
        before, after = (
            r.rule_set.model_dump(exclude={"name", "about"}) for r in (game.rules, rules)
        )
        if before != after:
            raise OptionError("new numbers would make the clues so far untrue")
        return carried


MODE = BlackWhiteMode()
