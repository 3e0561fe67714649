"""Registers the commands with typer."""

from importlib.metadata import version
from typing import Annotated

import typer

from game.cli.check import check
from game.cli.copy import copy
from game.cli.game_flags import GameCommand
from game.cli.launch import launch
from game.cli.new_mod import new_mod
from game.cli.options import Language, Mods, Seed, checked_language
from game.cli.othello import gtp, pgn
from game.cli.pack import pack
from game.cli.play import play
from game.cli.play_map import play_map
from game.cli.render_map import render_map
from game.cli.replay import replay
from game.cli.run import run
from game.cli.schemas import schemas
from game.cli.show import show
from game.cli.simulate import simulate
from game.cli.tiled_project import tiled_project

_PLAYING = play, run, simulate, replay
_MODDING = check, show, new_mod, schemas, copy, pack
_MAPPING = render_map, play_map, tiled_project

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (*_PLAYING, *_MODDING, *_MAPPING, gtp, pgn):
    app.command(cls=GameCommand if command in (play, run) else None)(command)


@app.callback(invoke_without_command=True)
def madang(
    context: typer.Context,
    seed: Seed = None,
    mod: Mods = None,
    lang: Language = None,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A yard of games. With no command, opens the launcher."""
    if show_version:
        print(f"madang {version('madang')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        launch(mod or [], checked_language(lang, mod or []), seed)
    elif mod or seed is not None:
        option = "--mod" if mod else "--seed"
        raise typer.BadParameter(f"put {option} after the command '{context.invoked_subcommand}'")
    elif lang is not None:
        context.default_map = {context.invoked_subcommand: {"lang": lang}}
