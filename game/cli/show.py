"""`madang show`: a table as the game sees it."""

from pathlib import Path
from typing import Annotated

import typer

from game.catalog import GAMES
from game.cli import options as cli
from game.engine.files import write_text
from game.engine.problems import report


def show(
    table: Annotated[
        str | None, typer.Argument(metavar="TABLE", help="Such as units. Leave it out for a list.")
    ] = None,
    ids: Annotated[list[str] | None, typer.Argument(metavar="ID", help="Only these rows.")] = None,
    mod: cli.Mods = None,
    format_name: Annotated[
        str | None,
        typer.Option("--format", help="json, yaml or csv. Default: as --output ends, or json."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write to a new file, in place of stdout.")
    ] = None,
    origins: Annotated[
        bool, typer.Option("--origins", help="List each value with the file and line that set it.")
    ] = False,
    lang: cli.Language = None,
) -> None:
    """Print a table, or some of its rows, after all mods."""
    from game.engine.content.tables.database import load_tables
    from game.engine.content.tables.export import FORMATS, export_origins, export_table

    cli.checked_language(lang, mod or [])
    owners = {name: entry.mode for entry in GAMES.values() for name in entry.mode.schemas}
    if table is None:
        listed = (f"\n  {entry.id}: {', '.join(entry.mode.schemas)}" for entry in GAMES.values())
        raise typer.BadParameter(f"name a table:{''.join(listed)}")
    cli.require_choice("table", table, owners)
    if origins and format_name:
        raise typer.BadParameter("--origins has one form; leave out --format")
    if output and output.exists():
        raise typer.BadParameter(f"{output} exists; delete it, or choose another name")
    ending = output.suffix.lower().lstrip(".").replace("yml", "yaml") if output else ""
    format_name = format_name or (ending if ending in FORMATS else "json")
    cli.require_choice("format", format_name, FORMATS)
    database = load_tables(owners[table].schemas, mod or [])
    report(database.warnings)
    rows = database.rows[table]
    for row_id in ids or ():
        cli.require_choice("row", row_id, rows)
    rows = {row_id: rows[row_id] for row_id in ids or rows}
    if origins:
        text = export_origins(rows, database.nodes[table])
    else:
        text = export_table(rows, format_name)
    if output:
        # Without the byte-order mark, Excel would not read the file as UTF-8.
        write_text(output, "\ufeff" + text if format_name == "csv" else text)
    else:
        print(text, end="")
