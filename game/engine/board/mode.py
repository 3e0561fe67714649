"""The mode of a table game, whose rules are one frozen model of its tables and options."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

from game.engine.board.assistance import TableSummary
from game.engine.board.levels import LEVELS
from game.engine.board.review.reviewer import Reviewer
from game.engine.content.tables.database import Schemas, schemas_of, with_newer_tables
from game.engine.mode.ai import Ai
from game.engine.mode.lab import R
from game.engine.mode.mode import Mode
from game.engine.mode.options import OptionError, require_option
from game.engine.problems import Problem
from game.engine.sim.game import AiTask, Bot, Json
from game.engine.sim.match import Match
from game.engine.text import Name


class TableRules(BaseModel):
    """The data and options of a table game, which are also what its saves carry."""

    model_config = ConfigDict(frozen=True)
    added_fields: ClassVar[tuple[str, ...]] = ()
    """They are stored only when set, so that released share codes keep their fingerprints."""

    def setup(self) -> Json:
        fields = type(self).model_fields
        unset = {name for name in self.added_fields if getattr(self, name) == fields[name].default}
        return self.model_dump(mode="json", exclude=unset)

    def level_ids(self) -> list[str]:
        """The weakest comes first."""
        return list(LEVELS)

    def level_name(self, level: str) -> Name | None:
        """None for one of `LEVELS` that goes by its usual name."""
        return None


class TableAi(Ai):
    def __init__(self, player: Callable[..., Bot]) -> None:
        """`player(rules, level, seed)` makes a bot that can be pickled and remembers nothing."""
        super().__init__({level: partial(player, level=level, seed=0) for level in LEVELS})
        self._player = player

    def bot_names(self, rules: TableRules) -> list[str]:
        return rules.level_ids()

    def task(self, match: Match[Any], level: str = "master") -> AiTask:
        bot = self._player(match.rules, level, match.seed)
        return partial(bot, match.game.observe_as_mover())

    def hint(self, match: Match[Any]) -> str:
        return self.task(match)()

    def reply(self, match: Match[Any]) -> AiTask | None:
        game = match.game
        # With two players, the computer still makes the moves of a given opening.
        return self.task(match, game.rules.opponent or LEVELS[0]) if game.computer_to_move else None


class TableMode(Mode[R]):
    ai: TableAi
    summary: TableSummary[R]
    rules_class: type[Any]
    reviewer: Reviewer[Any] | None = None

    @property
    def game_schemas(self) -> Schemas:
        """The tables that every game reads and every save carries, which puzzles are not among."""
        return schemas_of(self.rules_class)

    def reopen(self, setup: Json) -> R:
        rules: R = self.rules_class(**with_newer_tables(self.game_schemas, setup))
        return rules

    def choices_of(self, rules: R) -> Json:
        assert isinstance(rules, TableRules)
        return rules.model_dump(mode="json", exclude=set(self.game_schemas), exclude_defaults=True)

    def rules_from(self, choices: Json, seed: int, mods: Sequence[Path]) -> R:
        loaded = self.load(mods)[0]
        assert isinstance(loaded, TableRules)
        usual = loaded.model_dump(mode="json")
        for name in choices:
            require_option(
                "option", name, [each for each in usual if each not in self.game_schemas]
            )
        try:
            rules = self.reopen(usual | choices)
            rules.new(seed).observe()
        except (LookupError, ValueError):
            named = ", ".join(f"'{value}'" for value in choices.values())
            raise OptionError(f"there is no game with {named}") from None
        return rules

    def reread(self, rules: R, mods: Sequence[Path]) -> tuple[R, list[Problem]]:
        fresh, warnings = self.load(mods)
        tables = {table: fresh.setup()[table] for table in self.game_schemas}
        return self.reopen(rules.setup() | tables), warnings
