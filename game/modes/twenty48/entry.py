"""2048 in the catalog: its options, share-code words and card text."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.board.puzzles.options import PuzzleOptions, puzzles_solved
from game.engine.mode.entry import GameEntry
from game.engine.mode.options import flag
from game.engine.storage.share_codes import CodeWords
from game.engine.text import Message

_BOARDS = [("board_id", board) for board in ("classic", "small", "large", "huge")]
CODE_WORDS = CodeWords(number=4, words=_BOARDS)


@dataclass(frozen=True)
class Twenty48Options(PuzzleOptions):
    rules: str | None = flag("A board's id.")
    position: str | None = flag("The board to start from.")


def best_score(records: Mapping[str, int]) -> Message | None:
    best = max((score for name, score in records.items() if name.startswith("best/")), default=0)
    return Message("ui.record.score", {"score": best}) if best else None


TWENTY48 = GameEntry(
    "2048", "game.modes.twenty48", best_score, Twenty48Options, CODE_WORDS, sideline=puzzles_solved
)
