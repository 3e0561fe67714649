"""`madang play-map`: opens a map in the game that it belongs to. F5 in Tiled runs this."""

from pathlib import Path
from typing import Annotated

import typer

from game.catalog import GAMES
from game.cli import options as cli
from game.cli.launch import in_window, with_installed
from game.cli.play import play
from game.engine.mode.entry import GameEntry
from game.engine.problems import DataError, report
from game.engine.sim.match import Match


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
        from game.app.screens.map_errors_screen import MapErrorsScreen
        from game.engine.gui import theme

        def start() -> None:
            entry = game_of(map_file)
            rules, warnings = entry.mode.load(mods.paths, map=map_file)
            entry.view.resume(window, Match.start(rules, window.matches.next_seed()))
            report(warnings)
            if warnings:
                window.notifier.show(str(warnings[-1]), theme.GOLD)

        window.starter.first_seed = seed
        MapErrorsScreen(window, map_file, start).reread()
        mods.attach_to(window)


def game_of(map_file: Path) -> GameEntry:
    """The game whose classes the map uses most. That game reports why a map can't be read."""
    from game.engine.tiled.reader import read_map

    try:
        kinds = [shape.kind for shape in read_map(map_file).shapes]
    except DataError:
        kinds = []
    candidates = (entry for entry in GAMES.values() if entry.mode.map_classes)
    return max(candidates, key=lambda entry: sum(kind in entry.mode.map_classes for kind in kinds))
