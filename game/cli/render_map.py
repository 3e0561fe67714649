"""`madang render-map`: a picture of a Tiled map, from the draw list that the window uses."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli import options as cli
from game.engine.files import writing
from game.engine.outputs import OutputKind, require_replaceable
from game.engine.problems import DataError, report

MAX_PIXELS = 16384 * 16384
_PNG = OutputKind("a PNG picture", r"\A.PNG\r\n\x1a\n")


def render_map(
    map_file: Annotated[Path, typer.Argument(metavar="MAP", help="Any orthogonal Tiled map.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The PNG file to write.")],
    scale: Annotated[float, typer.Option(help="0.5 is half the size.")] = 1,
    lang: cli.Language = None,
) -> None:
    """Draw a Tiled map, playable or not, into a PNG file."""
    from game.engine.tiled.painter import paint_map
    from game.engine.tiled.reader import read_map

    cli.checked_language(lang)
    if not 0 < scale <= 100:
        raise typer.BadParameter("--scale must be above 0 and at most 100")
    tiled_map = read_map(map_file)
    report(tiled_map.warnings)
    width, height = (max(1, round(side * scale)) for side in tiled_map.size)
    if width * height > MAX_PIXELS:
        message = f"the picture would be {width} x {height} pixels; choose a smaller --scale"
        raise DataError.at(map_file, message)
    with writing(output):
        if output.exists() and any(map(output.samefile, tiled_map.files)):
            raise DataError.at(output, "the map is read from this file; choose another name")
        require_replaceable(output, _PNG)
        output.parent.mkdir(parents=True, exist_ok=True)
        paint_map(tiled_map, width, height).save(output, "PNG")
