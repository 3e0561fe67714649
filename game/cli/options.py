"""The options that several commands share, and the match that they lead to."""

import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from game.catalog import GAMES, Entry
from game.engine.content.texts import languages, load_texts
from game.engine.mode.mode import OptionError, Options
from game.engine.mode.sharing import Shared, open_code
from game.engine.problems import report, suggest
from game.engine.sim.game import RefusedError, Rules
from game.engine.sim.match import Match
from game.engine.storage.saves import load_match
from game.engine.storage.share_codes import read_code
from game.engine.system import fresh_seed, today
from game.engine.text import ENGLISH, Texts

GameOrCode = Annotated[
    str | None,
    typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}. A --code names its own."),
]
GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]
Seed = Annotated[int | None, typer.Option(help="The same seed and commands give the same game.")]
Mods = Annotated[
    list[Path] | None,
    typer.Option(
        "--mod",
        metavar="PATH",
        help="A folder, a zip or one table file. Repeatable; the last wins.",
    ),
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
Daily = Annotated[bool, typer.Option("--daily", help="Defense: today's challenge, by UTC.")]
Day = Annotated[
    str | None, typer.Option("--date", help="Defense: the challenge of a day, like 2026-12-25.")
]
Lesson = Annotated[bool, typer.Option("--lesson", help="Defense: the guided first wave.")]
ShareCode = Annotated[
    str | None, typer.Option("--code", help="A share code: it names the game, seed and options.")
]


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
        rules = prepare_rules(entry, options)
        own_seed = entry.mode.own_seed(rules)
        if own_seed is not None and seed is not None:
            raise typer.BadParameter("this game has a seed of its own; leave out --seed")
        if options.daily and options.mods:
            print("warning: the daily challenge is played without mods", file=sys.stderr)
        seed = own_seed if seed is None else seed
        return Match.start(rules, fresh_seed() if seed is None else seed)
    if seed is not None or options != Options(mods=options.mods):
        print(
            "warning: a save brings its own seed and options; those given are unused",
            file=sys.stderr,
        )
    return load_match(load, entry.id, entry.mode.reopen)


def day_of(daily: bool, day: str | None) -> str | None:
    return today() if daily and not day else day


def choose_match(
    game: str | None, options: Options, seed: int | None, load: Path | None, code: str | None
) -> tuple[Entry, Shared]:
    """The game that the command line asks for, by its name or by a share code."""
    if code is None:
        if game is None:
            raise typer.BadParameter(f"give a --code, or one of: {', '.join(GAMES)}")
        entry = find_game(game)
        return entry, Shared(open_match(entry, options, seed, load), [])
    if seed is not None or load or options != Options(options.mods):
        raise typer.BadParameter("a code brings its own seed and options; leave the others out")
    try:
        read = read_code(code)
        if game not in (None, read.game_id):
            raise typer.BadParameter(f"this is a code for {read.game_id}; leave out '{game}'")
        entry = find_game(read.game_id)
        shared = open_code(entry.mode, read, options.mods)
    except RefusedError as refusal:
        raise typer.BadParameter(load_texts().say(refusal.reason)) from None
    for warning in shared.warnings:
        print(f"warning: {load_texts().say(warning)}", file=sys.stderr)
    return entry, shared
