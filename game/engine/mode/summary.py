"""How a match is described, counted, saved and paced when it is replayed."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from game.engine.mode.lab import R
from game.engine.rating import RatedGame
from game.engine.sim.match import Match
from game.engine.text import Texts


class Summary(Generic[R]):
    counts_when_taken_over: ClassVar[bool] = True
    """Whether a match that goes on from an unfinished replay still `counts`."""

    def caption(self, rules: R, texts: Texts) -> list[str]:
        """What is played, such as a stage and a difficulty, for replays and share codes."""
        return [texts(f"{rules.game_id}.name")]

    def result(self, match: Match[Any]) -> str:
        return "unfinished" if not match.game.over else "won" if match.game.won else "lost"

    def standing(self, match: Match[Any], texts: Texts) -> str:
        """How a match ended, or how far it has come, in a few words."""
        return texts(f"replays.result.{self.result(match)}")

    def record_name(self, match: Match[Any]) -> str | None:
        """The record that counts a finished match, such as `versus/hard/won`."""
        return None

    def rated_game(self, match: Match[Any]) -> RatedGame | None:
        """How the match counts for the player's rating, if it is finished or given up now."""
        return None

    def cost_of_giving_up(self, match: Match[Any], texts: Texts) -> str:
        return texts("saves.rated_loss") if not match.game.over and self.rated_game(match) else ""

    def save_slots(self, rules: R) -> Sequence[str]:
        """Where a match may be saved. With none, the window keeps no replay of it either."""
        return ["game"]

    def seed_is_secret(self, match: Match[Any]) -> bool:
        """Whether a share code would tell the player what the game still hides."""
        return False

    def replay_steps(self, command: str) -> list[tuple[str, float]]:
        """A command as a replay shows it: in steps, each with the seconds that lead up to it."""
        return [(command, 0.8)]
