"""2048 on screen. This module keeps the contract `game.engine.gui.listing.Screens`."""

from game.modes.twenty48.view.game_screen import Twenty48Screen
from game.modes.twenty48.view.setup_screen import how_to_play

start = Twenty48Screen.start
resume = Twenty48Screen.resume

__all__ = ["how_to_play", "resume", "start"]
