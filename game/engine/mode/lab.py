"""What a game does for `madang simulate`: play one game, sum up many, and chart them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.mode.ai import Ai
from game.engine.mode.charts import Figure
from game.engine.mode.options import OptionError
from game.engine.sim.game import Json, Rules
from game.engine.text import Name, Texts

R = TypeVar("R", bound=Rules[Any])


class Judgement(NamedTuple):
    result: Json
    """What `--json` prints."""
    name: str
    verdict: str
    figures: list[Figure]


@dataclass(frozen=True)
class Lab(Generic[R]):
    ai: Ai

    def play_out(self, rules: R, seed: int, bot_name: str) -> Json:
        """Have a bot play one game, and return `won` and whatever `summarise` needs.

        A game that a mod can keep from ending raises StallError.
        """
        game, bot = rules.new(seed), self.ai.bots[bot_name](rules)
        while not game.over:
            game.apply(bot(game.observe()))
        return {"won": game.won}

    def summarise(self, outcomes: Sequence[Json]) -> Json:
        """What `madang simulate --json` prints besides the wins."""
        return {}

    def illustrate(self, rules: R, result: Json, texts: Texts) -> list[Figure]:
        """Charts of the summary; `result` also has `games`, `wins` and `win_rate`."""
        return []

    def judge_unit(self, rules: R, unit: str, seeds: Sequence[int], texts: Texts) -> Judgement:
        """For a game with the option `unit`: how strong it is, from one trial for each seed."""
        raise OptionError(f"there is no unit '{unit}'")

    def stage_names(self, rules: R) -> Mapping[str, Name]:
        """For a game with the option `stage`: all that it may name, in order."""
        return {}
