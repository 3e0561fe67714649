"""A player's way through a review: where they are, what they try, and which answers they know."""

from dataclasses import dataclass, field
from typing import Any

from game.engine.board.review.retry import BestLine, Retry, Try
from game.engine.board.review.review import MoveReview, Review
from game.engine.board.review.reviewer import Analysis, Verdict


@dataclass(frozen=True, eq=False)
class Scene:
    """What the board shows."""

    game: Any
    """Don't change it. If it has secrets, show only what `side` knows."""
    side: int | None
    """Whose move is studied. It is None for the last position, and stays through a best line."""
    last_move: str | None
    played: str | None = None
    """The move that was made here in the game. It is None within a best line."""
    verdict: Verdict | None = None
    """On `played`, once that is analysed."""
    analysis: Analysis | None = None
    """None until it is ready, and for as long as the answer is hidden."""
    is_trying: bool = False
    tries: tuple[Try, ...] = ()
    """Those of this retry, none of which was good enough."""
    proposed: str | None = None
    """A line's move, if the reviewer doesn't foresee. It has not been made in `game`."""


@dataclass
class Study:
    """It browses the game, unless it has a `retry` or a `line`. It never has both."""

    review: Review
    ply: int
    retry: Retry | None = None
    line: BestLine | None = None
    step: int = 0
    """How many of the line's moves are on the board."""
    found: Try | None = None
    """The player's own move, if the line begins with it."""
    shows_answers: bool = False
    """Whether every answer is shown, and not only those that were found or asked for."""
    solved: set[int] = field(default_factory=set)
    _revealed: set[int] = field(default_factory=set)
    _scene: tuple[object, Scene] | None = None

    @property
    def move(self) -> MoveReview | None:
        return self.review.at(self.ply)

    def hides(self, move: MoveReview) -> bool:
        """Whether the better move is kept from the player, so that they can look for it."""
        if self.retry and self.retry.played.ply == move.ply:
            return True
        return not (move.verdict.is_good or self.shows_answers or move.ply in self._revealed)

    def conceals(self, ply: int) -> bool:
        """Whether a move, and all that is said of it, is more than the side that retries knew."""
        if not (self.retry and self.review.reviewer.has_secrets):
            return False
        played = self.retry.played
        move = self.review.at(ply) if ply <= played.ply else None
        return move is None or move.side != played.side

    def go_to(self, ply: int) -> None:
        self.ply = max(0, min(len(self.review.moves), ply))
        self.retry = self.line = self.found = None
        self.step = 0

    def next_moment(self, direction: int) -> int | None:
        plies = [each.ply for each in self.review.moments][::direction]
        return next((ply for ply in plies if (ply - self.ply) * direction > 0), None)

    # Trying again. The move must have been analysed.

    def begin_retry(self) -> None:
        assert self.move
        self.go_to(self.ply)
        self.retry = Retry(self.review, self.move)

    def attempt(self, command: str) -> Try:
        """A good move leads on to its line. One that the game refuses changes nothing."""
        assert self.move
        retry = self.retry or Retry(self.review, self.move)
        tried = retry.attempt(command)
        if tried.verdict.is_good:
            if self.ply not in self._revealed and not self.move.verdict.is_good:
                self.solved.add(self.ply)
            self.show_line(tried.move)
            self.found = tried
        else:
            self.go_to(self.ply)
            self.retry = retry
        return tried

    def show_line(self, first: str | None = None) -> None:
        assert self.move
        self.go_to(self.ply)
        self._revealed.add(self.ply)
        self.line, self.step = BestLine(self.review, self.ply, first or self.move.analysis.best), 1

    # The board

    @property
    def scene(self) -> Scene:
        """The same object for as long as nothing in it changes."""
        tries = tuple(self.retry.tries) if self.retry else None
        key = self.ply, self.line, self.step, tries, self.shows_answers, self.ply in self._revealed
        if self._scene and self._scene[0] == (key, self.review.awaits(self._scene[1].game)):
            return self._scene[1]
        scene = self._line_scene(self.line) if self.line and self.step else self._game_scene()
        self._scene = (key, self.review.awaits(scene.game)), scene
        return scene

    def _line_scene(self, line: BestLine) -> Scene:
        game, side = line.games[self.step], self.review.reviewer.mover(line.games[0])
        if not self.review.reviewer.foresees:
            analysis = self.review.analysis_of(line.games[0])
            return Scene(line.games[0], side, None, analysis=analysis, proposed=line.moves[0])
        goes_on = self.step < self.review.reviewer.line_length
        analysis = self.review.analysis_of(game) if goes_on else None
        return Scene(game, side, line.moves[self.step - 1], analysis=analysis)

    def _game_scene(self) -> Scene:
        review, move = self.review, self.move
        game = review.course.game_at(self.ply)
        last_move = review.moves[self.ply - 1] if self.ply else None
        if self.ply == len(review.moves):
            return Scene(game, None, last_move, analysis=review.analysis_of(game))
        return Scene(
            game,
            review.reviewer.mover(game),
            last_move,
            review.moves[self.ply],
            move.verdict if move else None,
            move.analysis if move and not self.hides(move) else None,
            is_trying=bool(self.retry),
            tries=tuple(self.retry.tries) if self.retry else (),
        )
