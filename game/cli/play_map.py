"""`madang play-map`: opens a map in the game that it belongs to. F5 in Tiled runs this."""

from pathlib import Path
from typing import Annotated

import typer

from game.catalog import GAMES
from game.cli import options as cli
from game.cli.launch import in_window, with_installed
from game.cli.play import play
from game.engine.mode.entry import GameEntry, owner_of_map


def play_map(
    map_file: Annotated[Path, typer.Argument(metavar="MAP", help="A Tiled map.")],
    seed: cli.Seed = None,
    mod: cli.Mods = None,
    lang: cli.Language = None,
    wait: Annotated[
        bool, typer.Option("--wait", help="Show any errors in the window, until they are fixed.")
    ] = False,
    local_encoding: cli.LocalEncoding = False,
) -> None:
    """Open a map in the game whose classes it uses."""
    if not wait:
        play(game_of(map_file).id, seed=seed, mod=mod, lang=lang, map=map_file)
        return
    mods = with_installed(mod or [])
    with in_window(mods.paths, cli.checked_language(lang, mods.paths)) as window:
        from game.app.screens.map_errors_screen import try_map

        window.starter.first_seed = seed
        try_map(window, map_file)
        mods.attach_to(window)


def game_of(map_file: Path) -> GameEntry:
    return owner_of_map(map_file, GAMES.values())
