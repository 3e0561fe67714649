"""Othello on screen. This module keeps the contract `game.engine.gui.listing.Screens`."""

from game.modes.othello.view.game_screen import OthelloScreen
from game.modes.othello.view.setup_screen import how_to_play

start = OthelloScreen.start
resume = OthelloScreen.resume

__all__ = ["how_to_play", "resume", "start"]
