"""The French federation's WTHOR database: games in a .wtb, and names in two files beside it."""

import struct
from collections.abc import Sequence
from functools import partial

from game.modes.othello.board import NAMES
from game.modes.othello.formats.transcript import (
    Move,
    Transcript,
    TranscriptError,
    Unread,
    tidy_name,
)

PLAYERS_FILE, EVENTS_FILE = "wthor.jou", "wthor.trn"
_PLAYER_BYTES, _EVENT_BYTES = 20, 26
_HEADER = struct.Struct("<4xI2xHBB2x")  # games, their year, the board's size, and 1 for puzzles
_GAME = struct.Struct("<3HBx60s")  # the event, Black, White, Black's score, and the moves
_SQUARES = {10 * int(name[1]) + "abcdefgh".index(name[0]) + 1: name for name in NAMES}


def split_wthor(raw: bytes, players: bytes, events: bytes) -> Sequence[Unread]:
    if len(raw) < _HEADER.size:
        raise TranscriptError("othello.transcript.not_wthor", 0)
    count, year, size, kind = _HEADER.unpack_from(raw)
    body = raw[_HEADER.size :]
    if size == 10:
        raise TranscriptError("othello.transcript.size", 0, field="10 \u00d7 10")
    if size not in (0, 8) or kind or not count or len(body) > count * _GAME.size:
        raise TranscriptError("othello.transcript.not_wthor", 0)
    if len(body) < count * _GAME.size:
        number = len(body) // _GAME.size + 1
        raise TranscriptError("othello.transcript.games_missing", 0, number=number, count=count)

    def read(index: int) -> Transcript:
        event, black, white, score, codes = _GAME.unpack_from(body, index * _GAME.size)
        if not (moves := [Move(_SQUARES.get(code, str(code)), 0) for code in codes.rstrip(b"\0")]):
            raise TranscriptError("othello.refusal.no_moves", 0)
        return Transcript(
            moves,
            black=_name(players, _PLAYER_BYTES, black),
            white=_name(players, _PLAYER_BYTES, white),
            event=_name(events, _EVENT_BYTES, event),
            date=f"{year:04}" if 0 < year < 10_000 else "",
            result=f"{score}-{len(NAMES) - score}",
        )

    return [partial(read, index) for index in range(count)]


def _name(names: bytes, width: int, index: int) -> str:
    start = _HEADER.size + index * width
    return tidy_name(names[start : start + width].partition(b"\0")[0].decode("latin-1"))
