"""Othello in the catalog: its options, share-code words and card text."""

from dataclasses import dataclass

from game.engine.board.levels import hardest_beaten
from game.engine.mode.entry import GameEntry
from game.engine.mode.options import Options, flag
from game.engine.storage.share_codes import CodeWords

_OPPONENTS = [("opponent", level) for level in ("easy", "normal", "hard", "master")]
CODE_WORDS = CodeWords(number=3, words=[*_OPPONENTS, ("computer", "X")])


@dataclass(frozen=True)
class OthelloOptions(Options):
    opponent: str | None = flag("Play against the computer: a level from easy to grandmaster.")
    position: str | None = flag("The board to start from.")


OTHELLO = GameEntry("othello", "game.modes.othello", hardest_beaten, OthelloOptions, CODE_WORDS)
