"""What two-player games share. Their rules have an `opponent`: a level, or None for a person."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.board.assistance import TableSummary
from game.engine.board.levels import LEVELS, computer_name
from game.engine.board.mode import TableAi
from game.engine.mode.lab import Lab
from game.engine.sim.game import Json
from game.engine.sim.match import Match
from game.engine.text import Name, Texts


class DuelSummary(TableSummary[Any]):
    def caption(self, rules: Any, texts: Texts) -> list[str]:
        if level := rules.opponent:
            return [computer_name(texts, level, rules.level_name(level))]
        return [texts("board.two_players")]

    def save_slots(self, rules: Any) -> list[str]:
        return ["computer" if rules.opponent else "two-players"]

    def result(self, match: Match[Any]) -> str:
        drawn = match.game.over and match.game.observe()["winner"] is None
        return "drawn" if drawn else super().result(match)

    def has_record(self, match: Match[Any]) -> bool:
        return match.counts and match.game.rules.opponent is not None

    def record_name(self, match: Match[Any]) -> str | None:
        opponent = match.game.rules.opponent
        return f"versus/{opponent}/{self.result(match)}" if self.is_ranked(match) else None

    def is_players_own(self, match: Match[Any]) -> bool:
        """Whether one side is "you", who wins or loses."""
        return match.game.rules.opponent is not None

    def scoreline(
        self, match: Match[Any], texts: Texts, points: Sequence[int], winner: Name
    ) -> str:
        """The player's points come first. The winner is named only where no side is theirs."""
        result = super().standing(match, texts)
        if not self.is_players_own(match) and self.result(match) in ("won", "lost"):
            result = texts("replays.winner", name=winner)
        return texts("replays.scoreline", result=result, first=points[0], second=points[1])


@dataclass(frozen=True)
class DuelLab(Lab[Any]):
    ai: TableAi

    def play_out(self, rules: Any, seed: int, bot_name: str) -> Json:
        """The bot takes the first seat, against `--opponent` or else `easy`."""
        rules = rules.model_copy(update={"opponent": rules.opponent or LEVELS[0]})
        match = Match.start(rules, seed)
        while not match.game.over:
            match.send((self.ai.reply(match) or self.ai.task(match, bot_name))())
        return {"won": match.game.won, "drawn": match.game.observe()["winner"] is None}

    def summarise(self, outcomes: Sequence[Json]) -> Json:
        return {"draws": sum(outcome["drawn"] for outcome in outcomes)}
