"""Takes the pictures of docs/quests.md from the real Tiled and the running game."""

import re
import subprocess
import tempfile
import time
from pathlib import Path

from game.cli.tiled_project import write_tiled_project
from game.engine.content.mods.editor_files import PROJECT_FILE
from game.engine.files import write_text
from tools.art.rpg_world.layout import Layout
from tools.art.rpg_world.tilemap import to_json
from tools.desktop.driver import Desktop
from tools.desktop.screen import virtual_screen
from tools.desktop.tiled import open_tiled
from tools.level_design_pictures import save, work
from tools.pictures import PICTURES
from tools.tiled_project import rpg_map

GUIDE = PICTURES.with_name("quests.md")
MAP = "maps/rpg/clearing.tmj"
ROWS = [
    "################",
    "#..........#####",
    "#..........#####",
    "#..........#...#",
    "#..............#",
    "#..........#...#",
    "#..........#####",
    "################",
]
_OBJECT = re.compile(r"^\| (?:`(\w+)`|None) \| (.*?) \| (\d+), (\d+) \| (.*?) ?\|$", re.MULTILINE)
# Words for xdotool. The places are those of Tiled 1.8's first layout.
MAKE_ROOM = [
    "mousemove 251 31 click 1",
    "mousemove 274 450 mousedown 1 mousemove 340 450 sleep 0.2 mousemove 420 450 mouseup 1",
    "key ctrl+slash",
    "mousemove 1345 464 click 1",
    "mousemove 1190 145 click 1",
    "mousemove 600 700 key s",
]
SELECT_THE_ROCK = ["mousemove 800 462 click 1"]
CHOOSE_A_DIALOGUE = ["mousemove 607 400 click 1", *["mousemove 220 395 click 1"] * 2]


def build_the_guides_mod(mod: Path) -> Path:
    """From the guide's own listings and its table of objects. Returns the map."""
    guide = GUIDE.read_text(encoding="utf-8")
    for name, text in re.findall(r"`ring/(\w+\.yaml)`:\n\n```yaml\n(.*?)```", guide, re.DOTALL):
        write_text(mod / name, text)
    write_tiled_project(mod)
    objects = []
    for kind, shape, column, row, listed in _OBJECT.findall(guide):
        stated = dict(re.findall(r"`(\w+)`: `(.*?)`", listed))
        properties = {name: value == "true" or value for name, value in stated.items()}
        form: dict[str, object] = {"tile": "napping_rock"} if not kind else {}
        if size := re.search(r"(\d+) . (\d+) tiles", shape):
            form["size"] = [int(side) for side in size.groups()]
        place = {"at": [int(column), int(row)], "name": kind or "rock"}
        objects.append({"type": kind, **place, **form, "properties": properties})
    write_text(mod / MAP, to_json(rpg_map(Layout(ROWS, objects, []))))
    return mod / MAP


def photograph_tiled(folder: Path, mod: Path) -> None:
    with open_tiled(folder / "settings", mod / PROJECT_FILE, mod / MAP):
        time.sleep(4)
        work(*MAKE_ROOM)
        save(work(*SELECT_THE_ROCK), "tiled-condition.png")
        save(work(*CHOOSE_A_DIALOGUE), "tiled-dialogue.png")


def photograph_game(folder: Path, mod: Path) -> None:
    """It plays the map as Tiled writes it, by the command that F5 runs."""
    written = (mod / MAP).with_suffix(".tmx")
    subprocess.run(["tiled", "--export-map", "tmx", mod / MAP, written], check=True)
    with Desktop(folder, "play-map", "--wait", written, "--mod", mod, pixels=True) as desktop:

        def use(landmark: str, field: str, wanted: object) -> None:
            desktop.click_at(desktop.status["landmarks"][landmark])
            desktop.until(lambda status: wanted in status["state"][field])

        use("npc ask_for_ring", "legal", "choose 1")
        desktop.click("choose 1")
        use("chest ring", "legal", "next")
        desktop.click("skip")
        use("chest ring", "bag", "ring")
        use("npc ask_for_ring", "legal", "choose 2")
        desktop.hover("choose 1")
        save(desktop.picture(), "answers.png")
        desktop.click("choose 1")
        assert desktop.click("skip")["state"]["quests"]["ring"]["done"] and not desktop.output


if __name__ == "__main__":
    with virtual_screen(), tempfile.TemporaryDirectory() as temporary:
        build_the_guides_mod(mod := Path(temporary) / "ring")
        photograph_tiled(Path(temporary), mod)
        photograph_game(Path(temporary), mod)
