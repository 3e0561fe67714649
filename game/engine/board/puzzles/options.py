"""The command-line flags of a game that has puzzles."""

from dataclasses import dataclass

from game.engine.mode.options import Options, flag

PLAYING = ("play", "run")


@dataclass(frozen=True)
class PuzzleOptions(Options):
    puzzle: str | None = flag("A puzzle's id, or daily for today's.", only=PLAYING)
    date: str | None = flag("The puzzle of a day, like 2026-12-25.", only=PLAYING)
