"""`madang` and `madang play`: the commands that open a window."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from game.catalog import GAMES
from game.cli import options as cli
from game.cli.installed_mods import with_installed
from game.core.mode import Options
from game.core.problems import DataError

if TYPE_CHECKING:
    from game.ui.window import Window


def play(
    game: cli.GameName,
    seed: cli.Seed = None,
    mod: cli.Mods = None,
    load: cli.Load = None,
    lang: cli.Language = None,
    stage: cli.Stage = None,
    map_file: cli.MapFile = None,
    difficulty: cli.Difficulty = None,
    endless: cli.Endless = False,
    encounter: cli.Encounter = None,
    opponent: cli.Opponent = None,
    rules: cli.RuleSet = None,
    position: cli.Position = None,
) -> None:
    """Open one game directly."""
    entry = cli.find_game(game)
    mods = with_installed(mod or [])
    options = Options(
        mods.paths, stage, map_file, difficulty, endless, encounter, opponent, rules, position
    )
    match = cli.open_match(entry, options, seed, load)
    with in_window(options.mods, lang) as window:
        entry.screens.resume(window, match)
        mods.tell(window)


def launch(mods: Sequence[Path], language: str | None, seed: int | None) -> None:
    in_force = with_installed(mods)
    with in_window(in_force.paths, language) as window:
        window.first_seed = seed
        window.go_home()
        in_force.tell(window)


@contextmanager
def in_window(mods: Sequence[Path], language: str | None) -> Iterator["Window"]:
    """Opens the window for the caller to put a screen in, and then runs it until it closes."""
    from game.ui.start import NoScreenError, open_window

    try:
        window = open_window(cli.find_texts(language, mods), mods, list(GAMES.values()))
    except NoScreenError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(1) from None
    try:
        window.asked_language = language
        window.load_language()
        yield window
        window.run()
    except DataError:
        raise
    except Exception as error:
        print(window.texts("cli.crashed", folder=window.keeper.rescue(error)), file=sys.stderr)
        raise typer.Exit(1) from None
    finally:
        window.finish()
