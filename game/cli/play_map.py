"""`madang play-map`: opens a map in the game that it belongs to. F5 in Tiled runs this."""

from pathlib import Path
from typing import Annotated

import typer

from game.catalog import GAMES, Entry
from game.cli import options as cli
from game.cli.play import play
from game.core.problems import DataError


def play_map(
    map_file: Annotated[Path, typer.Argument(metavar="MAP", help="A Tiled map.")],
    seed: cli.Seed = None,
    mod: cli.Mods = None,
    lang: cli.Language = None,
) -> None:
    """Open a map in the game whose classes it uses."""
    play(game_of(map_file).id, seed=seed, mod=mod, lang=lang, map_file=map_file)


def game_of(map_file: Path) -> Entry:
    """The game whose classes the map uses most. That game tells why a map can't be read."""
    from game.tiled.reader import read_map

    try:
        kinds = [shape.kind for shape in read_map(map_file).shapes]
    except DataError:
        kinds = []
    candidates = (entry for entry in GAMES.values() if entry.mode.map_classes)
    return max(candidates, key=lambda entry: sum(kind in entry.mode.map_classes for kind in kinds))
