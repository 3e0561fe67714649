"""Turns the options that each game declares into command-line flags, and back."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import Field, fields
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from game.catalog import GAMES
from game.engine.mode.entry import GameEntry
from game.engine.mode.options import Options
from game.engine.sim.game import Json

F = TypeVar("F", bound=Callable[..., None])


def _flags_of(game: GameEntry) -> dict[str, Field[Any]]:
    return {each.name: each for each in fields(game.options) if each.metadata}


def with_game_flags(command: F) -> F:
    """Shows typer the flags of all games in place of the command's `**flags`."""
    declared: dict[str, Field[Any]] = {}
    helps: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for game in GAMES.values():
        for name, each in _flags_of(game).items():
            if not each.metadata["only"] or command.__name__ in each.metadata["only"]:
                declared[name] = each
                helps[name][each.metadata["about"]].append(game.id)
    *parameters, rest = inspect.signature(command).parameters.values()
    for name, each in declared.items():
        about = " ".join(f"{', '.join(games)}: {text}" for text, games in helps[name].items())
        kind = Annotated[each.type, typer.Option(f"--{name}", help=about)]  # type: ignore[name-defined]
        parameters.append(
            inspect.Parameter(name, rest.KEYWORD_ONLY, default=each.default, annotation=kind)
        )
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return command


def given(flags: Json) -> Json:
    return {name: value for name, value in flags.items() if value not in (None, False)}


def options_for(game: GameEntry, mods: Sequence[Path], flags: Json) -> Options:
    for name in given(flags):
        if name not in _flags_of(game):
            raise typer.BadParameter(f"{game.id} doesn't take --{name}")
    return game.options(mods, **given(flags))
