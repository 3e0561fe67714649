"""The options that several commands share, and the match that they lead to."""

import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.app.languages import find_language, offered_languages
from game.catalog import GAMES
from game.cli.game_flags import given, options_for
from game.cli.streams import use_local_encoding
from game.engine.content.texts import load_texts
from game.engine.mode.entry import GameEntry
from game.engine.mode.mode import SeveralGamesError
from game.engine.mode.options import OptionError, Options
from game.engine.mode.sharing import Shared, open_code, parse_code
from game.engine.problems import report, suggest
from game.engine.sim.game import Json, RefusedError, Rules
from game.engine.sim.match import Match
from game.engine.storage.installed_mods import InstalledMods
from game.engine.storage.saves import is_save, load_match
from game.engine.system import fresh_seed
from game.engine.text import ENGLISH, LANGUAGE_CODE, Texts, language_code

if TYPE_CHECKING:
    from game.engine.content.tables.database import Database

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
Load = Annotated[
    Path | None, typer.Option(help="Go on from a save. Othello also reads other programs' games.")
]
GameNumber = Annotated[
    int | None, typer.Option("--game", metavar="N", help="Which game of a file of several, from 1.")
]
Language = Annotated[
    str | None, typer.Option("--lang", help="en, ko, or a language that a mod adds.")
]
ShareCode = Annotated[
    str | None, typer.Option("--code", help="A share code: it names the game, seed and options.")
]
LOCAL_ENCODING = "--local-encoding"
LocalEncoding = Annotated[
    bool,
    typer.Option(
        LOCAL_ENCODING,
        help="Print in the system's encoding, as Tiled expects, and not in UTF-8.",
        callback=use_local_encoding,
        is_eager=True,
    ),
]


def require_choice(what: str, word: str, choices: Collection[str]) -> None:
    if word not in choices:
        raise typer.BadParameter(f"there is no {what} '{word}'; {suggest(word, choices)}")


def find_game(name: str) -> GameEntry:
    require_choice("game", name, GAMES)
    return GAMES[name]


def checked_language(language: str | None, mods: Sequence[Path] = ()) -> str | None:
    return None if language is None else _language_and_mods(language, mods)[0]


def find_texts(language: str | None, mods: Sequence[Path] = ()) -> Texts:
    return load_texts(*(ENGLISH, mods) if language is None else _language_and_mods(language, mods))


def checked_code(language: str) -> str:
    """For a language that need not exist yet."""
    if not LANGUAGE_CODE.fullmatch(code := language_code(language)):
        raise typer.BadParameter(f"'{language}' is no language; write a code such as fr or pt-BR")
    return code


def _language_and_mods(language: str, given: Sequence[Path]) -> tuple[str, Sequence[Path]]:
    """The installed mods count only for a language that the game and the given ones lack."""
    if code := find_language(language, given, GAMES.values()):
        return code, given
    mods = [*InstalledMods().enabled, *given]
    if code := find_language(language, mods, GAMES.values()):
        return code, mods
    fix = suggest(language, offered_languages(mods, GAMES.values()))
    raise typer.BadParameter(f"there is no language '{language}'; {fix}")


def load_all_tables(mods: Sequence[Path]) -> list["Database"]:
    from game.engine.content.tables.database import load_tables

    return [load_tables(game.mode.schemas, mods) for game in GAMES.values()]


def prepare_rules(entry: GameEntry, options: Options) -> Rules[Any]:
    try:
        rules, warnings = entry.mode.prepare(options)
    except OptionError as error:
        raise typer.BadParameter(str(error)) from None
    report(warnings)
    return rules


@contextmanager
def reading_games() -> Iterator[None]:
    """Ends the command if a game file is refused."""
    try:
        yield
    except SeveralGamesError as several:
        count = several.reason.values["count"]
        fix = f"choose one with --game 1 to {count}; `madang pgn FILE --list` lists them"
        raise typer.BadParameter(f"the file has {count} games; {fix}") from None
    except RefusedError as refusal:
        print(load_texts().say(refusal.reason), file=sys.stderr)
        raise SystemExit(1) from None


def open_match(
    entry: GameEntry,
    mods: Sequence[Path],
    flags: Json,
    seed: int | None,
    load: Path | None,
    number: int | None = None,
) -> Match[Any]:
    """A file of games may raise RefusedError."""
    if load and entry.mode.reads_files and not is_save(load):
        return entry.mode.open_file(open_match(entry, mods, flags, seed, None), load, number)
    if number is not None:
        raise typer.BadParameter("--game chooses from a file of Othello games; give it with --load")
    if load is None:
        options = options_for(entry, mods, flags)
        rules = prepare_rules(entry, options)
        own_seed = entry.mode.own_seed(rules)
        if own_seed is not None and seed is not None:
            raise typer.BadParameter("this game has a seed of its own; leave out --seed")
        if options.warning:
            print(f"warning: {options.warning}", file=sys.stderr)
        seed = own_seed if seed is None else seed
        return Match.start(rules, fresh_seed() if seed is None else seed)
    if seed is not None or given(flags):
        unused = "a save brings its own seed and options; those given are unused"
        print(f"warning: {unused}", file=sys.stderr)
    return load_match(load, entry.id, entry.mode.reopen)


def choose_match(
    game: str | None,
    mods: Sequence[Path],
    flags: Json,
    seed: int | None,
    load: Path | None,
    code: str | None,
    language: str | None = None,
    number: int | None = None,
) -> tuple[GameEntry, Shared]:
    """The game that the command line asks for, by its name or by a share code."""
    if code is None:
        if game is None:
            raise typer.BadParameter(f"give a --code, or one of: {', '.join(GAMES)}")
        entry = find_game(game)
        return entry, Shared(open_match(entry, mods, flags, seed, load, number), [])
    if seed is not None or load or number is not None or given(flags):
        raise typer.BadParameter("a code brings its own seed and options; leave the others out")
    try:
        read = parse_code(code, GAMES)
        if game not in (None, read.game_id):
            raise typer.BadParameter(f"this is a code for {read.game_id}; leave out '{game}'")
        entry = find_game(read.game_id)
        shared = open_code(entry.mode, read, mods)
    except RefusedError as refusal:
        raise typer.BadParameter(find_texts(language, mods).say(refusal.reason)) from None
    for warning in shared.warnings:
        print(f"warning: {find_texts(language, mods).say(warning)}", file=sys.stderr)
    return entry, shared
