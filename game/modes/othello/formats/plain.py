"""Text with no tags: moves, a board, or a board and its moves. A list has a game on each line."""

import re
from functools import partial

from game.modes.othello.formats.boards import split_board
from game.modes.othello.formats.movetext import read_moves
from game.modes.othello.formats.transcript import Transcript, TranscriptError, Unread, play_through
from game.modes.othello.notation import START

_COMMENT = re.compile(r"^[ \t]*[#%].*", re.MULTILINE)
_MOVE_VALUE = re.compile(r"\b(?:[a-h][1-8]|pa|ps):\s*[-+]?[0-9]+", re.IGNORECASE)
# Fewer moves than this may be legal from the start by chance, in the middle of a wrapped game.
_SHORTEST_LISTED = 5
_LINES_TRIED = 10


def split_plain(text: str) -> list[Unread]:
    text = _COMMENT.sub("", text)
    numbered = enumerate(text.split("\n"), 1)
    lines: list[Unread] = [partial(_read, line, n) for n, line in numbered if line.strip()]
    if sum(map(_stands_alone, lines[:_LINES_TRIED])) > 1:
        return lines
    body = text.lstrip()
    return [partial(_read, body, 1 + text.count("\n", 0, len(text) - len(body)))]


def _stands_alone(line: Unread) -> bool:
    try:
        game = line()
        opening = play_through(game.position or START, game.moves[:_SHORTEST_LISTED])[0]
    except TranscriptError:
        return False
    return game.position is not None or len(opening) == _SHORTEST_LISTED


def _read(text: str, line: int) -> Transcript:
    position, rest = split_board(text, line)
    if position:  # in Edax's problems, `F5:+0` is a move's value, and not a move that was made
        rest = _MOVE_VALUE.sub("", rest)
    moves = read_moves(rest, line)
    if not position and not moves:
        raise TranscriptError("othello.refusal.no_moves", line)
    return Transcript(moves, position, is_bare=True)
