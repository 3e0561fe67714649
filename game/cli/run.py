"""`madang run`: commands in, one line of JSON out for each."""

import io
import json
import re
import sys
from pathlib import Path
from typing import Any

from game.cli import options as cli
from game.cli.game_flags import with_game_flags
from game.cli.streams import input_lines
from game.engine.board.mode import TableMode
from game.engine.board.puzzles.game import Puzzle
from game.engine.board.review.commands import USAGES, ReviewCommands
from game.engine.mode.entry import GameEntry
from game.engine.mode.sharing import code_of
from game.engine.problems import DataError
from game.engine.sim.game import Json, RefusedError
from game.engine.sim.match import Match
from game.engine.storage.saves import save_match
from game.engine.text import Texts


@with_game_flags
def run(
    game: cli.GameOrCode = None,
    seed: cli.Seed = None,
    mod: cli.Mods = None,
    load: cli.Load = None,
    number: cli.GameNumber = None,
    lang: cli.Language = None,
    code: cli.ShareCode = None,
    **flags: Any,
) -> None:
    """Play without a window: a command on each line in, a line of JSON out."""
    texts = cli.find_texts(lang, mod or [])
    with cli.reading_games():
        entry, shared = cli.choose_match(game, mod or [], flags, seed, load, code, lang, number)
    console = Console(entry, shared.match, texts)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    console.print({"ok": True})
    for line in input_lines(sys.stdin):
        console.print(console.answer(line.strip()))


def _path(written: str) -> Path:
    path = Path(written.strip('"'))  # no shell has read this line
    return path.expanduser() if path.parts[:1] == ("~",) else path


class Console:
    """Adds the computer's moves to a game, and the commands that aren't moves, such as `save`."""

    def __init__(self, game: GameEntry, match: Match[Any], texts: Texts) -> None:
        self._game, self._mode = game, game.mode
        self._match = match
        self._texts = texts
        self._review: ReviewCommands | None = None
        if isinstance(self._mode, TableMode) and self._mode.reviewer:
            self._review = ReviewCommands(self._mode.reviewer, self._mode.reopen, texts)
        self._let_computer_move()

    def _let_computer_move(self) -> None:
        while task := self._mode.ai.reply(self._match):
            self._match.send(task())

    def print(self, reply: Json) -> None:
        state = {"seed": self._match.seed, **self._match.game.observe()}
        report = self._mode.take_report(self._match, self._texts)
        print(json.dumps({**reply, **report, "state": state}), flush=True)

    def answer(self, line: str) -> Json:
        try:
            return {"ok": True, **self._execute(line)}
        except RefusedError as refusal:
            return {"ok": False, "error": self._texts.say(refusal.reason)}
        except DataError as error:
            return {"ok": False, "error": str(error)}

    def _execute(self, line: str) -> Json:
        verb, *rest = line.split(maxsplit=1) or [""]
        match verb.lower(), rest:
            case "new", []:
                rules = self._mode.for_new_game(self._match.rules)
                self._match = Match.start(rules, self._match.seed + 1)
            case "hint", []:
                if self._match.game.over:
                    raise RefusedError("refusal.over")
                self._match.assisted = True
                return {"hint": self._mode.ai.hint(self._match)}
            case "code", []:
                return {"code": code_of(self._game, self._match)}
            case "save", [file]:
                save_match(self._match, _path(file))
            case "save", _:
                raise RefusedError("refusal.usage", usage="save FILE")
            case "transcript", _:
                self._match = self._mode.open_transcript(self._match, "".join(rest))
            case "open", [words] if self._mode.reads_files:
                numbered = re.fullmatch(r"([0-9]{1,9})\s+(.+)", words)
                number, file = (int(numbered[1]), numbered[2]) if numbered else (None, words)
                self._match = self._mode.open_file(self._match, _path(file), number)
            case "open", _ if self._mode.reads_files:
                raise RefusedError("refusal.usage", usage="open [N] FILE")
            case "pgn", _ if self._mode.reads_files:
                return {"pgn": self._mode.export(self._match, _path(rest[0]) if rest else None)}
            case name, _ if name in USAGES and self._review:
                if isinstance(self._match.game, Puzzle):
                    raise RefusedError("puzzles.refusal.ordinary")
                reply, self._match = self._review.execute(self._match, name, "".join(rest))
                self._let_computer_move()
                return reply
            case "new" | "hint" | "code", _:
                raise RefusedError("refusal.usage", usage=verb.lower())
            case _:
                if stall := self._mode.send(self._match, line):
                    return {"stalled": self._texts.say(stall.cause)}
        self._let_computer_move()
        return {}
