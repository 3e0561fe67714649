"""The commands, as typer knows them."""

from importlib.metadata import version
from typing import Annotated

import typer

from game.cli import (
    check,
    copy,
    gtp,
    new_mod,
    pack,
    play,
    play_map,
    render_map,
    replay,
    run,
    show,
    simulate,
    tiled_project,
)
from game.cli.launch import launch
from game.cli.options import Language, Mods, Seed, checked_language

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    play.play,
    run.run,
    simulate.simulate,
    replay.replay,
    check.check,
    show.show,
    new_mod.new_mod,
    copy.copy,
    pack.pack,
    render_map.render_map,
    play_map.play_map,
    tiled_project.tiled_project,
    gtp.gtp,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def madang(
    context: typer.Context,
    seed: Seed = None,
    mod: Mods = None,
    lang: Language = None,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A yard of games. With no command, opens the launcher."""
    if show_version:
        print(f"madang {version('madang')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        launch(mod or [], checked_language(lang, mod or []), seed)
    elif mod or lang or seed is not None:
        raise typer.BadParameter(f"put options after the command '{context.invoked_subcommand}'")
