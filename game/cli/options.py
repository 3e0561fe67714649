"""The options that several commands share, and the match that they lead to."""

import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from game.catalog import GAMES, Entry
from game.core.game import Rules
from game.core.match import Match
from game.core.mode import OptionError, Options
from game.core.problems import report, suggest
from game.core.rng import fresh_seed
from game.core.saves import load_match
from game.core.text import ENGLISH, Texts
from game.data.texts import languages, load_texts

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]
Seed = Annotated[int | None, typer.Option(help="The same seed and commands give the same game.")]
Mods = Annotated[
    list[Path] | None,
    typer.Option("--mod", help="A folder, a zip or one table file. Repeatable; the last wins."),
]
Load = Annotated[Path | None, typer.Option(help="Go on from a save.")]
Language = Annotated[str | None, typer.Option("--lang", help="en or ko.")]
Stage = Annotated[str | None, typer.Option(help="Defense: a stage's id. Default: the first.")]
MapFile = Annotated[
    Path | None, typer.Option("--map", help="Defense and RPG: a Tiled map to play on.")
]
Difficulty = Annotated[str | None, typer.Option(help="Defense: easy, normal (default) or hard.")]
Endless = Annotated[bool, typer.Option("--endless", help="Defense: the waves never end.")]
Encounter = Annotated[str | None, typer.Option(help="RPG: one battle, in place of the campaign.")]
Opponent = Annotated[
    str | None, typer.Option(help="The computer takes the second seat: easy, normal, hard, master.")
]
RuleSet = Annotated[
    str | None, typer.Option(help="Black and White 2: classic or broadcast. 2048: a board.")
]
Position = Annotated[str | None, typer.Option(help="Othello and 2048: the board to start from.")]


def require_choice(what: str, word: str, choices: Collection[str]) -> None:
    if word not in choices:
        raise typer.BadParameter(f"there is no {what} '{word}'; {suggest(word, choices)}")


def find_game(name: str) -> Entry:
    require_choice("game", name, GAMES)
    return GAMES[name]


def checked_language(language: str | None, mods: Sequence[Path]) -> str | None:
    if language is not None:
        require_choice("language", language, languages(mods))
    return language


def find_texts(language: str | None, mods: Sequence[Path] = ()) -> Texts:
    return load_texts(checked_language(language, mods) or ENGLISH, mods)


def prepare_rules(entry: Entry, options: Options) -> Rules[Any]:
    for name, value in vars(options).items():
        if value not in (None, False) and name not in {"mods", *entry.mode.options}:
            raise typer.BadParameter(f"{entry.id} doesn't take --{name}")
    try:
        rules, warnings = entry.mode.prepare(options)
    except OptionError as error:
        raise typer.BadParameter(str(error)) from None
    report(warnings)
    return rules


def open_match(entry: Entry, options: Options, seed: int | None, load: Path | None) -> Match[Any]:
    if load is None:
        return Match.start(prepare_rules(entry, options), fresh_seed() if seed is None else seed)
    if seed is not None or options != Options(mods=options.mods):
        print(
            "warning: a save brings its own seed and options; those given are unused",
            file=sys.stderr,
        )
    return load_match(load, entry.id, entry.mode.reopen)
