"""The games of a file or a pasted text, and the match that one of them becomes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from game.engine.mode.mode import SeveralGamesError
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.modes.othello.board import Position
from game.modes.othello.formats.boards import split_diagrams
from game.modes.othello.formats.pgn import TAG_START, split_pgn
from game.modes.othello.formats.plain import split_plain
from game.modes.othello.formats.sgf import GAME_START, split_sgf
from game.modes.othello.formats.transcript import Transcript, TranscriptError, Unread, play_through
from game.modes.othello.notation import MIRRORED_START, START
from game.modes.othello.rules import Othello, OthelloRules, Source


@dataclass(frozen=True)
class Collection:
    games: Sequence[Unread]
    file: str = ""
    has_lines: bool = True

    @classmethod
    def of(cls, text: str, file: str = "") -> "Collection":
        text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
        tag, tree = TAG_START.search(text), GAME_START.search(text)
        if tree and not (tag and tag.start() < tree.start()):
            games = split_sgf(text)
        else:
            games = split_pgn(text) if tag else split_diagrams(text) or split_plain(text)
        return cls(games, file, bool(file) or "\n" in text.strip())

    def read(self, number: int | None = None) -> Transcript:
        """Games are numbered from 1. The only one needs no number."""
        count = len(self.games)
        if number is None and count > 1:
            raise SeveralGamesError("othello.transcript.several", count=count)
        if number is not None and not 1 <= number <= count:
            raise RefusedError("othello.transcript.no_such_game", number=number, count=count)
        with self._saying_where(number):
            return self.games[(number or 1) - 1]()

    def open(self, match: Match[Othello], number: int | None = None) -> Match[Othello]:
        """A new match with this one's tables. It sets no record."""
        game, own = self.read(number), match.game.rules.for_new_game()
        with self._saying_where(number):
            start, squares, end = _played(game, match.game.rules)
        # The computer plays on from an opening or a board, but not in a game of other people.
        is_complete = not end.turn or game.black or game.white or game.result
        source = Source(
            black=game.black,
            white=game.white,
            event=game.event,
            date=game.date,
            own_position=own.position,
            own_opponent=own.opponent,
            own_opening=own.opening,
        )
        opponent = None if is_complete else own.opponent
        changes = {"position": start, "source": source, "opponent": opponent, "opening": None}
        opened = Match.start(own.model_copy(update=changes), match.seed)
        opened.counts = False
        for square in squares:
            opened.send(square)
        return opened

    @contextmanager
    def _saying_where(self, number: int | None) -> Iterator[None]:
        try:
            yield
        except TranscriptError as error:
            cause, line, file = error.reason, error.line, self.file
            if file and line:
                raise RefusedError("othello.at.file", file=file, line=line, cause=cause) from None
            if file:
                key = "othello.at.game"
                raise RefusedError(key, file=file, number=number or 1, cause=cause) from None
            if self.has_lines:
                raise RefusedError("othello.at.line", line=line, cause=cause) from None
            raise


def _played(game: Transcript, rules: OthelloRules) -> tuple[str, list[str], Position]:
    """Bare moves are tried from the board on screen first, and from the usual one last."""
    known = [rules.position, rules.for_new_game().position, START] if game.is_bare else [START]
    errors = []
    for start in [game.position] if game.position else dict.fromkeys(known):
        try:
            return start, *play_through(start, game.moves)
        except TranscriptError as error:
            errors.append(error)
    if not game.position:
        with suppress(TranscriptError):
            squares, end = play_through(MIRRORED_START, game.moves)
            if not end.turn:  # a whole game can't fit by chance, but a few moves can
                return MIRRORED_START, squares, end
            first = game.moves[0]
            errors = [TranscriptError("othello.transcript.mirrored", first.line, move=first.word)]
    raise max(errors, key=lambda error: int(str(error.reason.values.get("number", 0))))
