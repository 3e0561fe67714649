"""Portable Game Notation, as Edax and the WTHOR archives use it for Othello."""

import re
import textwrap
from functools import partial

from game.engine.sim.match import Match
from game.modes.othello.board import BLACK, NAMES, WHITE, final_margin
from game.modes.othello.formats.boards import read_board, write_fen
from game.modes.othello.formats.movetext import read_moves
from game.modes.othello.formats.transcript import (
    Transcript,
    TranscriptError,
    Unread,
    require_othello,
    tidy_date,
    tidy_name,
)
from game.modes.othello.notation import START
from game.modes.othello.rules import Othello

TAG_START = re.compile(r'\[\s*\w+\s*"')
_TAG = re.compile(r'\[\s*(?P<name>\w+)\s*"(?P<value>(?:[^\\\n]|\\.){0,255}?)"\s*\]')
_COMMENT = re.compile(r"\{[^{}]*\}|;.*|^%.*", re.MULTILINE)
_TAG_OR_COMMENT = re.compile(f"{_TAG.pattern}|{_COMMENT.pattern}", re.MULTILINE)


def split_pgn(text: str) -> list[Unread]:
    """A game begins at a tag that follows moves, or that repeats the first tag of the last."""
    starts, end, has_moves = list[int](), 0, False
    first_name = last_name = ""
    for found in _TAG_OR_COMMENT.finditer(text):
        between, end = text[end : found.start()].strip(), found.end()
        has_moves = has_moves or (bool(between) and not between.startswith("["))
        if name := found["name"]:
            if not starts or has_moves or name == first_name != last_name:
                starts.append(found.start())
                first_name = name
            has_moves, last_name = False, name
    if not starts or re.search(r"\[|\b[a-hA-H][1-8]", _COMMENT.sub("", text[: starts[0]])):
        starts = [0, *starts[1:]]  # a title is skipped, but not moves or a broken tag
    games, line = list[Unread](), 1
    for before, start, stop in zip([0, *starts], starts, [*starts[1:], None], strict=False):
        line += text.count("\n", before, start)
        games.append(partial(_read, text[start:stop], line))
    return games


def _read(text: str, line: int) -> Transcript:
    tags, position = dict[str, str](), None
    for tag in (found for found in _TAG_OR_COMMENT.finditer(text) if found["name"]):
        name, value = tag["name"].lower(), re.sub(r'\\(["\\])', r"\1", tag["value"])
        tags[name] = value
        if name == "fen":
            position = read_board(value, line + text.count("\n", 0, tag.start()))
        elif name in ("game", "variant") and not re.fullmatch(r"(?i)standard|xot|\d*", value):
            require_othello(value, line + text.count("\n", 0, tag.start()))
    rest = _TAG_OR_COMMENT.sub(lambda found: " " + "\n" * found[0].count("\n"), text)
    if broken := re.search(r"[\[{]", rest):
        at = line + rest.count("\n", 0, broken.start())
        raise TranscriptError("othello.transcript.unclosed", at, mark=broken[0])
    black, white, event, result = (
        tidy_name(tags.get(name, "")) for name in ("black", "white", "event", "result")
    )
    moves, date = read_moves(rest, line), tidy_date(tags.get("date", ""))
    if not moves and not position:
        raise TranscriptError("othello.refusal.no_moves", line)
    return Transcript(moves, position, black, white, event, date, result.strip("*"))


def write_pgn(match: Match[Othello]) -> str:
    """Passes are left out, and the result is in discs, as in the WTHOR archives."""
    rules, end, source = match.game.rules, match.game.position, match.game.rules.source
    names = {side: rules.player_name(side) for side in (BLACK, WHITE)}
    if rules.opponent:
        names[rules.computer] = f"Madang ({rules.opponent})"
    black = (len(NAMES) + final_margin(end.black, end.white)) // 2
    result = "*" if end.turn else f"{black}-{len(NAMES) - black}"
    date = source.date if source else ""
    tags = {
        "Event": source.event if source else "",
        "Site": "",
        "Date": date + "????.??.??"[len(date) :],
        "Round": "",
        "Black": names[BLACK],
        "White": names[WHITE],
        "Result": result,
        "Application": "Madang",
    }
    if rules.position != START:
        tags |= {"SetUp": "1", "FEN": write_fen(rules.position)}
    escaped = {name: re.sub(r'["\\]', r"\\\g<0>", value or "?") for name, value in tags.items()}
    head = "".join(f'[{name} "{value}"]\n' for name, value in escaped.items())
    words = [
        move.upper() if index % 2 else f"{index // 2 + 1}._{move.upper()}"
        for index, move in enumerate(match.moves)
    ]
    body = textwrap.fill(" ".join([*words, result]), 79, break_on_hyphens=False)
    return f"{head}\n{body.replace('_', ' ')}\n"  # a number stays on the line of its move
