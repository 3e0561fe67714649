"""`madang gtp` and `madang pgn`: Othello's engine and its games, for other programs."""

import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from game.cli import options as cli
from game.cli.streams import input_lines
from game.engine.sim.game import RefusedError
from game.engine.storage.saves import is_save
from game.engine.system import fresh_seed


def gtp(
    level: Annotated[str, typer.Option(help="A level from easy to grandmaster.")] = "master",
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


def pgn(
    file: Annotated[Path, typer.Argument(help="A save, a replay, or a file of games.")],
    number: cli.GameNumber = None,
    listing: Annotated[
        bool, typer.Option("--list", help="List the file's games, with their numbers.")
    ] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write, if not stdout.")
    ] = None,
    lang: cli.Language = None,
) -> None:
    """Write an Othello game as PGN."""
    from game.modes.othello.formats.files import read_games, save_pgn
    from game.modes.othello.formats.pgn import write_pgn
    from game.modes.othello.rules import GAME_ID

    texts = cli.find_texts(lang)
    if listing and (output or number is not None or is_save(file)):
        raise typer.BadParameter("--list takes a file of games, and neither --game nor -o")
    if output and output.resolve() == file.resolve():
        raise typer.BadParameter("-o names the file that is read; choose another name")
    with cli.reading_games():
        if not listing:
            text = write_pgn(cli.open_match(cli.find_game(GAME_ID), [], {}, None, file, number))
            if output:
                save_pgn(text, output)
            else:
                print(text, end="")
            return
        games = read_games(file)
    for each in range(1, len(games.games) + 1):
        try:
            game = games.read(each)
            fields = [game.black, game.white, game.event, game.date, game.result]
        except RefusedError as refusal:
            fields = [texts.say(refusal.reason)]
        print(each, *fields, sep="\t")
