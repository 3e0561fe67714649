"""`madang show`: a table as the game sees it."""

from typing import Annotated

import typer

from game.catalog import GAMES
from game.cli import options as cli


def show(
    table: Annotated[str, typer.Argument(metavar="TABLE", help="Such as units or recipes.")],
    mod: cli.Mods = None,
    format_name: Annotated[str, typer.Option("--format", help="json, yaml or csv.")] = "json",
) -> None:
    """Print a table, after all mods."""
    from game.data.export import FORMATS, export_table
    from game.data.tables import load_tables

    owners = {name: entry.mode for entry in GAMES.values() for name in entry.mode.schemas}
    cli.require_choice("table", table, owners)
    cli.require_choice("format", format_name, FORMATS)
    database = load_tables(owners[table].schemas, mod or [])
    cli.report(database.warnings)
    print(export_table(database.records[table], format_name), end="")
