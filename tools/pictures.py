"""Takes the README's picture from the running game: `python -m tools.pictures`."""

import tempfile
import time
from pathlib import Path

from PIL import Image

from game.core.match import Match
from game.core.mode import Options
from game.core.saves import save_match
from game.modes.defense.mode import MODE
from tools.desktop.driver import Desktop
from tools.desktop.screen import virtual_screen

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"


def battle_picture(stage: str, bot_name: str, seconds: float, seed: int = 3) -> Image.Image:
    """A bot plays up to the moment, and the window goes on from its save."""
    rules, _ = MODE.prepare(Options(stage=stage))
    match, bot = Match.start(rules, seed), MODE.bots[bot_name](rules)
    match.send("pin white_tiger")
    while not match.game.over and (state := match.game.observe())["seconds"] < seconds:
        match.send(bot(state))
    with tempfile.TemporaryDirectory() as folder:
        save_match(match, Path(folder) / "save.json")
        with Desktop(Path(folder), "play", "defense", "--load", "save.json") as desktop:
            desktop.press("space")
            time.sleep(1.5)
            return desktop.picture()


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with virtual_screen():
        battle_picture("grove", "casual", 478).save(PICTURES / "defense.png", optimize=True)
