"""A board's scores among the player's records: the best, the best without undo, and a top ten.

Records only ever rise, so each game of a top ten is a record of its own, named by its seed.
"""

from collections.abc import Mapping
from typing import NamedTuple

PLACES = 10
_EARLIER = "earlier"


class Score(NamedTuple):
    points: int
    game: str
    """Its seed, as text."""
    tile: int = 0
    day: int = 0
    """Like 20261225. It and the tile are 0 for a best score that an earlier release kept."""
    without_undo: bool = False


def best_name(board_id: str) -> str:
    return f"best/{board_id}"


def no_undo_name(board_id: str) -> str:
    return f"no_undo/{board_id}"


def top_ten(records: Mapping[str, int], board_id: str) -> list[Score]:
    """A best score that no game of the list accounts for is in it too."""

    def detail(kind: str, game: str) -> int:
        return records.get(f"{kind}/{board_id}/{game}", 0)

    scores = []
    for name, points in records.items():
        board, _, game = name.rpartition("/")
        if board == f"top/{board_id}":
            is_clean = detail("top_no_undo", game) == points
            tile, day = detail("top_tile", game), detail("top_day", game)
            scores.append(Score(points, game, tile, day, is_clean))
    best = records.get(best_name(board_id), 0)
    if best > max((score.points for score in scores), default=0):
        scores.append(Score(best, f"{_EARLIER}-{best}"))
    return sorted(scores, key=lambda score: (-score.points, score.day, score.game))[:PLACES]


def entries_for(
    records: Mapping[str, int], board_id: str, score: Score, resumed_at: int
) -> dict[str, int]:
    """The records to raise for a game's score. `resumed_at` is what it had when it was opened."""
    listed = top_ten(records, board_id)
    if any(each.game == score.game and each.points >= score.points for each in listed):
        return {}
    others = [each for each in listed if each.game != score.game]
    if not score.points or (len(others) == PLACES and score.points <= others[-1].points):
        return {}
    entries = {
        f"{kind}/{board_id}/{score.game}": value
        for kind, value in (
            ("top", score.points),
            ("top_tile", score.tile),
            ("top_day", score.day),
            ("top_no_undo", score.points * score.without_undo),
        )
    }
    # An earlier best must outlive the record that it came from, unless this is its own game.
    for each in others:
        if each.game.startswith(_EARLIER) and each.points != resumed_at:
            entries[f"top/{board_id}/{each.game}"] = each.points
    return entries | {best_name(board_id): score.points}
