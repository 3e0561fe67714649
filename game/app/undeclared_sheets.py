"""Warns of a figure's picture that looks like a sheet, but is named by a plain path."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.engine.content.mods.media import media_error
from game.engine.content.sprites.layout import as_replaced, strip
from game.engine.content.tables.database import Database, load_tables
from game.engine.mode.mode import Mode
from game.engine.pictures.decoding import decode_pages
from game.engine.pictures.grid_guess import likely_frame
from game.engine.problems import DataError, Problem, WholeFile


def undeclared_sheets(
    mods: Sequence[Path], pictures: Collection[Path], modes: Iterable[Mode[Any]]
) -> Iterator[Problem]:
    """Only one of the suspects among these `pictures` makes it worth loading the tables."""
    suspects = {file: found for file in pictures if (found := _suspicion(file))}
    for mode in modes:
        with suppress(DataError):  # the game's own check reports it
            if suspects:
                yield from _uses(load_tables(mode.schemas, mods), suspects)


def _uses(database: Database, suspects: dict[Path, tuple[str, str]]) -> Iterator[Problem]:
    for use in database.sprites:
        name = as_replaced(use.sprite, database.assets)
        if isinstance(name, str) and (file := database.assets.find(name)) and file in suspects:
            looks, frame = suspects.pop(file)
            message = f"'{name}' {looks}; if it is a sheet, write {{file: {name}, frame: {frame}}}"
            problem = use.problem(message, warning=True)
            if database.is_built_in(problem.place):
                problem = Problem(WholeFile(file), f"{problem.message} in a table", warning=True)
            yield problem


def _suspicion(file: Path) -> tuple[str, str] | None:
    """What the picture looks like, and its frame as a table writes it."""
    pages = [] if media_error(file) else decode_pages(file)
    if len(pages) != 1 or not (frame := likely_frame(image := pages[0].image)):
        return None
    as_strip = strip(file.name, image.size)
    if frame == as_strip.cutting.size:
        return None
    columns, rows = image.width // frame[0], image.height // frame[1]
    shown = f"cut into {as_strip.count} squares" if as_strip.count > 1 else "drawn whole"
    return f"looks like {columns} x {rows} frames, but is {shown}", str(list(frame))
