"""`madang run`: commands in, one line of JSON out for each."""

import io
import json
import sys
from pathlib import Path
from typing import Any

from game.cli import options as cli
from game.cli.game_flags import with_game_flags
from game.cli.streams import input_lines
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
    lang: cli.Language = None,
    code: cli.ShareCode = None,
    **flags: Any,
) -> None:
    """Play without a window: a command on each line in, a line of JSON out."""
    texts = cli.find_texts(lang, mod or [])
    entry, shared = cli.choose_match(game, mod or [], flags, seed, load, code, lang)
    console = Console(entry, shared.match, texts)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    console.print({"ok": True})
    for line in input_lines(sys.stdin):
        console.print(console.answer(line.strip()))


class Console:
    """Adds `new`, `save`, `hint`, `code` and `transcript` to a game, and the computer's moves."""

    def __init__(self, game: GameEntry, match: Match[Any], texts: Texts) -> None:
        self._game, self._mode = game, game.mode
        self._match = match
        self._texts = texts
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
                self._match = Match.start(self._match.rules, self._match.seed + 1)
            case "hint", []:
                if self._match.game.over:
                    raise RefusedError("refusal.over")
                self._match.assisted = True
                return {"hint": self._mode.ai.hint(self._match)}
            case "code", []:
                return {"code": code_of(self._game, self._match)}
            case "save", [file]:
                path = Path(file.strip('"'))  # no shell has read this line
                save_match(self._match, path.expanduser() if path.parts[:1] == ("~",) else path)
            case "save", _:
                raise RefusedError("refusal.usage", usage="save FILE")
            case "transcript", _:
                self._match = self._mode.open_transcript(self._match, "".join(rest))
            case "new" | "hint" | "code", _:
                raise RefusedError("refusal.usage", usage=verb.lower())
            case _:
                if stall := self._mode.send(self._match, line):
                    return {"stalled": self._texts.say(stall.cause)}
        self._let_computer_move()
        return {}
