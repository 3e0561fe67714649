"""What a table game implements to be reviewed. Its mode holds one as `reviewer`.

The review asks `question` of the game before each move, has the `analyst` answer it in a worker
process, and asks `judge` how the move compares. A retry judges each try by the same answer.

Moves are commands as `spelled` writes them, and sides are numbered from 0.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from math import fsum
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from game.engine.sim.game import Json, TableGame
from game.engine.sim.match import Match
from game.engine.text import Message, Name, Texts

T = TypeVar("T", bound=TableGame)


class Analysis(NamedTuple):
    """What the coach makes of one decision. It must be picklable."""

    values: Mapping[str, float]
    """Every legal move's worth to its maker, in the game's own unit. One alone is forced."""
    best: str
    """The move to recommend. Where the best play is a mix, it is one move of that mix."""
    exact: bool = False
    detail: Any = None
    """Anything else that the game needs for judging or drawing, such as a mix."""


class Grade(Protocol):
    """A row of the game's table of grades."""

    @property
    def name(self) -> Name | Message: ...

    @property
    def colour(self) -> str: ...


class Verdict(NamedTuple):
    grade_id: str
    grade: Grade
    loss: float
    """How far the move falls short of the best, in the unit of `Analysis.values`."""
    accuracy: float
    """From 0 to 1. A best move has 1."""
    is_good: bool
    """Whether it is about as good as the best, so that a retry accepts it."""
    is_mistake: bool
    """Whether it may be listed among the moves that mattered. Such a move is never good."""
    weight: float
    """How much it mattered. The mistakes with the most are listed."""
    stake: float = 1
    """How much the decision counts toward its side's accuracy."""


class Reviewer(ABC, Generic[T]):
    """It keeps no state. It may read the games that it is given, but not change them."""

    batch: ClassVar[int] = 1
    """How many questions go to the worker at once. Aim at 0.1 to 0.3 seconds for a batch."""
    line_length: ClassVar[int] = 1
    """How many moves a best line has. Keep it at 1 if a further move would show a secret."""
    foresees: ClassVar[bool] = True
    """Whether a player can tell what a move leads to. If not, a line only proposes its move."""
    has_secrets: ClassVar[bool] = False
    """If so, a retry shows only the moves that its side had made."""
    moments: ClassVar[int] = 3
    """How many of each side's mistakes are listed."""

    # The game

    @abstractmethod
    def side_names(self, rules: Any, texts: Texts) -> Sequence[str]:
        """One name, or two."""

    def mover(self, game: T) -> int:
        """The side to move. The game is not over."""
        return 0

    def spelled(self, command: str) -> str:
        """The usual spelling of a command that the game accepts, as in `Analysis.values`."""
        return " ".join(command.lower().split())

    def refusal(self, match: Match[T]) -> Message | None:
        """Why a match that has moves can't be reviewed, such as secrets that it still keeps."""
        return None

    def options_to_play_on(self, rules: Any, side: int) -> Json:
        """The fields of the rules to change when the player goes on from a move as this side.

        A game of two gives the other side to the computer. The moves so far must stay legal.
        """
        return {}

    # Thinking

    @abstractmethod
    def question(self, game: T) -> Hashable | None:
        """All that the side to move knows and no more, as a small picklable value.

        The game is not over. Return None if its next command is no decision.
        """

    @abstractmethod
    def analyst(self, rules: Any) -> Callable[[Any], Analysis]:
        """What answers a question. It is pickled, and always gives a question the same answer."""

    @abstractmethod
    def judge(self, rules: Any, analysis: Analysis, move: str) -> Verdict:
        """It is called in the window's process for each move, so it must not search."""

    def accuracy(self, verdicts: Sequence[Verdict]) -> float:
        """A side's figure from 0 to 1. It is given no forced move, and one that has a stake."""
        total = fsum(verdict.stake for verdict in verdicts)
        return fsum(verdict.accuracy * verdict.stake for verdict in verdicts) / total

    # The graph

    @abstractmethod
    def standing(self, game: T, analysis: Analysis | None) -> float | None:
        """How side 0 stands before the next move, in any unit. None leaves a gap in the graph.

        There is no analysis if the game is over, or has no question.
        """

    def height(self, standing: float) -> float:
        """From -1 to 1 with two sides, where 0 is level. From 0 to 1 with one."""
        return standing

    def graph_marks(self) -> Sequence[tuple[float, str]]:
        """The standings that get a line across the graph, each with a label of a few letters."""
        return ()

    # Words

    @abstractmethod
    def graph_caption(self, rules: Any, texts: Texts) -> str:
        """What the graph shows, in a few words."""

    def move_name(self, move: str, texts: Texts) -> str:
        """A word or a number, for the move list and for sentences."""
        return move

    @abstractmethod
    def loss_text(self, verdict: Verdict, texts: Texts) -> str:
        """What a move cost, in up to about seven letters. It is shown while the answer is not."""

    @abstractmethod
    def comparison(self, analysis: Analysis, move: str, texts: Texts) -> str:
        """A short sentence on how a move compares with the best. It may give the answer away."""

    @abstractmethod
    def ending(self, game: T, texts: Texts) -> str:
        """A short sentence on the last position, which may be unfinished."""
