"""Games that the window writes for other programs."""

from datetime import datetime
from itertools import count
from pathlib import Path

from game.engine.files import write_text, writing
from game.engine.paths import user_folder


def exports_folder() -> Path:
    return user_folder() / "exported"


def export(game_id: str, suffix: str, text: str) -> Path:
    """Writes a new file, and never replaces one."""
    stem = f"{game_id}-{datetime.now():%Y-%m-%d}"
    paths = (exports_folder() / f"{stem}-{number}{suffix}" for number in count(1))
    with writing(exports_folder()):
        path = next(path for path in paths if not path.exists())
    write_text(path, text)
    return path
