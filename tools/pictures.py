"""Takes the README's pictures from the running game: `python -m tools.pictures`."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image

from game.catalog import GAMES
from game.engine.sim.game import Json
from game.engine.sim.match import Match
from game.engine.storage.saves import save_match
from tools.desktop.driver import Desktop
from tools.desktop.screen import virtual_screen

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"


def played(
    game_id: str, bot_name: str, until: Callable[[Json], bool], *opening: str, **options: Any
) -> Match[Any]:
    mode = GAMES[game_id].mode
    rules, _ = mode.load(**options)
    match, bot = Match.start(rules, 3), mode.ai.bots[bot_name](rules)
    for command in opening:
        match.send(command)
    while not match.game.over and not until(state := match.game.observe()):
        match.send(bot(state))
    return match


def picture_of(match: Match[Any] | None, *keys: str, seconds: float = 1.5) -> Image.Image:
    """The window goes on from the match's save. Without one, it shows the launcher."""
    with tempfile.TemporaryDirectory() as folder:
        arguments = ["play", match.rules.game_id, "--load", "save.json"] if match else []
        if match:
            save_match(match, Path(folder) / "save.json")
        with Desktop(Path(folder), *arguments, pixels=True) as desktop:
            for key in keys:
                desktop.press(key)
            time.sleep(seconds)
            return desktop.picture()


def defense() -> Image.Image:
    def is_late(state: Json) -> bool:
        return bool(state["seconds"] >= 481)

    return picture_of(
        played("defense", "planner", is_late, "pin white_tiger", stage="grove"), "space"
    )


def other_games() -> Image.Image:
    def is_full_battle(state: Json) -> bool:
        return len(state.get("monsters", ())) >= 3 and len(state["heroes"]) >= 3

    rpg = played("rpg", "planner", is_full_battle)
    othello = played("othello", "hard", lambda state: state["board"].count("-") <= 36)
    tiles = played("2048", "master", lambda state: state["score"] >= 16_000)
    pictures = [
        picture_of(None),
        picture_of(rpg, seconds=3),
        picture_of(othello, "t", seconds=6),
        picture_of(tiles, "t", "Right", "Return", seconds=3),
    ]
    width, height = pictures[0].width // 2, pictures[0].height // 2
    sheet = Image.new("RGB", (2 * width, 2 * height))
    for index, picture in enumerate(pictures):
        sheet.paste(picture.reduce(2), (index % 2 * width, index // 2 * height))
    return sheet


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with virtual_screen():
        defense().save(PICTURES / "defense.png", optimize=True)
        other_games().save(PICTURES / "games.png", optimize=True)
