"""What the catalog knows of a game that has puzzles: its flags, and a line for its card."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.mode.options import Options, flag
from game.engine.text import Message

PLAYING = ("play", "run")
SOLVED_MARK = 2


@dataclass(frozen=True)
class PuzzleOptions(Options):
    puzzle: str | None = flag("A puzzle's id, or daily for today's.", only=PLAYING)
    date: str | None = flag("The puzzle of a day, like 2026-12-25.", only=PLAYING)


def puzzles_solved(records: Mapping[str, int]) -> Message | None:
    count = sum(mark >= SOLVED_MARK for name, mark in records.items() if name.startswith("puzzle/"))
    return Message("ui.record.puzzles", {"count": count}) if count else None
