"""Takes the pictures of docs/level-design.md from the real Tiled and the running game."""

import os
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageGrab

from game.cli.tiled_project import write_tiled_project
from game.engine.content.mods.editor_files import PROJECT_FILE
from tools.desktop.driver import Desktop
from tools.desktop.screen import virtual_screen
from tools.desktop.tiled import HEIGHT, WIDTH, open_tiled, xdotool
from tools.pictures import PICTURES

STARTER = "maps/defense/starter.tmj"
# Words for xdotool. The places are those of Tiled 1.8's first layout.
MAKE_ROOM = ["mousemove 251 31 click 1", "key ctrl+slash"]
PAINT_A_ROAD = [
    *(f"mousemove {place} click 1" for place in ("1190 208", "1174 775", "1200 606")),
    "mousemove 336 538 mousedown 1",
    " ".join(f"mousemove {x} 538 sleep 0.05" for x in range(342, 590, 6)),
    "mouseup 1",
]
CHOOSE_AN_ENEMY = [
    "mousemove 1250 200 click 4 click 4",
    "mousemove 1190 145 click 1",
    "mousemove 480 400 key s",
    "mousemove 480 328 click 1",
    "mousemove 200 374 click 1",
    "mousemove 200 374 click 1",
]
# Each picture's starter map, and the clicks that show what it is about.
ROUTES = {
    "tiled-loop.png": ("starter_loop", ["mousemove 710 430 click 1"]),
    "tiled-fork.png": ("starter_fork", ["mousemove 600 328 click 1"]),
    "tiled-zone.png": (
        "starter_terrain",
        ["mousemove 700 550 click 1", *["mousemove 200 395 click 1"] * 2],
    ),
}


def save(picture: Image.Image, name: str) -> None:
    picture.convert("RGB").save(PICTURES / name, optimize=True)


def work(*steps: str) -> Image.Image:
    for step in steps:
        xdotool(*step.split())
        time.sleep(0.7)
    return ImageGrab.grab((0, 0, WIDTH, HEIGHT), xdisplay=os.environ["DISPLAY"])


def photograph_tiled(folder: Path, mod: Path) -> None:
    with open_tiled(folder / "settings", mod / PROJECT_FILE, mod / STARTER):
        time.sleep(2)
        work(*MAKE_ROOM)
        save(work(*PAINT_A_ROAD), "tiled-brush.png")
        save(work(*CHOOSE_AN_ENEMY), "tiled-lane.png")


def photograph_routes(folder: Path, mod: Path) -> None:
    for picture, (name, steps) in ROUTES.items():
        with open_tiled(folder / name, mod / PROJECT_FILE, mod / f"maps/defense/{name}.tmj"):
            time.sleep(2)
            save(work(*MAKE_ROOM, *CHOOSE_AN_ENEMY[:3], *steps), picture)


def photograph_game(folder: Path, mod: Path) -> None:
    with Desktop(folder, "play-map", mod / STARTER, "--seed", 1, pixels=True) as desktop:
        status = desktop.press("d", "d", "d", "F3")
        desktop.point_at(status["landmarks"]["slot 7"])
        save(desktop.picture(), "overlay.png")


if __name__ == "__main__":
    with virtual_screen(), tempfile.TemporaryDirectory() as temporary:
        mod = Path(temporary) / "ford"
        write_tiled_project(mod)
        photograph_tiled(Path(temporary), mod)
        photograph_routes(Path(temporary), mod)
        photograph_game(Path(temporary), mod)
