"""The Go Text Protocol, version 2, as Othello programs speak it: a line in, a response out."""

import re
from collections.abc import Callable
from inspect import signature

from game.engine.sim.game import Bot
from game.modes.othello.board import BLACK, NAMES, SIZE, SQUARES, WHITE, Side, final_margin, moves
from game.modes.othello.notation import START, read_position

_COLOURS = {"b": BLACK, "black": BLACK, "w": WHITE, "white": WHITE}
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_PASS = "pass"


class _FailureError(Exception):
    """Its text begins with the protocol's own words for the failure, where there are any."""


class Session:
    """A side with no move may be sent a pass, asked for one, or just skipped."""

    def __init__(self, bot: Bot, version: str) -> None:
        self.ended = False
        self._bot = bot
        self._positions = [read_position(START)]
        self._commands: dict[str, Callable[..., str | None]] = {
            "protocol_version": lambda: "2",
            "name": lambda: "Madang",
            "version": lambda: version,
            "known_command": lambda name: str(name in self._commands).lower(),
            "list_commands": lambda: "\n".join(self._commands),
            "quit": self._quit,
            "list_games": lambda: "Othello",
            "set_game": self._set_game,
            "boardsize": self._boardsize,
            "clear_board": self._clear_board,
            "komi": self._komi,
            "play": self._play,
            "genmove": self._genmove,
            "reg_genmove": self._reg_genmove,
            "undo": self._undo,
            "showboard": self._showboard,
            "final_score": self._final_score,
        }

    def respond(self, line: str) -> str:
        """The response ends with an empty line. A blank line or a comment gets none."""
        words = _CONTROL_CHARACTERS.sub("", line).partition("#")[0].lower().split()
        if not words:
            return ""
        number = words.pop(0) if re.fullmatch(r"[0-9]+", words[0]) else ""
        try:
            return f"={number} {self._execute(*words) or ''}\n\n"
        except _FailureError as failure:
            return f"?{number} {failure}\n\n"

    def _execute(self, name: str = "", *arguments: str) -> str | None:
        if name not in self._commands:
            raise _FailureError("unknown command")
        wanted = signature(self._commands[name]).parameters
        if len(arguments) != len(wanted):
            raise _FailureError(" ".join(["syntax error: write", name, *map(str.upper, wanted)]))
        return self._commands[name](*arguments)

    def _quit(self) -> None:
        self.ended = True

    def _set_game(self, game: str) -> None:
        if game not in ("othello", "reversi"):
            raise _FailureError("unsupported game")
        self._clear_board()

    def _boardsize(self, size: str) -> None:
        if size != str(SIZE):
            raise _FailureError("unacceptable size")
        self._clear_board()

    def _clear_board(self) -> None:
        del self._positions[1:]

    def _komi(self, komi: str) -> None:
        """Referees made for Go send one, and Othello has no use for it."""
        try:
            float(komi)
        except ValueError:
            raise _FailureError("syntax error: komi is a number") from None

    def _can_move(self, colour: str) -> bool:
        """Fails for a side that could move, if it were its turn."""
        side, position = _side(colour), self._positions[-1]
        if side != position.turn and moves(*position.bitboards(side)):
            raise _FailureError("illegal move: it is the other side's turn")
        return side == position.turn

    def _play(self, colour: str, move: str) -> None:
        position = self._positions[-1]
        if move != _PASS and move not in SQUARES:
            raise _FailureError("syntax error: a move is a square from a1 to h8, or pass")
        can_move = self._can_move(colour)
        if move == _PASS:
            if can_move:
                raise _FailureError("illegal move: only a side with no move may pass")
            self._positions.append(position)
        elif can_move and position.flipped_by(SQUARES[move]):
            self._positions.append(position.after(SQUARES[move]))
        else:
            cause = "is taken" if position.at(SQUARES[move]) else "would flip nothing"
            raise _FailureError(f"illegal move: {move} {cause}")

    def _reg_genmove(self, colour: str) -> str:
        position = self._positions[-1]
        if not self._can_move(colour):
            return _PASS
        return self._bot({"board": position.board, "turn": position.turn})

    def _genmove(self, colour: str) -> str:
        move = self._reg_genmove(colour)
        self._play(colour, move)
        return move

    def _undo(self) -> None:
        if len(self._positions) == 1:
            raise _FailureError("cannot undo")
        self._positions.pop()

    def _showboard(self) -> str:
        board = self._positions[-1].board
        rows = [[str(n + 1), *board[n * SIZE : (n + 1) * SIZE]] for n in range(SIZE)]
        heading = [" ", *(name[0] for name in NAMES[:SIZE])]
        return "".join(f"\n{' '.join(row)}" for row in (heading, *rows))

    def _final_score(self) -> str:
        position = self._positions[-1]
        if position.turn:
            raise _FailureError("cannot score: the game is not over")
        margin = final_margin(position.black, position.white)
        return f"{'B' if margin > 0 else 'W'}+{abs(margin)}" if margin else "0"


def _side(colour: str) -> Side:
    if colour not in _COLOURS:
        raise _FailureError("syntax error: a colour is black, white, b or w")
    return _COLOURS[colour]
