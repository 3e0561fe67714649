"""`madang` and `madang play`: the commands that open a window."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from game.catalog import GAMES
from game.cli import options as cli
from game.core.mode import Options
from game.core.text import Texts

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
    entry, texts = cli.find_game(game), cli.find_texts(lang)
    options = Options(
        mod or [], stage, map_file, difficulty, endless, encounter, opponent, rules, position
    )
    match = cli.open_match(entry, options, seed, load)
    window = _open_window(texts, options.mods)
    _speak(window, lang)
    entry.screens.resume(window, match)
    window.run()


def launch(mods: Sequence[Path], language: str | None, seed: int | None) -> None:
    window = _open_window(cli.find_texts(language), mods)
    _speak(window, language)
    window.first_seed = seed
    window.go_home()
    window.run()


def _speak(window: "Window", language: str | None) -> None:
    window.asked_language = language
    window.load_language()


def _open_window(texts: Texts, mods: Sequence[Path]) -> "Window":
    from game.ui.start import NoScreenError, open_window

    try:
        return open_window(texts, mods, list(GAMES.values()))
    except NoScreenError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(1) from None
