"""The rules of an Othello puzzle, which the solver judges, and of a lesson, which its row does."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import ClassVar

from game.engine.board.puzzles.game import LESSON, PUZZLE, Flaw, Ply, PuzzleRules, Verdict
from game.engine.board.puzzles.library import Kinds
from game.engine.sim.game import Json, RefusedError
from game.engine.text import Message
from game.modes.othello.board import BLACK, NAMES, SQUARES, Position, Side, count_empties, other
from game.modes.othello.endgame import Solver
from game.modes.othello.notation import read_position
from game.modes.othello.puzzles.proof import best_line, best_move, winning_moves, wins
from game.modes.othello.puzzles.schema import MOST_EMPTIES, EndgamePuzzle, Lesson
from game.modes.othello.rules import GAME_ID
from game.modes.othello.schema import DISC_IDS, Disc
from game.modes.othello.search import OutOfNodesError

PROOF_NODES = 1_000_000


def _names(squares: Iterable[int]) -> list[str]:
    return [NAMES[square] for square in squares]


class BoardRules(PuzzleRules):
    game_id: ClassVar[str] = GAME_ID

    discs: dict[str, Disc]

    def disc(self, side: Side) -> Disc:
        return self.discs[DISC_IDS[side]]

    def side(self, step: int = 0) -> Side:
        """The player's."""
        position: Position = self.start(step)
        return position.turn or BLACK

    def after(self, position: Position, move: str) -> Position:
        if move not in SQUARES:
            raise RefusedError("othello.refusal.not_a_square", word=move[:20])
        if position.at(SQUARES[move]):
            raise RefusedError("othello.refusal.taken", square=move)
        if not position.flipped_by(SQUARES[move]):
            raise RefusedError("othello.refusal.flips_nothing", square=move)
        return position.after(SQUARES[move])

    def legal(self, position: Position) -> list[str]:
        return _names(position.legal)

    def describe(self, step: int, position: Position) -> Json:
        return {"board": position.board, "turn": position.turn}

    def goal(self) -> Message:
        return Message("othello.puzzle.goal", {"side": self.disc(self.side()).name})


class EndgameRules(BoardRules):
    table: ClassVar[str] = "othello_puzzles"

    row: EndgamePuzzle

    def start(self, step: int) -> Position:
        return read_position(self.row.position)

    def is_goal(self, path: Sequence[Ply]) -> bool:
        return bool(path[-1].position.winner == path[0].position.turn)

    def judge(self, step: int, position: Position, move: str) -> Verdict:
        solver, reached = Solver(), position.after(SQUARES[move])
        if not wins(solver, position, SQUARES[move]):
            return Verdict(False, _names(best_line(solver, reached)))
        replies = []
        while reached.turn == other(self.side()):
            replies.append(best_move(solver, reached))
            reached = reached.after(replies[-1])
        return Verdict(True, _names(replies))

    def solution(self, step: int, position: Position) -> list[str]:
        return _names(best_line(Solver(), position))

    def flaws(self) -> list[Flaw]:
        try:
            winning = _names(winning_moves(Solver(PROOF_NODES), self.start(0)))
        except OutOfNodesError:
            message = f"proving it takes over {PROOF_NODES:,} positions; start a move or two later"
            return [Flaw(["position"], message)]
        if len(winning) == 1:
            return []
        found = (
            f"{', '.join(winning)} all win" if winning else "no move wins against the best defence"
        )
        return [Flaw(["position"], f"{found}; give a position in which exactly one move wins")]


class LessonRules(BoardRules):
    table: ClassVar[str] = "othello_lessons"

    row: Lesson

    @property
    def steps(self) -> int:
        return len(self.row.steps)

    def start(self, step: int) -> Position:
        return read_position(self.row.steps[step].position)

    def is_goal(self, path: Sequence[Ply]) -> bool:
        return len(path) > 1

    def judge(self, step: int, position: Position, move: str) -> Verdict:
        row = self.row.steps[step]
        is_right = move in row.answers
        return Verdict(is_right, row.then if is_right else row.mistake(move).then)

    def solution(self, step: int, position: Position) -> list[str]:
        return self.row.steps[step].answers[:1]

    def flaws(self) -> list[Flaw]:
        """A lesson may mean to show a losing move, so these are only warnings."""
        found = []
        for index, step in enumerate(self.row.steps):
            position, winning = self.start(index), []
            if count_empties(position.black, position.white) <= MOST_EMPTIES:
                with suppress(OutOfNodesError):
                    winning = _names(winning_moves(Solver(PROOF_NODES), position))
            for move in (move for move in step.answers if winning and move not in winning):
                message = f"the answer {move} gives away a won game; {winning[0]} wins"
                found.append(Flaw(["steps", index, "answers"], message, warning=True))
        return found


KINDS: Kinds = {PUZZLE: EndgameRules, LESSON: LessonRules}
