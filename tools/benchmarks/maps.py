"""How loading and drawing a map grow with its tiles: `python -m tools.benchmarks.maps`."""

import json
import random
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.paths import RESOURCES
from game.engine.tiled.index import StampIndex
from game.engine.tiled.painter import paint_map
from game.engine.tiled.reader import read_map

SIDES = (100, 316)
LAYERS = 2


def write_map(folder: Path, side: int, suffix: str) -> Path:
    """Every cell of every layer is painted."""
    dice, source = random.Random(side), (RESOURCES / "tilesets" / "fields.tsj").as_posix()
    layers = [dice.choices(range(1, 100), k=side * side) for _ in range(LAYERS)]
    size = {"width": side, "height": side, "tilewidth": 128, "tileheight": 128}
    if suffix == ".tmj":
        listed = [{"type": "tilelayer", "data": cells} for cells in layers]
        text = json.dumps({**size, "tilesets": [{"source": source}], "layers": listed})
    else:
        data = "".join(
            f'<layer><data encoding="csv">{",".join(map(str, cells))}</data></layer>'
            for cells in layers
        )
        attributes = " ".join(f'{name}="{value}"' for name, value in size.items())
        text = f'<map {attributes}><tileset source="{source}"/>{data}</map>'
    path = folder / f"{side}{suffix}"
    path.write_text(text, encoding="utf-8")
    return path


def seconds(work: Callable[[], object]) -> float:
    """The processor time of the best of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    print("map      tiles  load s  kept MB  index s  paint whole s")
    with tempfile.TemporaryDirectory() as folder:
        for path in (write_map(Path(folder), n, s) for s in (".tmj", ".tmx") for n in SIDES):
            load = seconds(partial(read_map, path))
            tracemalloc.start()
            tiled_map = read_map(path)
            kept = tracemalloc.get_traced_memory()[0] / 1e6
            tracemalloc.stop()
            index = seconds(partial(StampIndex, tiled_map))
            paint = seconds(partial(paint_map, tiled_map, 560, 560))
            tiles = len(tiled_map.draw_list)
            print(f"{path.name} {tiles:6} {load:7.3f} {kept:8.1f} {index:8.3f} {paint:14.3f}")


if __name__ == "__main__":
    main()
