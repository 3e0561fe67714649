"""`madang replay`: watch a replay, or verify it."""

import json
from pathlib import Path
from typing import Annotated

import typer

from game.catalog import GAMES
from game.cli import options as cli
from game.cli.launch import in_window, with_installed
from game.engine.mode.entry import owner_of_save
from game.engine.problems import DataError
from game.engine.storage.replay import Replay
from game.engine.storage.saves import read_save


def replay(
    file: Annotated[Path, typer.Argument(help="A replay, or any save.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Play it again without a window; print the last state.")
    ] = False,
    mod: cli.Mods = None,
    lang: cli.Language = None,
) -> None:
    """Watch a replay."""
    save = read_save(file, checked=not verify)
    reopen = owner_of_save(file, save.game, GAMES).mode.reopen
    if not verify:
        save.open(file, reopen)
        mods = with_installed(mod or []).paths
        with in_window(mods, cli.checked_language(lang, mods)) as window:
            window.watch(Replay(save, file, reopen))
        return
    # A changed file is played too, so that the report can say where it first differs.
    try:
        save.open(file, reopen)
        match = Replay(save, file, reopen).verify()
    except DataError:
        raise
    except Exception:
        save.require_intact(file)
        raise
    save.require_intact(file)
    print(json.dumps({"seed": match.seed, **match.game.observe()}))
