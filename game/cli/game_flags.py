"""Turns the options that each game declares into command-line flags, and back."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import Field, fields
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from typer.core import TyperCommand

from game.catalog import GAMES
from game.engine.mode.entry import GameEntry
from game.engine.mode.options import Options
from game.engine.sim.game import Json

F = TypeVar("F", bound=Callable[..., None])


def _flags_of(game: GameEntry) -> dict[str, Field[Any]]:
    return {each.name: each for each in fields(game.options) if each.metadata}


def _is_switch(flag: Field[Any]) -> bool:
    return flag.default is False


class GameCommand(TyperCommand):
    """Lets a flag be a switch for one game and take a value for another, as --lesson does."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        game = next((GAMES[word] for word in args if word in GAMES), None)
        valued = {param.name for param in self.params if not getattr(param, "is_flag", True)}
        for name, each in _flags_of(game).items() if game else ():
            if name in valued and _is_switch(each):
                only, flag = each.metadata["only"], f"--{name}"
                if flag in args and only and self.name not in only:
                    ctx.fail(f"only `madang {only[0]}` takes {flag} for this game")
                args = [f"{flag}=on" if word == flag else word for word in args]
        return super().parse_args(ctx, args)


def with_game_flags(command: F) -> F:
    """Shows typer the flags of all games in place of the command's `**flags`."""
    declared: dict[str, Field[Any]] = {}
    helps: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for game in GAMES.values():
        for name, each in _flags_of(game).items():
            if not each.metadata["only"] or command.__name__ in each.metadata["only"]:
                declared[name] = declared.get(name, each) if _is_switch(each) else each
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
    switches: Json = {name: True for name in given(flags) if _is_switch(_flags_of(game)[name])}
    return game.options(mods, **given(flags) | switches)
