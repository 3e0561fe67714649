"""Moves in running text, with numbers, passes, comments and a closing score."""

import re
import unicodedata

from game.modes.othello.formats.transcript import PASS, Move, TranscriptError

_SCORE = r"\(?(?:1/2-1/2|[0-9]+ ?[-\u2013] ?[0-9]+|[bw]?\+[0-9]+|(?<!\S)-[0-9]+)\)?(?![0-9.])|\*"
_TOKEN = re.compile(
    rf"""
    (?P<score>{_SCORE.replace(" ", "[ ]")})
    | (?P<passed>(?:pass|pa|ps)(?=pa|ps|[a-h][1-8]|[^a-z]|$)|--|@@+)
    | [\s,;]+ | [0-9]+[.):]* | \.+ | \$[0-9]+ | -(?=\s*[a-h][1-8]) | \{{[^}}]*\}}
    | (?P<bracket>[()])
    # A move number may touch the move before it only if a stop ends it: f52.d6, but not f52.
    | (?P<move>[a-z][0-9](?=[0-9]+[.):])|[a-z][0-9]+)[!?]*
    | (?P<other>[^\s,;()]+)
    """,
    re.VERBOSE,
)
_MOST_WORDS = 200


def read_moves(text: str, line: int) -> list[Move]:
    """Every word that stands for a move, valid or not. What is in brackets is a variation."""
    moves, opened_at, score = list[Move](), list[int](), list[Move]()
    text = unicodedata.normalize("NFKC", text.replace("\u00bd", "1/2")).lower()
    for token in _TOKEN.finditer(text):
        if token[0] == "(":
            opened_at.append(line)
        elif token[0] == ")" and opened_at:
            opened_at.pop()
        elif token.lastgroup and not opened_at:
            move = Move(PASS if token["passed"] else token["move"] or token[0], line)
            if token["score"]:
                score = [move]
            else:
                moves += [*score, move]  # a score that doesn't close the game is a bad move
        line += token[0].count("\n")
        if len(moves) > _MOST_WORDS:  # more than a game has, so one of them is refused
            return moves
    if opened_at:
        raise TranscriptError("othello.transcript.unclosed", opened_at[0], mark="(")
    return moves
