"""Photographs the launcher and each game: `python -m tools.release.screenshots DIR`."""

import math
import os
import sys
import tempfile
from pathlib import Path

from game.app.start import open_window
from game.catalog import GAMES
from game.engine.content.texts import load_texts
from game.engine.sim.match import Match


def photograph(folder: Path) -> None:
    import arcade

    window = open_window(load_texts(), [], GAMES)
    window.page_canvas.patience = math.inf  # so that every frame is whole
    window.load_language()
    for game in (None, *GAMES.values()):
        if game:
            window.matches.resume(Match.start(game.mode.load([])[0], 1))
        else:
            window.go_home()
        for _ in range(3):
            window.dispatch_events()
            window.current_screen.on_update(0.5)
            window.current_screen.on_draw()
        file = folder / f"{game.id if game else 'launcher'}.png"
        arcade.get_image().convert("RGB").save(file)
        print(f"Wrote {file}")
    window.finish()
    window.close()


def main() -> None:
    (folder := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["MADANG_HOME"] = home
        photograph(folder)


if __name__ == "__main__":
    main()
