"""Fireflies: a small, complete game on Madang's engine. Read rules.py, mode.py, then view.py."""

from collections.abc import Mapping
from pathlib import Path

from game.engine.mode.entry import GameEntry
from game.engine.paths import add_data_folder
from game.engine.text import Message


def best_night(records: Mapping[str, int]) -> Message | None:
    return Message("fireflies.record", records) if "light" in records else None


add_data_folder(Path(__file__).parent)  # its own config/ and resources/
FIREFLIES = GameEntry("fireflies", package=__name__, headline=best_night)
