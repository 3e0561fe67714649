"""Black and White 2 on screen. This module keeps the contract `game.engine.gui.listing.Screens`."""

from game.modes.blackwhite.view.game_screen import BlackWhiteScreen
from game.modes.blackwhite.view.setup_screen import how_to_play

start = BlackWhiteScreen.start
resume = BlackWhiteScreen.resume

__all__ = ["how_to_play", "resume", "start"]
