"""Files for the monkey to drop on the window: of each kind that opens, and some that don't."""

import random
import shutil
from collections.abc import Callable
from pathlib import Path

from game.engine.paths import RESOURCES
from game.engine.storage.saves import Save
from tools.desktop.monkey.plan import EXAMPLE_MODS

_OTHELLO_GAME = '[Black "B"]\n[White "W"]\n\n1. f5 d6 2. c3 d3 *\n\n'
_WRITTEN = {
    "one.pgn": _OTHELLO_GAME,
    "many.pgn": _OTHELLO_GAME * 20,
    "notes.txt": "milk, eggs",
    "empty.zip": "",
    "broken.json": '{"format": "madang-save"',
    "bad.tmj": '{"type": "map", "layers": []}',
}


def file_to_drop(rng: random.Random, folder: Path, some_save: Callable[[], Save]) -> Path:
    folder.mkdir(exist_ok=True)
    match rng.choice(["mod", "map", "save", "other", "other"]):
        case "mod":
            mod = rng.choice(sorted(EXAMPLE_MODS.iterdir()))
            return Path(shutil.make_archive(str(folder / mod.name), "zip", mod))
        case "map":
            return rng.choice(sorted(RESOURCES.glob("maps/*/*.*")))
        case "save":
            name, text = "save.json", some_save().text()
        case _:
            name, text = rng.choice(list(_WRITTEN.items()))
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name
