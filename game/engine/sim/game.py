"""The interface that a game's rules implement, so that one match object can run any of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Protocol, TypeVar

from game.engine.text import Message

Json = dict[str, Any]

MIGRATED = "migrated"
"""A snapshot has this key if its game once went on from a snapshot of an earlier layout.

That lacked some bookkeeping, so a replay can be held only to the state that a player sees.
"""


class RefusedError(Exception):
    """A command that can't be carried out now. Nothing has changed."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.reason = Message(key, values)


def refusal(plan: Callable[..., object], *arguments: object) -> Message | None:
    """Call a function that changes nothing, and return why it refuses, if it does."""
    try:
        plan(*arguments)
    except RefusedError as error:
        return error.reason
    return None


class Game(Protocol):
    """One game in progress. Only `apply` changes it."""

    @property
    def over(self) -> bool: ...

    @property
    def won(self) -> bool: ...

    def check(self, command: str) -> Message | None:
        """Why the command would be refused, or None if it would be accepted."""

    def apply(self, command: str) -> list[object]:
        """Carry out a command and return what happened, in order; or raise RefusedError."""

    def observe(self) -> Json:
        """What the player to move may see, with `over` and `legal`."""

    def snapshot(self) -> Json:
        """Everything that `Rules.restore` needs to continue exactly from here."""

    def fold(self, earlier: str, later: str) -> str | None:
        """One command that does the same as these two, if there is one, for short histories."""
        return None


class TableGame(Game, ABC):
    """A game of turns on one small immutable value, which `Match` can undo."""

    undoable: ClassVar[bool] = True

    @abstractmethod
    def outcome(self, command: str) -> object:
        """The value that a command would lead to, changing nothing; or raise RefusedError."""

    def observe_as_mover(self) -> Json:
        """The state that a computer player sees when it is to move."""
        return self.observe()

    @property
    def computer_to_move(self) -> bool:
        return False

    def check(self, command: str) -> Message | None:
        return refusal(self.outcome, command)


G_co = TypeVar("G_co", bound=Game, covariant=True)


class Rules(Protocol[G_co]):
    """A game with its data and options chosen, ready to start from any seed."""

    @property
    def game_id(self) -> str: ...

    @property
    def version(self) -> int:
        """Raise it whenever the same seed and commands would lead to another state."""

    def new(self, seed: int) -> G_co: ...

    def restore(self, snapshot: Json) -> G_co: ...

    def setup(self) -> Json:
        """The tables, map and options, which a save stores."""


Bot = Callable[[Json], str]
"""Chooses a command from what `Game.observe` shows, and so can't know more than a player."""

AiTask = Callable[[], str]
"""A bot with its view of the game. It can be pickled, to run in another process."""
