"""`madang gtp`: Othello's engine, for referees and other programs."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from game.cli import options as cli
from game.cli.streams import input_lines
from game.engine.board.levels import LEVELS
from game.engine.system import fresh_seed


def gtp(
    level: Annotated[str, typer.Option(help=f"One of: {', '.join(LEVELS)}.")] = LEVELS[-1],
    seed: cli.Seed = None,
    mod: cli.Mods = None,
    lang: cli.Language = None,
) -> None:
    """Play Othello over the Go Text Protocol, on stdin and stdout."""
    from game.modes.othello.bots import player
    from game.modes.othello.entry import OthelloOptions
    from game.modes.othello.gtp import Session
    from game.modes.othello.rules import GAME_ID, OthelloRules

    cli.checked_language(lang, mod or [])
    rules = cli.prepare_rules(cli.find_game(GAME_ID), OthelloOptions(mod or [], opponent=level))
    assert isinstance(rules, OthelloRules) and rules.opponent
    bot = player(rules, rules.opponent, fresh_seed() if seed is None else seed)
    session = Session(bot, version("madang"))
    for line in input_lines(sys.stdin.buffer):
        print(session.respond(line.decode("utf-8-sig", "replace")), end="", flush=True)
        if session.ended:
            break
