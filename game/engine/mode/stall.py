"""A bot's game that would never end, or not while anybody waits for it."""

from pathlib import Path
from typing import Any, NamedTuple

from game.engine.content.texts import load_texts
from game.engine.problems import DataError, Place, Problem
from game.engine.text import Message, Texts


class Stall(NamedTuple):
    file: str
    """The table or map that holds the likely cause."""
    cause: Message
    """What was seen, and the fix."""


class StallError(DataError):
    def __init__(self, stall: Stall, bot: str, seed: int) -> None:
        self.stall, self.bot, self.seed = stall, bot, seed
        super().__init__(self.problem(load_texts()))

    def __reduce__(self) -> tuple[Any, ...]:
        """It is raised in a worker process."""
        return type(self), (self.stall, self.bot, self.seed)

    def problem(self, texts: Texts) -> Problem:
        cause = texts.say(self.stall.cause)
        message = texts("lab.stalled", bot=self.bot, seed=self.seed, cause=cause)
        return Problem(Place(Path(self.stall.file)), message)
