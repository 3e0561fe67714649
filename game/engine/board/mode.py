"""What the three table games share outside the window: levels, and seating the computer."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict

from game.engine.mode.mode import Mode, OptionError, Options, require_option
from game.engine.problems import DataError, Problem
from game.engine.sim.game import AiTask, Bot, Json, Rules
from game.engine.sim.match import Match
from game.engine.text import Name, Texts

Level = Literal["easy", "normal", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)

MakePlayer = Callable[[Any, Level, int], Bot]
"""A game's `bots.player(rules, level, seed)`.

The bot can be pickled and keeps nothing between moves: one view and seed give one command.
"""


def level_named(name: str | None) -> Level | None:
    require_option("level", name, LEVELS)
    return next((level for level in LEVELS if level == name), None)


def bots_by_level(player: MakePlayer) -> dict[str, Callable[[Any], Bot]]:
    def make(level: Level, rules: Any) -> Bot:
        return player(rules, level, 0)

    return {level: partial(make, level) for level in LEVELS}


class TableRules(BaseModel):
    """The data and options of a table game, which are also what its saves carry."""

    model_config = ConfigDict(frozen=True)

    def setup(self) -> Json:
        return self.model_dump(mode="json")


class TableMode(Mode):
    player: MakePlayer
    """Set as a staticmethod."""

    def check(self, mods: Sequence[Path], maps: Sequence[Path]) -> list[Problem]:
        try:
            return self.prepare(Options(mods))[1]
        except DataError as error:
            return list(error.problems)

    def thought(self, match: Match[Any], level: Level = "master") -> AiTask:
        bot = self.player(match.rules, level, match.seed)
        return partial(bot, match.game.observe_as_mover())

    def hint(self, match: Match[Any]) -> str:
        return self.thought(match)()

    def choices_of(self, rules: Rules[Any]) -> Json:
        assert isinstance(rules, TableRules)
        return rules.model_dump(mode="json", exclude=set(self.schemas), exclude_defaults=True)

    def rules_from(self, choices: Json, seed: int, mods: Sequence[Path]) -> Rules[Any]:
        usual = self.prepare(Options(mods))[0].setup()
        for name in choices:
            require_option("option", name, [each for each in usual if each not in self.schemas])
        try:
            rules = self.reopen(usual | choices)
            rules.new(seed).observe()
        except (LookupError, ValueError):
            named = ", ".join(f"'{value}'" for value in choices.values())
            raise OptionError(f"there is no game with {named}") from None
        return rules

    def reread(self, rules: Rules[Any], mods: Sequence[Path]) -> tuple[Rules[Any], list[Problem]]:
        fresh, warnings = self.prepare(Options(mods))
        tables = {table: fresh.setup()[table] for table in self.schemas}
        return self.reopen(rules.setup() | tables), warnings


class DuelMode(TableMode):
    """For two seats. Its rules have an `opponent`: a level, or None for two players."""

    def reply(self, match: Match[Any]) -> AiTask | None:
        game = match.game
        return self.thought(match, game.rules.opponent) if game.computer_to_move else None

    def play_out(self, rules: Rules[Any], seed: int, bot_name: str) -> Json:
        """The bot takes the first seat, against `--opponent` or else `easy`."""
        rules = self.reopen(rules.setup() | {"opponent": rules.setup()["opponent"] or LEVELS[0]})
        match, level = Match.start(rules, seed), level_named(bot_name) or LEVELS[-1]
        while not match.game.over:
            match.send((self.reply(match) or self.thought(match, level))())
        return {"won": match.game.won, "drawn": match.game.observe()["winner"] is None}

    def tally(self, match: Match[Any]) -> str | None:
        if not (opponent := match.game.rules.opponent):
            return None
        return f"versus/{opponent}/{self.result_of(match)}"

    def result_of(self, match: Match[Any]) -> str:
        drawn = match.game.over and match.game.observe()["winner"] is None
        return "drawn" if drawn else super().result_of(match)

    def caption(self, rules: Rules[Any], texts: Texts) -> list[str]:
        if opponent := rules.setup()["opponent"]:
            return [texts("board.computer", level=texts(f"board.level.{opponent}"))]
        return [texts("board.two_players")]

    def scoreline(
        self, match: Match[Any], texts: Texts, points: Sequence[int], winner: Name
    ) -> str:
        """The player's points come first. The winner is named only where two people played."""
        result = super().standing(match, texts)
        if not match.game.rules.opponent and self.result_of(match) in ("won", "lost"):
            result = texts("replays.winner", name=winner)
        return texts("replays.scoreline", result=result, first=points[0], second=points[1])

    def summarise(self, outcomes: Sequence[Json]) -> Json:
        return {"draws": sum(outcome["drawn"] for outcome in outcomes)}
