"""Othello in the catalog: its options, share-code words and card text."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.board.levels import LEVELS, hardest_beaten, tally_without_a_win
from game.engine.board.puzzles.options import PLAYING, PuzzleOptions, puzzles_solved
from game.engine.mode.entry import GameEntry
from game.engine.mode.options import flag
from game.engine.storage.share_codes import CodeWords, Numbers
from game.engine.text import Message

NUMBERED_LEVELS = (
    "novice",
    "keen",
    "steady",
    "crafty",
    "sharp",
    "expert",
    "ace",
    "veteran",
    "grandmaster",
    "champion",
)
"""Words are too few, so a code gives these by their place here. Only append to it."""
CODE_WORDS = CodeWords(
    number=3,
    words=[
        *(("opponent", level) for level in ("easy", "normal", "hard", "master")),
        ("computer", "X"),
        ("opening", "balanced"),
        ("level", Numbers(1)),
    ],
)


@dataclass(frozen=True)
class OthelloOptions(PuzzleOptions):
    opponent: str | None = flag("Play against the computer: a level from easy to grandmaster.")
    position: str | None = flag("The board to start from.")
    opening: str | None = flag("Begin with a random opening of this kind, such as balanced.")
    lesson: str | None = flag("A lesson's id, such as corners.", only=PLAYING)


def _headline(records: Mapping[str, int]) -> Message | None:
    """The table is read only for a record against a later level, so that most starts skip it."""
    played = {name.split("/")[1] for name in records if name.startswith("versus/")}
    if played <= set(LEVELS):
        return hardest_beaten(records)
    from game.modes.othello.levels import ladder, shipped_levels

    levels = ladder(shipped_levels())
    # A level from a mod is known only by the rating that it had when it was beaten.
    ratings = {level: records.get(f"beaten/{level}", 0) for level in sorted(played)}
    ratings |= {name: level.rating for name, level in levels.items()}
    won = [level for level in ratings if records.get(f"versus/{level}/won")]
    if not won:
        return tally_without_a_win(records)
    if (hardest := max(won, key=ratings.__getitem__)) in LEVELS:
        return Message(f"ui.record.beat.{hardest}")
    if hardest in levels:
        return Message("ui.record.beat_level", {"level": levels[hardest].name})
    return Message("ui.record.beat_rated", {"rating": ratings[hardest]})


OTHELLO = GameEntry(
    "othello", "game.modes.othello", _headline, OthelloOptions, CODE_WORDS, sideline=puzzles_solved
)
